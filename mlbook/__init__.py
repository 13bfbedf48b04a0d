"""Machine learning from scratch. Every public name is listed in `mlbook/api.py`.

The names are imported when one is first asked for, so that a command which needs a few modules
does not wait for all the others.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlbook.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        api = import_module("mlbook.api")
        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'mlbook' has no attribute {name!r}")
        return getattr(api, name)

    def __dir__() -> list[str]:
        return list(import_module("mlbook.api").__all__)

"""Machine learning from scratch. The algorithms are in algorithms/, and the rest puts them to use.

public_names.py lists the public names. A name's module is imported when the name is first asked
for, so that a lesson which needs a few modules does not wait for all the others.
"""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from mlbook.public_names import PUBLIC_NAMES

if sys.version_info < (3, 11):  # noqa: UP036
    raise SystemExit("mlbook needs Python 3.11 or later, and this is " + sys.version.split()[0])

if TYPE_CHECKING:
    from mlbook.api import *  # noqa: F403
else:
    _MODULES = {name: module for module, names in PUBLIC_NAMES.items() for name in names}
    __all__ = sorted(_MODULES)
    # Model files call these two functions, so they must keep their names for ever.
    _MODULES["saved_record"] = "mlbook.files.saved_records"
    _MODULES["saved_class"] = "mlbook.files.old_formats"

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'mlbook' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__() -> list[str]:
        return __all__

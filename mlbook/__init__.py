"""Machine learning from scratch. Every public name is listed in `mlbook/api.py`.

A name's module is imported when the name is first asked for, so that a lesson which needs a few
modules does not wait for all the others.
"""

import os
import re
import sys
from importlib import import_module
from typing import TYPE_CHECKING

if sys.version_info < (3, 11):  # noqa: UP036
    raise SystemExit("mlbook needs Python 3.11 or later, and this is " + sys.version.split()[0])

if TYPE_CHECKING:
    from mlbook.api import *  # noqa: F403
else:
    with open(os.path.join(os.path.dirname(__file__), "api.py"), encoding="utf-8") as _file:
        _imports = re.findall(r"^from (\S+) import (\([^)]*|.*)", _file.read(), re.MULTILINE)
    _MODULES = {name: module for module, names in _imports for name in re.findall(r"\w+", names)}
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'mlbook' has no attribute {name!r}")
        return getattr(import_module(_MODULES[name]), name)

    def __dir__() -> list[str]:
        return __all__


def saved_class(name: str) -> "type | None":
    """The class that a model file means by a name: a public record of what was fitted, or None.

    Model files call this function to find their classes, so it must never move.
    """
    found = getattr(sys.modules[__name__], name, None)
    is_record = hasattr(found, "__dataclass_fields__") or hasattr(found, "_fields")
    return found if isinstance(found, type) and is_record and not hasattr(found, "fit") else None

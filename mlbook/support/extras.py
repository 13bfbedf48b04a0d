"""The libraries that only figures, pages and practice need, and what to say when one is missing."""

from importlib.util import find_spec

from mlbook.support.errors import SettingError

PACKAGES = {
    "matplotlib": "matplotlib",
    "pygments": "pygments",
    "markdown_it": "markdown-it-py",
    "mdit_py_plugins": "mdit-py-plugins",
    "latex2mathml": "latex2mathml",
}


def require(*modules: str) -> None:
    """Raise one error that names the packages of all the modules that are missing."""
    if missing := [PACKAGES.get(module, module) for module in modules if not find_spec(module)]:
        raise SettingError(
            f"this needs {' and '.join(missing)}; run `pip install {' '.join(missing)}`"
        )

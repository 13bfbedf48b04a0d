"""Keeping a lesson's results and a text's pictures, so that what is unchanged is not made again."""

import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

import mlbook
from mlbook import fast
from mlbook.apps.catalog import locate
from mlbook.files.writing import write_atomically

FOLDER = ".cache"  # among the pages


class Cache:
    """HTML in a folder, each piece under a digest of all that it was made from.

    With no folder, nothing is kept.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder

    def html(self, name: str, module: str, given: object, make: Callable[[], str]) -> str:
        """What `make` gives, which depends on a module in chapters/ and on what it is `given`."""
        if self._folder is None:
            return make()
        files = [*_library(), *sorted(_with_imports(Path(locate(module))))]
        settings = [given, sys.version, version("matplotlib"), os.environ.get(fast.SWITCH)]
        key, path = digest_of(files, settings), self._folder / f"{name}.txt"
        with suppress(OSError, ValueError):
            kept_key, html = path.read_bytes().decode().split("\n", 1)
            if kept_key == key:
                return html
        html = make()
        write_atomically(path, f"{key}\n{html}".encode())
        return html


def digest_of(files: Iterable[Path], settings: object = None) -> str:
    digest = sha256(repr(settings).encode())
    for file in files:
        digest.update(sha256(os.fsencode(file.name) + file.read_bytes()).digest())
    return digest.hexdigest()


def _library() -> list[Path]:
    """All of mlbook's code, and its tables."""
    package, tables = Path(mlbook.__file__).parent, Path(locate("data"))
    return sorted([*package.rglob("*.py"), *package.rglob("*.js"), *tables.glob("*.csv")])


def _with_imports(module: Path, found: set[Path] | None = None) -> set[Path]:
    """A module of chapters/, and those that it imports from there, directly or not."""
    found = (found or set()) | {module}
    source = module.read_text(encoding="utf-8")
    for start, name in re.findall(r"(?m)^\s*from (\.+|chapters\.)([\w.]*) import", source):
        folder = module.parents[len(start) - 1] if start[0] == "." else Path(locate("chapters"))
        path = folder.joinpath(*name.split("."))
        for imported in sorted(path.glob("*.py")) if path.is_dir() else [path.with_suffix(".py")]:
            if imported not in found:
                found = _with_imports(imported, found)
    return found

"""Making the site's Python: Pyodide and the page's script from npm, and our own code in a zip."""

import hashlib
import io
import json
import shutil
import subprocess
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from mlbook.apps.catalog import locate
from mlbook.files.writing import write_atomically
from mlbook.support.errors import DataError, SettingError

ROOT = Path(locate("web")).parent
WEB = ROOT / "web"
MANIFEST = "manifest.json"
PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
# Each table is named, so that a reader's own files in data/, or the book's, never go in.
TABLES = ["adult", "austen", "cars", "digits", "iris", "penguins", "titanic", "wholesale", "wine"]
BOOK = ["mlbook/**/*.py", "chapters/**/*.py", *(f"data/{table}.csv" for table in TABLES)]
TESTS = ["conftest.py", "pyproject.toml", "tests/*.py", "tests/ch*/*.py", "tests/titanic/*.py"]
EDITOR = ["@codemirror/*", "@lezer/*", "@marijn/*", "crelt", "style-mod", "w3c-keyname"]
PYODIDE_LICENCE = (
    "Pyodide is under the Mozilla Public License 2.0, and Python under its own licence. Their "
    "texts and source are at https://github.com/pyodide/pyodide. pytest.zip holds its own."
)
PYTEST = ["pytest", "pluggy", "iniconfig", "packaging", "pygments"]  # all are pure Python


def check_ready(folder: Path) -> None:
    """Stop, before any lesson runs, unless the site's Python can be written to this folder."""
    if not WEB.is_dir():
        raise SettingError("the site is made from web/, so make it in a checkout of mlbook")
    if not (shutil.which("node") and shutil.which("npm")):
        raise SettingError(
            "the site needs Node.js 20 or later, with npm: install it from nodejs.org, or your "
            "system's packages. `mlbook report` makes pages to read without it"
        )
    if folder.exists() and any(folder.iterdir()) and not (folder / MANIFEST).exists():
        raise DataError(f"{folder} may hold your own work; move it, or name another --out")


def write_python(folder: Path) -> None:
    """The manifest gives each file's digest, by which a browser knows what it already has."""
    _install_packages()
    pyodide = WEB / "node_modules/pyodide"
    files = _scripts() | {name: (pyodide / name).read_bytes() for name in PYODIDE}
    files["python_stdlib.zip"] = _compiled((pyodide / "python_stdlib.zip").read_bytes())
    files["pytest.zip"] = _compiled(_zipped(dict(_pytest())))
    files["book.zip"] = _zipped(dict(_ours(BOOK)))
    files["tests.zip"] = _zipped(dict(_ours(TESTS)))
    files["licences.txt"] = _licences()
    digests = {name: _digest(content) for name, content in files.items()}
    for name, content in {MANIFEST: json.dumps(digests).encode(), **files}.items():
        write_atomically(folder / name, content)


def _npm(*arguments: str) -> None:
    command = [str(shutil.which("npm")), "--silent", *arguments]
    if subprocess.run(command, cwd=WEB).returncode:
        raise DataError(f"`npm {arguments[0]}` failed in {WEB}")


def _install_packages() -> None:
    installed = WEB / "node_modules/.package-lock.json"
    locked = WEB / "package-lock.json"
    if not installed.exists() or installed.stat().st_mtime < locked.stat().st_mtime:
        _npm("ci")


def _scripts() -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        _npm("run", "bundle", "--", f"--outdir={folder}")
        return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


def _compiled(archive: bytes) -> bytes:
    """The zip with bytecode in place of its source. That is slow to make, so it is kept."""
    kept = WEB / "node_modules/.cache" / f"{_digest(archive)}.zip"  # `npm ci` clears it
    if not kept.exists():
        with TemporaryDirectory() as folder:
            source, compiled = Path(folder, "in.zip"), Path(folder, "out.zip")
            source.write_bytes(archive)
            _npm("run", "compile", "--", str(source), str(compiled))
            write_atomically(kept, compiled.read_bytes())
    return kept.read_bytes()


def _licences() -> bytes:
    editor = sorted(
        path for part in EDITOR for path in (WEB / "node_modules").glob(f"{part}/LICENSE")
    )
    texts = [f"{path.parent.name}\n\n{path.read_text(encoding='utf-8')}" for path in editor]
    return "\n\n".join([PYODIDE_LICENCE, *texts]).encode()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def _ours(patterns: list[str]) -> Iterator[tuple[str, bytes]]:
    for pattern in patterns:
        for path in sorted(ROOT.glob(pattern)):
            yield path.relative_to(ROOT).as_posix(), path.read_bytes()


def _pytest() -> Iterator[tuple[str, bytes]]:
    """pytest and what it needs, as installed here, with their licences."""
    for package in PYTEST:
        for file in distribution(package).files or []:
            if file.suffix == ".py" or file.name.startswith(("LICENSE", "METADATA")):
                yield file.as_posix(), file.read_binary()


def _zipped(files: dict[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return buffer.getvalue()

"""What there is to read: the files that a chapter lists, its tests, and the manual."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

import mlbook
from mlbook.apps.catalog import CHAPTERS, Chapter, import_from_chapter, locate

READING_LIST = "Read the code"  # the heading of a text's last part


class Reading(NamedTuple):
    """A file, by its path in the repository, and a word on what it holds."""

    path: str
    note: str


def summary(chapter: Chapter) -> str:
    """What the chapter teaches: the second paragraph of its lesson's docstring."""
    return " ".join(str(import_from_chapter(chapter, "lesson").__doc__).split("\n\n")[1].split())


def reading_list(chapter: Chapter) -> list[Reading]:
    """The source files to read, in order, and last the lesson's own and those that it shares."""
    text = read(chapter.text).partition(f"\n## {READING_LIST}\n")[2]
    entries = re.findall(r"^\d+\. \[(\S+)\]\S+:(.*(?:\n  .*)*)", text, re.MULTILINE)
    listed = [Reading(path, " ".join(note.split())) for path, note in entries if source_file(path)]
    own = Reading(f"chapters/{chapter.lesson}/lesson.py", "the lesson itself.")
    shared = re.findall(r"^from \.\.(\w+) import", read(own.path), re.MULTILINE)
    last = [own, *(_described(f"chapters/{name}.py") for name in shared if _is_shared(name))]
    return listed + [reading for reading in last if reading.path not in dict(listed)]


def _is_shared(name: str) -> bool:
    """Whether this module of chapters/ is a file, and not another chapter's folder."""
    return Path(locate(f"chapters/{name}.py")).is_file()


def _described(path: str) -> Reading:
    """A Python file, with the first line of its docstring."""
    docstring = ast.get_docstring(ast.parse(read(path))) or ""
    return Reading(path, docstring.split("\n")[0])


def to_do_list(chapter: Chapter) -> list[Reading]:
    """The chapter's test files in order, each with the first line of its docstring."""
    folder = f"tests/ch{chapter.number}"
    found = source_file(folder)
    files = found.glob("test_[0-9]*.py") if found else []
    ordered = sorted(files, key=lambda file: (int(re.findall(r"\d+", file.name)[0]), file.name))
    return [_described(f"{folder}/{file.name}") for file in ordered]


def manual() -> list[str]:
    """The Markdown files that are no chapter's text. An installed package lacks a few."""
    docs = [f"docs/{file.name}" for file in sorted(Path(locate("docs")).glob("*.md"))]
    paths = [*docs, "data/README.md", "CHANGELOG.md", "README.md", "README.ja.md"]
    texts = {chapter.text for chapter in CHAPTERS}
    return [path for path in paths if path not in texts and source_file(path)]


def read(path: str) -> str:
    return Path(locate(path)).read_text(encoding="utf-8")


def source_file(path: str) -> Path | None:
    """Where a path of the repository is, or None if it is not in this installed package."""
    package, found = Path(mlbook.__file__).parent, Path(locate(path))
    is_installed = (package / "chapters").is_dir()
    is_ours = found.is_relative_to(package) or not is_installed
    return found if is_ours and found.exists() else None

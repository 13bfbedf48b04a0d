"""What a chapter gives to read: the files that its text lists, and its tests."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

import mlbook
from mlbook.apps.catalog import Chapter, import_from_chapter, locate

READING_LIST = "Read the code"  # the heading of a text's last part


class Reading(NamedTuple):
    """A file, by its path in the repository, and a word on what it holds."""

    path: str
    note: str


def summary(chapter: Chapter) -> str:
    """What the chapter teaches: the second paragraph of its lesson's docstring."""
    return " ".join(str(import_from_chapter(chapter, "lesson").__doc__).split("\n\n")[1].split())


def reading_list(chapter: Chapter) -> list[Reading]:
    """The source files to read, in order, and last the lesson's own."""
    text = read(chapter.text).partition(f"\n## {READING_LIST}\n")[2]
    entries = re.findall(r"^\d+\. \[(\S+)\]\S+:(.*(?:\n  .*)*)", text, re.MULTILINE)
    listed = [Reading(path, " ".join(note.split())) for path, note in entries if source_file(path)]
    own = Reading(f"chapters/{chapter.lesson}/lesson.py", "the lesson itself.")
    return listed if own.path in dict(listed) else [*listed, own]


def to_do_list(chapter: Chapter) -> list[Reading]:
    """The chapter's test files in order, each with the first line of its docstring."""
    folder = f"tests/ch{chapter.number}"
    found = source_file(folder)
    files = found.glob("test_[0-9]*.py") if found else []
    items = []
    for file in sorted(files, key=lambda file: (int(re.findall(r"\d+", file.name)[0]), file.name)):
        docstring = ast.get_docstring(ast.parse(file.read_bytes())) or ""
        items.append(Reading(f"{folder}/{file.name}", docstring.split("\n")[0]))
    return items


def tests_of(chapter: Chapter, name: str) -> str | None:
    """The file of the to-do list that calls this function most often, if any does."""
    calls = {path: len(re.findall(rf"\b{name}\(", read(path))) for path, _ in to_do_list(chapter)}
    return max(filter(calls.get, calls), key=calls.__getitem__, default=None)


def read(path: str) -> str:
    return Path(locate(path)).read_text(encoding="utf-8")


def source_file(path: str) -> Path | None:
    """Where a path of the repository is, or None if it is not in this installed package."""
    package, found = Path(mlbook.__file__).parent, Path(locate(path))
    is_installed = (package / "chapters").is_dir()
    is_ours = found.is_relative_to(package) or not is_installed
    return found if is_ours and found.exists() else None

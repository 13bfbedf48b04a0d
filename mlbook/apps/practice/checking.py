"""For a teacher: one worksheet's marks as JSON, or a whole folder's as CSV."""

import json
import re
import sys
from pathlib import Path

from mlbook.apps.console import note
from mlbook.apps.practice.examiner import Mark
from mlbook.apps.practice.exercises import Practice
from mlbook.apps.practice.marking import mark_worksheet
from mlbook.files.csv_writer import csv_header, csv_rows, encoded
from mlbook.support.display import show
from mlbook.support.errors import DataError


def chapter_named_in(path: str) -> str:
    """The 03 of a file's name such as ch03.py, or nothing."""
    named = re.search(r"(?<![a-z])ch(\d\d|A)(?![\da-z])", Path(path).name)
    return named[1] if named else ""


def check(number: str, practice: Practice, path: Path) -> int:
    """Print the marks, and return a status that is 0 only if all pass."""
    if not path.exists():
        raise DataError(f"cannot read {path}: there is no such file or folder")
    if path.is_dir():
        return 0 if check_folder(number, practice, path) else 1
    marks = mark_worksheet(number, practice, path, quiet=True)
    summary = {"chapter": number, "worksheet": str(path), "all_pass": all_pass(marks)}
    print(json.dumps(summary | {"exercises": [mark._asdict() for mark in marks]}, indent=2))
    return 0 if all_pass(marks) else 1


def all_pass(marks: list[Mark]) -> bool:
    return all(mark.state == "passes" for mark in marks)


def check_folder(number: str, practice: Practice, folder: Path) -> bool:
    """Print a row for each worksheet in the folder or below it, and say whether all pass."""
    names, rows = [exercise.name for exercise in practice.exercises], []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_dir() or any(part.startswith((".", "__")) for part in name.parts):
            continue
        if path.suffix.lower() != ".py" or chapter_named_in(path.name) not in ("", number):
            note(f"left out {name}, which is not a .py file for chapter {number}")
            continue
        marks = mark_worksheet(number, practice, path, quiet=True)
        states = [mark.state for mark in marks[: len(names)]]
        passed = states.count("passes")
        problem = next((f"{m.name}: {' | '.join(m.problem)}" for m in marks if m.problem), "")
        verdict = json.dumps(all_pass(marks))
        rows.append([show(name.as_posix()), verdict, str(passed), *states, show(problem)])
        note(f"{name}: {passed} of {len(names)}")
    if not rows:
        raise DataError(f"{folder} holds no .py file for chapter {number}")
    text = csv_header(["worksheet", "all_pass", "passed", *names, "problem"])
    text += csv_rows(zip(*rows, strict=True))
    mark = "" if text.isascii() else "\ufeff"  # by which Excel knows UTF-8
    sys.stdout.buffer.write(encoded(mark + text))
    return all(row[1] == "true" for row in rows)

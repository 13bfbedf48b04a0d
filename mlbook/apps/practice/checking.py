"""For a teacher: one worksheet's marks as JSON, or a whole folder's as CSV."""

import json
import re
import sys
from pathlib import Path

from mlbook.apps.console import note
from mlbook.apps.practice.exercises import PROGRAM_NAME, Practice
from mlbook.apps.practice.host import mark_file
from mlbook.apps.practice.marks import FAILS, PASSES, Marks
from mlbook.files.csv_writer import csv_header, csv_rows, encoded
from mlbook.support.display import show
from mlbook.support.errors import DataError


def worksheet_named_in(path: str) -> str:
    """The "ch03" or the "titanic" of a file's name such as ch03-second-try.py, or nothing."""
    name = Path(path).name
    if chapter := re.search(r"(?<![a-z])ch(\d\d|A)(?![\da-z])", name):
        return chapter[0]
    return PROGRAM_NAME if PROGRAM_NAME in name else ""


def check(practice: Practice, path: Path) -> int:
    """Print the marks, and return a status that is 0 only if all pass."""
    if not path.exists():
        raise DataError(f"cannot read {path}: there is no such file or folder")
    all_pass = check_folder(practice, path) if path.is_dir() else check_file(practice, path)
    return 0 if all_pass else 1


def check_file(practice: Practice, path: Path) -> bool:
    marks = mark_file(practice, path, quiet=True)
    summary = {"chapter": practice.chapter.number, "worksheet": str(path)}
    entries = [mark._asdict() for mark in marks.every]
    verdict = {"all_pass": marks.all_pass, **tests_counted(marks), "exercises": entries}
    print(json.dumps(summary | verdict, indent=2))
    return marks.all_pass


def tests_counted(marks: Marks) -> dict[str, int]:
    return {
        "own_tests": len(marks.written_tests),
        "own_tests_passed": sum(mark.state == PASSES for mark in marks.own_tests),
        "mistakes_caught": sum(marks.caught),
        "mistakes_planted": len(marks.caught),
    }


def check_folder(practice: Practice, folder: Path) -> bool:
    """Print a row for each worksheet in the folder or below it, and say whether all pass."""
    rows = []
    for name in worksheets_in(folder, practice):
        marks = mark_file(practice, folder / name, quiet=True)
        rows.append(row_of(name, marks))
        note(f"{name}: {len(marks.passing)} of {len(marks.exercises)}")
    if not rows:
        raise DataError(f"{folder} holds no .py file for {practice.name}")
    text = csv_header(list(rows[0]))
    text += csv_rows([row[column] for row in rows] for column in rows[0])
    mark = "" if text.isascii() else "\ufeff"  # by which Excel knows UTF-8
    sys.stdout.buffer.write(encoded(mark + text))
    return all(row["all_pass"] == "true" for row in rows)


def worksheets_in(folder: Path, practice: Practice) -> list[Path]:
    found = []
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder)
        if path.is_dir() or any(
            part.startswith(".") or part == "__pycache__" for part in name.parts
        ):
            continue
        if path.suffix.lower() == ".py" and worksheet_named_in(path.name) in ("", practice.name):
            found.append(name)
        else:
            note(f"left out {name}, which is not a .py file for {practice.name}")
    return found


def row_of(name: Path, marks: Marks) -> dict[str, str]:
    failed = [mark for mark in marks.every if mark.state == FAILS]
    problems = [f"{mark.name}: {' | '.join(mark.problem)}" for mark in failed]
    return {
        "worksheet": show(name.as_posix()),
        "all_pass": json.dumps(marks.all_pass),
        "passed": str(len(marks.passing)),
        **{mark.name: mark.state for mark in marks.exercises},
        **{column: str(count) for column, count in tests_counted(marks).items()},
        "problem": show(problems[0]) if problems else "",
    }

"""Marking a solved worksheet, beside plain pytest on its chapter's tests."""

import inspect
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Printer, Wanted, python
from mlbook.apps.practice.exercises import Practice, every_practice
from mlbook.apps.practice.worksheet import handed_out

MOST = 3  # times as long as pytest


def solved_text(practice: Practice) -> str:
    answers = [inspect.getsource(exercise.function) for exercise in practice.exercises]
    return "\n".join([handed_out(practice), *answers])


def main(wanted: Wanted) -> None:
    table = Printer("marking", "seconds", "pytest's", "ratio", f"within {MOST}")
    for practice in every_practice():
        if not (practice.exercises and wanted(label := f"practice {practice.name}")):
            continue
        with TemporaryDirectory() as folder:
            solved = Path(folder, f"{practice.name}.py")
            solved.write_text(solved_text(practice), encoding="utf-8")
            ours = python("-m", "mlbook", "practice", "--check", solved, repeats=3).seconds
        tests = f"tests/{practice.name}"
        plain = python("-m", "pytest", "-q", "-m", "not lesson and not slow", tests, repeats=3)
        ratio = ours / plain.seconds
        table.row(label, ours, plain.seconds, ratio, "met" if ratio <= MOST else "MISSED")

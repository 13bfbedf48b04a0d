"""A learner's first project: `train` and `compare`, told only the target, against a script.

Both run as whole processes, in turn, at their defaults but for a plain random split. The score is
accuracy or R², on the same test rows; for `compare` it is the best of any model. Processor time
includes any worker processes.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks import project_tables as tables
from benchmarks.measure import Printer, Run, Wanted, python

REPEATS = 2
CLASSES, NUMBERS = "--task classification", "--task regression"
NOT_FEATURES = "--drop PassengerId --drop Name --drop Ticket --drop Cabin"


class Job(NamedTuple):
    """`hints` tell the script what its writer would know of the table."""

    command: str
    table: Callable[[], Any]
    target: str
    hints: str


JOBS = [
    Job("train", tables.rentals, "count", f"{NUMBERS} --date datetime"),
    Job("train", tables.messages, "label", f"{CLASSES} --words message"),
    Job("train", tables.letters, "letter", CLASSES),
    Job("train", tables.houses, "price", f"{NUMBERS} --drop Id"),
    Job("train", tables.titanic, "Survived", f"{CLASSES} {NOT_FEATURES}"),
    Job("compare", tables.titanic, "Survived", f"{CLASSES} {NOT_FEATURES}"),
    Job("compare", tables.census, "income_class", CLASSES),
    Job("compare", tables.houses, "price", f"{NUMBERS} --drop Id"),
]


def main(wanted: Wanted) -> None:
    printer = results_table()
    with TemporaryDirectory() as folder:
        for job in JOBS:
            if wanted(label := f"project: {job.command} {job.table.__name__}"):
                file = Path(folder, "table.csv")
                job.table().to_csv(file, index=False)
                arguments = [job.command, str(file), "--target", job.target]
                printer.row(label, *race(arguments, job.hints.split()))


def results_table() -> Printer:
    return Printer("job", "score", "script", "wall s", "script", "ratio", "processor s", "script")


def race(arguments: Sequence[str], hints: Sequence[str]) -> list[object]:
    """One row of `results_table`, from each side's quickest run."""
    pairs = [
        (
            run("mlbook", *arguments, "--split", "random"),
            run("benchmarks.commands_peer", *arguments, *hints),
        )
        for _ in range(REPEATS)
    ]
    ours, theirs = (min(runs) for runs in zip(*pairs, strict=True))
    # In a table of scores, accuracy or R² is the first row of `train` or column of `compare`.
    row = r"\w+" if arguments[0] == "compare" else "(?:accuracy|r2)"
    found = re.findall(rf"^  {row} +(-?\d+\.\d+) ", ours.output, re.MULTILINE)
    scores = [f"{score:.3f}" for score in (max(map(float, found)), float(theirs.output))]
    walls = [ours.seconds, theirs.seconds, ours.seconds / theirs.seconds]
    return [*scores, *walls, ours.processor, theirs.processor]


def run(module: str, *arguments: str) -> Run:
    return python("-W", "ignore", "-m", module, *arguments, repeats=1, threads=True)

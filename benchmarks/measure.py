"""Timing a function or a whole process, and printing the results as they come."""

import os
import subprocess
import sys
import tracemalloc
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import NamedTuple, TypeAlias

ROOT = Path(__file__).parent.parent
MIB = 2**20
Work: TypeAlias = Callable[[], object]
Race: TypeAlias = tuple[Work, Work]  # ours and the peer's
Job: TypeAlias = tuple[str, Callable[[int], Race]]  # a name, and the race on so many rows
Wanted: TypeAlias = Callable[[str], bool]

# A child's peak memory starts at its parent's, so a small Python starts each one for us.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(time.perf_counter() - start, used.ru_maxrss, used.ru_utime + used.ru_stime)
"""


class Run(NamedTuple):
    """For a process, the `processor` seconds include those of its workers."""

    seconds: float
    mib: float
    output: str = ""
    processor: float = 0.0


def seconds(work: Work, patience: float = 0.15, clock: Callable[[], float] = perf_counter) -> float:
    """The best time of the calls that fit in `patience` seconds, and of two unless it is slow."""
    times: list[float] = []
    while sum(times) < (patience if len(times) > 1 else 5 * patience):
        start = clock()
        work()
        times.append(clock() - start)
    return min(times)


def peak_mib(work: Work) -> float:
    """The most memory that Python and NumPy held for one call."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / MIB


def process(*command: object, repeats: int = 2, folder: Path = ROOT, threads: bool = False) -> Run:
    """The quickest of several runs of a command. With `threads`, the peers may use every core."""
    launch = [sys.executable, "-S", "-c", LAUNCHER, *map(str, command)]
    free = {name: value for name, value in os.environ.items() if "_NUM_THREADS" not in name}
    runs = []
    for _ in range(repeats):
        text = subprocess.check_output(launch, cwd=folder, env=free if threads else None, text=True)
        output, _, last = text.rstrip().rpartition("\n")
        time, peak, processor = map(float, last.split())
        runs.append(
            Run(time, peak / (MIB if sys.platform == "darwin" else 1024), output, processor)
        )
    return min(runs)


python = partial(process, sys.executable)


class Printer:
    """A Markdown table, whose header appears with its first row."""

    def __init__(self, *header: str) -> None:
        self.pending = f"\n| {' | '.join(header)} |\n|{'---|' * len(header)}\n"

    def row(self, *cells: object) -> None:
        texts = map(_written, cells)
        print(f"{self.pending}| {' | '.join(texts)} |", flush=True)
        self.pending = ""


def _written(cell: object) -> str:
    if not isinstance(cell, float):
        return str(cell)
    return f"{cell:,.0f}" if cell >= 100 else f"{cell:.3g}"


def growth_table(subject: str) -> Printer:
    return Printer(subject, "small ms", "ratio", "large ms", "ratio", "growth", "MiB", "peer MiB")


def growth_cells(small: tuple[float, float], ours: Run, theirs: Run) -> list[float]:
    """One row of `growth_table`, from both small times and both large runs."""
    large = [ours.seconds * 1000, ours.seconds / theirs.seconds]
    memory = [round(ours.mib, 2), round(theirs.mib, 2)]
    return [small[0] * 1000, small[0] / small[1], *large, ours.seconds / small[0], *memory]


def race_at_two_sizes(jobs: Iterable[Job], few: int, many: int, wanted: Wanted) -> None:
    """Print a `growth_table` of library calls. Tracing memory is slow, so that is on few rows."""
    table = growth_table(f"{few:,} and {many:,} rows")
    for label, prepare in jobs:
        if wanted(label):
            ours, theirs = prepare(few)
            small = seconds(ours), seconds(theirs)
            memory = peak_mib(ours), peak_mib(theirs)
            large = map(Run, map(seconds, prepare(many)), memory)
            table.row(label, *growth_cells(small, *large))

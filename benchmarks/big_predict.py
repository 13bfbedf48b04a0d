"""`mlbook predict` on a 200 MB file, in a process that may not use more than 300 MiB."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import MIB, Printer, Wanted, python
from benchmarks.tables import make

FILE_BYTES = 200_000_000
CAP_MIB = 300

# The cap is on address space, which is stricter than on resident memory. Only Linux enforces it.
CAPPED = f"""
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, ({CAP_MIB * MIB}, {CAP_MIB * MIB}))
from mlbook.apps.cli import start
sys.exit(start())
"""


def main(wanted: Wanted) -> None:
    label = f"big predict, {FILE_BYTES // 10**6} MB under a cap of {CAP_MIB} MiB"
    if not wanted(label) or sys.platform != "linux":
        return
    with TemporaryDirectory() as folder:
        small, big, model, out = (Path(folder, n) for n in ("s.csv", "b.csv", "m.pkl", "o.csv"))
        data = make("mixed", 20_000)
        data.frame.assign(label=data.classes).to_csv(small, index=False)
        training = ["--target", "label", "--model", "tree", "--save", model]
        python("-m", "mlbook", "train", small, *training, repeats=1)
        n_rows = repeat_rows(small, big)
        run = python("-c", CAPPED, "predict", model, big, "--proba", "--output", out, repeats=1)
        with out.open("rb") as lines:
            assert sum(1 for _ in lines) == 1 + n_rows
    Printer("command", "rows", "seconds", "MiB").row(label, f"{n_rows:,}", run.seconds, run.mib)


def repeat_rows(source: Path, target: Path) -> int:
    """Write the source's rows again and again, each with an ID of its own. Return how many."""
    header, *rows = source.read_bytes().splitlines(keepends=True)
    n_rows = 0
    with target.open("wb") as file:
        file.write(b"id," + header)
        while file.tell() < FILE_BYTES:
            file.writelines(b"r%d,%b" % pair for pair in enumerate(rows, start=n_rows))
            n_rows += len(rows)
    return n_rows

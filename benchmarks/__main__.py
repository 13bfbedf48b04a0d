"""`make bench`: run every suite, or only the lines that contain one of the given words."""

import os
import sys
from importlib import import_module
from time import perf_counter

# One thread for the peers, as for us. NumPy reads these when it is first imported.
os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
# An installed peer has its bytecode cached, so we may too.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["PYTHONPATH"] = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))

# What users wait for comes first, and the timings of single calls last.
SUITES = (
    "projects",
    "commands",
    "practice",
    "page",
    "targets",
    "big_predict",
    "supervised",
    "clusters",
    "library",
)

for suite in SUITES:
    words, start = [] if suite in sys.argv[1:] else sys.argv[1:], perf_counter()
    import_module(f"benchmarks.{suite}").main(
        lambda name, words=words: not words or any(w in name for w in words)
    )
    if not words:
        print(f"\nThe {suite} suite took {perf_counter() - start:.0f} s.", flush=True)

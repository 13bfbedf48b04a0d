"""Saves each case that has no file yet: `python3 -m tests.saved_models.add`.

A file that exists stands for every model saved by a released mlbook, so it is never rewritten.
"""

import json
from pathlib import Path

from mlbook import save_model
from tests.every_model.cases import CASES, output

FOLDER = Path(__file__).parent

if __name__ == "__main__":
    for case in CASES:
        path = FOLDER / f"{case.name}.pkl"
        if not path.exists():
            fitted = case.fit()
            save_model(fitted, path)
            given = {name: case.x.column(name) for name in case.x.names}
            expected = {"input": given, "output": output(fitted, case.x)}
            path.with_suffix(".json").write_text(json.dumps(expected) + "\n")
            print("Saved", path.name)

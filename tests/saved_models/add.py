"""Saves each case that has no file of today's format: `python3 -m tests.saved_models.add`.

A file that exists stands for every model saved by a released mlbook, so it is never rewritten.
Format 1's files are in this folder, and each later format has a folder of its own.
"""

import json
from pathlib import Path

from mlbook import save_model
from mlbook.files.model_file import FORMAT_VERSION
from tests.every_model.cases import CASES, output

FOLDER = Path(__file__).parent
TODAYS = FOLDER / f"format{FORMAT_VERSION}"

if __name__ == "__main__":
    for case in CASES:
        path = TODAYS / f"{case.name}.pkl"
        if not path.exists():
            fitted = case.fit()
            save_model(fitted, path)
            given = {name: case.x.column(name) for name in case.x.names}
            expected = {"input": given, "output": output(fitted, case.x)}
            path.with_suffix(".json").write_text(json.dumps(expected) + "\n")
            print("Saved", path.name)

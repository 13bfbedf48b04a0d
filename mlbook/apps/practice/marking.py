"""Finding out which of the learner's functions pass."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from mlbook.apps.catalog import locate

PATIENCE_SECONDS = 60.0


def first_failure(number: str, path: Path, names: Sequence[str]) -> str:
    """How the chapter's tests first fail with these functions from the file; "" if they pass."""
    checkout = os.path.dirname(locate("tests"))
    environment = os.environ | {"PYTHONPATH": checkout, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    with TemporaryDirectory() as folder:
        result = Path(folder, "failure.txt")
        command = [sys.executable, "-m", "tests.practice_plugin", result, number, path.resolve()]
        try:
            subprocess.run(
                [*map(str, command), *names],
                env=environment,
                capture_output=True,
                timeout=PATIENCE_SECONDS,
            )
        except subprocess.TimeoutExpired:
            return f"Stopped after {PATIENCE_SECONDS:.0f} s. Does a loop never end?"
        return (
            result.read_text(encoding="utf-8")
            if result.exists()
            else "Python stopped in the tests."
        )

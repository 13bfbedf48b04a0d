"""Quicker versions of single inner steps, which a model passes to an algorithm as arguments.

Each gives the answers of the plain step that it stands in for, and tests/fast/ holds it to that.
They are for large tables and long jobs, so whatever is short runs exactly as written.
MLBOOK_FAST=0 in the environment turns them off, and MLBOOK_FAST=1 uses them on any table.
"""

import os
from contextlib import AbstractContextManager

from mlbook.support.environment import in_environment
from mlbook.support.errors import SettingError

SWITCH = "MLBOOK_FAST"
LARGE = 10_000  # cells
LONG = 1_000_000  # units of work, each of which takes the plain code about a microsecond

used = False  # so that a lesson can say so


def wanted(cells: int = 0, work: float = 0) -> bool:
    """Whether to take a quick step for so large a job. Ask only where there is one to take."""
    global used
    switch = os.environ.get(SWITCH, "")
    if switch not in ("", "0", "1"):
        raise SettingError(f"{SWITCH} must be 0, 1 or unset, not {switch!r}")
    answer = switch == "1" if switch else cells > LARGE or work > LONG
    used |= answer
    return answer


def on_any_table() -> AbstractContextManager[None]:
    """Within the block, and in processes that it starts, an unset switch counts as 1."""
    return in_environment({SWITCH: os.environ.get(SWITCH) or "1"})


def turned_off() -> AbstractContextManager[None]:
    """Within the block, no quick step can stand in for a function that someone has rewritten."""
    return in_environment({SWITCH: "0"})

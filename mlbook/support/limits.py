"""Every chapter: the sizes past which we refuse at once, rather than run out of memory later."""

from mlbook.support.errors import DataError

MAX_FILE_BYTES = 250_000_000
MAX_COLUMNS = 5_000  # in a file, and also as the output of one step
MAX_GENERATED_CELLS = 100_000_000
MAX_CLASSES = 1_000
LARGEST_VALUE = 1e100  # of a label or a cell that will be squared


def check_generated(columns: int, rows: int, step: str, fix: str) -> None:
    """Refuse a step that is about to make too large a table."""
    if columns > MAX_COLUMNS or columns * rows > MAX_GENERATED_CELLS:
        raise DataError(
            f"{step} would make {columns:,} columns of {rows:,} rows, past the limit of "
            f"{MAX_COLUMNS:,} columns or {MAX_GENERATED_CELLS:,} cells; {fix}"
        )

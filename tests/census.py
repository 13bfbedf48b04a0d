"""The census's first rows as a file. Lessons 17 and 18 grow fewer trees on fewer rows."""

from tests.helpers import DATA


def small_census(rows):
    """The text of a CSV file with the header and that many rows."""
    return "\n".join((DATA / "adult.csv").read_text().splitlines()[: rows + 1])

"""Writing columns as comma-separated UTF-8, in which no cell would run as a formula.

>>> print(csv_header(["a", "b"]) + csv_rows([[-1.5, None], ["x, y", "=1+1"]]), end="")
a,b
-1.5,"x, y"
,'=1+1
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from os import PathLike

from mlbook.files.numbers import is_number
from mlbook.files.writing import write_atomically
from mlbook.support.cells import Cell

BLANK_ROW = '""'  # starts a row of blanks, which would otherwise pass for an empty line
ORDINARY = re.compile(r"\w[\w .:/-]*|-\d+(\.\d+)?")  # needs neither quotes nor an apostrophe
CELL_START = r"(?<![^;\t\r\n])"  # also to a spreadsheet that splits at semicolons or tabs
FORMULA = "(?='*[ \"]*[-=+@\uff1d\uff0b\uff0d\uff20])"


def write_csv(path: str | PathLike[str], columns: Mapping[str, Sequence[Cell]]) -> None:
    """Write a header and the rows. A failure leaves any earlier file as it was."""
    write_atomically(path, encoded(csv_header(columns) + csv_rows(columns.values())))


def encoded(text: str) -> bytes:
    """The text as UTF-8, with an escape for anything that is not a character."""
    return text.encode(errors="backslashreplace")


def csv_header(names: Iterable[str]) -> str:
    return csv_rows([name] for name in names)


def csv_rows(columns: Iterable[Sequence[Cell]]) -> str:
    """A line for each row of the columns. A blank is an empty cell."""
    lines = map(",".join, zip(*map(_written, columns), strict=True))
    return "".join([f"{line}\n" if line.strip(",") else f"{BLANK_ROW}{line}\n" for line in lines])


def _written(cells: Sequence[Cell]) -> list[str]:
    odd = (cell for cell in set(cells) if isinstance(cell, str) and not ORDINARY.fullmatch(cell))
    texts = {cell: _quoted(guarded(cell)) for cell in odd}
    return ["" if cell is None else texts.get(cell) or str(cell) for cell in cells]


def _quoted(text: str) -> str:
    """The csv module would leave semicolons and tabs bare, to be taken for the delimiter."""
    return '"' + text.replace('"', '""') + '"' if re.search(r'[,;\t"\r\n]', text) else text


def guarded(text: str) -> str:
    """The text with an apostrophe wherever a spreadsheet might start a formula.

    >>> [guarded(text) for text in ["+ve", "'+ve", "a;=b", "-5%", "+/-"]]
    ["'+ve", "''+ve", "a;'=b", '-5%', '+/-']
    """
    safe, bare = re.sub(CELL_START + FORMULA, "'", text), text.lstrip("'")
    if safe == text or not bare.strip("+-/ "):
        return text
    return text if bare[0] in "+-" and re.search(r"\d", bare) and is_number(bare) else safe


def unguarded(text: str) -> str:
    """The text from which `guarded` made this one, if it did."""
    plain = re.sub(f"{CELL_START}'{FORMULA}", "", text)
    return plain if guarded(plain) == text else text

"""`mlbook predict`: a file's rows, each with a saved pipeline's prediction, as CSV."""

import csv
import sys
from argparse import Namespace
from collections.abc import Mapping, Sequence
from types import SimpleNamespace

from mlbook.apps.own_data.saved import load_pipeline, read_for, refuse_to_overwrite
from mlbook.files.numbers import parse_number
from mlbook.files.sheet import Sheet
from mlbook.files.writing import write_atomically
from mlbook.support.cells import Cell
from mlbook.support.display import counted
from mlbook.support.errors import DataError

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def main(args: Namespace) -> None:
    refuse_to_overwrite(args.output, args.file, args.model)
    fitted = load_pipeline(args.model)
    sheet, x = read_for(fitted, args)
    added = {"prediction": fitted.predict(x)}
    if args.proba:
        rows = fitted.predict_proba(x)
        added |= {
            f"probability_{c}": [row[k] for row in rows] for k, c in enumerate(fitted.classes)
        }
    for name in added.keys() & sheet.columns.keys():
        raise DataError(f"{args.file} already has a column {name!r}; rename or remove it")
    if skipped := _empty_lines_among(sheet):
        print(f"mlbook: left out {counted(skipped, 'empty line')} among the rows", file=sys.stderr)
    for name, count in fitted.count_unseen(x).items():
        unseen = f"{counted(count, 'row')} with a category that training never saw"
        print(f"mlbook: column {name!r} has {unseen}", file=sys.stderr)

    columns: dict[str, Sequence[Cell]] = dict(sheet.columns)
    for name in x.names:
        if x.kind(name) == "number":
            columns[sheet.find(name)] = _with_decimal_points(
                columns[sheet.find(name)], x.cells(name)
            )
    content = as_csv(columns | added).encode()
    if args.output:
        write_atomically(args.output, content)
    else:
        sys.stdout.buffer.write(content)


def as_csv(columns: Mapping[str, Sequence[Cell]]) -> str:
    """Comma-separated text in which no cell would run as a formula."""
    lines: list[str] = []
    writer = csv.writer(SimpleNamespace(write=lines.append))
    writer.writerow(map(defused, columns))
    safe = [{cell: defused(cell) for cell in set(cells)} for cells in columns.values()]
    pairs = zip(safe, columns.values(), strict=True)
    writer.writerows(zip(*(map(known.get, cells) for known, cells in pairs), strict=True))
    # With its usual line end, the writer quotes any cell that holds either kind of line break.
    return "".join(line.removesuffix("\r\n") + "\n" for line in lines)


def defused(cell: Cell) -> Cell:
    """The cell, behind an apostrophe if a spreadsheet would otherwise run it.

    >>> defused("=1+1"), defused("-5"), defused(-5)
    ("'=1+1", '-5', -5)
    """
    risky = isinstance(cell, str) and cell.lstrip(" ").startswith(FORMULA_STARTS)
    plain_number = risky and cell[-1].isdigit() and parse_number(cell) is not None
    return f"'{cell}" if risky and not plain_number else cell


def _empty_lines_among(sheet: Sheet) -> int:
    """The lines from the first row to the last that neither start a row nor continue a cell."""
    extra = sheet.lines[-1] - sheet.lines[0] + 1 - len(sheet.lines) if sheet.lines else 0
    return extra and extra - sum("".join(c[:-1]).count("\n") for c in sheet.columns.values())


def _with_decimal_points(texts: Sequence[str], numbers: Sequence[Cell]) -> list[Cell]:
    """Numbers as they were typed, except where that would mean something else in our output."""
    pairs = dict(zip(texts, numbers, strict=True))
    plain = {
        text: n
        for text, n in pairs.items()
        if n is not None and ("," in text or parse_number(text) != n)
    }
    return [plain.get(text, text) for text in texts]

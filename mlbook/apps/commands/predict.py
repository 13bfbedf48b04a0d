"""`mlbook predict`: a file's rows, each with a saved pipeline's prediction, as CSV."""

import codecs
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from mlbook import DataError, FittedPipeline, SettingError, Table
from mlbook.apps.console import show_lines
from mlbook.apps.own_data.new_file import NewFile
from mlbook.apps.own_data.saved import load_pipeline, refuse_to_overwrite
from mlbook.files.csv_writer import csv_header, csv_rows, encoded
from mlbook.files.header import INDEX
from mlbook.files.numbers import with_decimal_point
from mlbook.files.sheet import Sheet
from mlbook.files.writing import write_atomically
from mlbook.probabilities import predict_both
from mlbook.support.cells import Cell


def main(args: Namespace) -> None:
    refuse_to_overwrite(args.output, args.file, args.model)
    if args.output and args.output.lower().endswith(".pkl"):
        raise SettingError(f"{args.output} is a name for a model; --output writes a CSV file")
    fitted = load_pipeline(args.model)
    added = added_names(fitted, args.name, args.proba)
    new = NewFile(fitted, args)
    kept = list(dict.fromkeys(map(new.file.find, args.keep))) or [INDEX, *new.file.names]
    if taken := [name for name in added if name in kept]:
        raise DataError(
            f"{args.file} already has a column {taken[0]!r}; choose another --name, "
            "or --keep only the columns that you want"
        )
    pieces = output_text(new, kept, added)
    # Without a byte-order mark, Excel takes a file to be in the computer's own older encoding.
    mark = b"" if new.file.records.is_unmarked_utf8 else codecs.BOM_UTF8
    content = chain([mark], map(encoded, pieces))
    if args.output:
        write_atomically(args.output, content)
    elif sys.stdout.isatty():
        sys.stdout.writelines(map(show_lines, pieces))
    else:
        sys.stdout.buffer.writelines(content)
    sys.stdout.flush()
    new.tell_what_was_odd()


def added_names(fitted: FittedPipeline[Any], name: str, proba: bool) -> list[str]:
    """The names of the prediction's column and, if they are wanted, of the probabilities'."""
    if proba and not fitted.has_probabilities:
        raise SettingError("this model gives no probabilities; leave out --proba")
    probabilities = [f"probability_{label}" for label in fitted.classes] if proba else []
    if not name.strip() or name in probabilities:
        raise SettingError(f"--name needs a name of its own for the predictions, not {name!r}")
    return [name, *probabilities]


def output_text(new: NewFile, kept: Sequence[str], added: Sequence[str]) -> Iterator[str]:
    """The output for each block of rows in turn. The header comes with the first."""
    names = None
    numeric = [rule.name for rule in new.rules.values() if rule.kind != "text"]
    with_commas = numeric if new.decimal == "," else []
    for sheet, x in new.blocks():
        with new.placing_errors(sheet):
            answers = predictions(new.fitted, x, proba=len(added) > 1)
        header = ""
        if names is None:
            names = [name for name in kept if name in sheet.cells]  # there may be no index
            header = csv_header([*names, *added])
        columns = [passed_through(sheet, name, name in with_commas) for name in names]
        yield header + csv_rows([*columns, *answers])


def predictions(fitted: FittedPipeline[Any], x: Table, proba: bool) -> list[Sequence[Cell]]:
    """A column of labels and, if they are wanted, a column for each class's probability."""
    if not proba:
        return [fitted.predict(x)]
    labels, rows = predict_both(fitted, x)
    return [labels, *zip(*rows or [], strict=True)]


def passed_through(sheet: Sheet, name: str, has_decimal_commas: bool) -> Sequence[str]:
    """An input column as it was typed, but for the decimal mark of one that the model reads."""
    cells = sheet.cells.get(name, [""] * len(sheet.lines))  # a block may have a blank index
    return list(map(with_decimal_point, cells)) if has_decimal_commas else cells

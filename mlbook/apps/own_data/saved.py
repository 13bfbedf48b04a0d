"""A saved pipeline, and a file of new rows read the way that it expects."""

import os
from argparse import Namespace
from collections import Counter
from typing import Any

from mlbook.apps.arguments import reading_options
from mlbook.files.columns import type_columns
from mlbook.files.model_file import load_model
from mlbook.files.sheet import Sheet, read_sheet
from mlbook.pipeline import FittedPipeline
from mlbook.support.cells import present
from mlbook.support.errors import DataError, ModelFileError
from mlbook.table import Table


def load_pipeline(path: str) -> FittedPipeline[Any]:
    """A model file's pipeline. Only a pipeline knows the kinds of its columns."""
    fitted = load_model(path)
    if not isinstance(fitted, FittedPipeline):
        raise ModelFileError(f"{path} holds no pipeline; fit and save Pipeline([], model) instead")
    return fitted


def read_for(fitted: FittedPipeline[Any], args: Namespace) -> tuple[Sheet, Table]:
    """The file as text, and the pipeline's columns of it with their training kinds."""
    reading = reading_options(args)
    sheet = read_sheet(args.file, reading.pop("encoding", "utf-8"), reading.pop("delimiter", None))
    x = Table.of_typed(type_columns(sheet, fitted.kinds, **reading))
    return sheet, as_spelled_in_training(fitted, x)


def refuse_to_overwrite(output: str | None, *inputs: str) -> None:
    """Stop if the output is one of the inputs, under any name."""
    for path in inputs:
        if (
            output
            and os.path.exists(output)
            and os.path.exists(path)
            and os.path.samefile(output, path)
        ):
            raise DataError(
                f"writing {output} would overwrite the input {path}; choose another path"
            )


def as_spelled_in_training(fitted: FittedPipeline[Any], x: Table) -> Table:
    """Mend any category that differs from a known one only in case, as TRUE does from True."""
    for name, known in fitted.categories.items():
        if fitted.kinds[name] != "text":
            continue
        if unseen := set(present(x.cells(name))).difference(known):
            spellings = Counter(map(str.casefold, known))
            only = {text.casefold(): text for text in known if spellings[text.casefold()] == 1}
            mended = {text: only.get(text.casefold(), text) for text in unseen}
            x = x.with_columns({name: [mended.get(cell, cell) for cell in x.cells(name)]})
    return x

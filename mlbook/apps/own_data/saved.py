"""A saved pipeline, and the one way in which new rows reach it.

`predict`, `explain`, `evaluate` and `serve` all hand their cells, as text, to `read_rows`. So they
agree with each other, and with training, on what is a blank, a number or a known category.
"""

import os
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from mlbook import DataError, FittedPipeline, ModelFileError, Table, load_model
from mlbook.files.columns import type_columns
from mlbook.files.names import folded
from mlbook.files.numeric import Rule
from mlbook.files.sheet import Sheet
from mlbook.steps.dates import FittedDateParts, moments_in, read_dates
from mlbook.support.cells import Cell


def load_pipeline(path: str) -> FittedPipeline[Any]:
    """A model file's pipeline. Only a pipeline knows the kinds of its columns."""
    fitted = load_model(path)
    if not isinstance(fitted, FittedPipeline):
        raise ModelFileError(f"{path} holds no pipeline; fit and save Pipeline([], model) instead")
    return fitted


def training_rules(fitted: FittedPipeline[Any]) -> dict[str, Rule]:
    """How each of the pipeline's columns was read in training."""
    return {
        name: Rule(name, kind, fitted.missing.get(name, ()), fitted.units.get(name))
        for name, kind in fitted.kinds.items()
    }


def read_rows(
    fitted: FittedPipeline[Any], sheet: Sheet, rules: Mapping[str, Rule], decimal: str
) -> Table:
    """The sheet's rows as a table for the pipeline. No row has a say in another's date."""
    columns = type_columns(sheet, rules, decimal).columns
    for name, known in fitted.categories.items():
        columns[name] = as_spelled_in(known, columns[name])
    x = Table.of_typed(columns)
    for step in date_steps(fitted):
        if not step.order:
            moments_in(None, step.column, read_dates(x, step.column))
    return x


def date_steps(fitted: FittedPipeline[Any]) -> list[FittedDateParts]:
    """The steps that read one of the pipeline's own columns as dates."""
    steps = [step for step in fitted.steps if isinstance(step, FittedDateParts)]
    return [step for step in steps if step.column in fitted.kinds]


def as_spelled_in(known: Collection[Cell], cells: Sequence[Cell]) -> tuple[Cell, ...]:
    """The cells, with any that differs from just one known category in case or width mended.

    >>> as_spelled_in(["True", "False"], ["TRUE", "maybe", None])
    ('True', 'maybe', None)
    """
    unseen = [cell for cell in set(cells).difference(known) if isinstance(cell, str)]
    if not unseen:
        return tuple(cells)
    keys = {text: folded(text) for text in known if isinstance(text, str)}
    spellings = Counter(keys.values())
    only = {key: text for text, key in keys.items() if spellings[key] == 1}
    mended = {text: only.get(folded(text), text) for text in unseen}
    return tuple(map(mended.get, cells, cells))


def refuse_to_overwrite(output: str | None, *inputs: str) -> None:
    """Stop if the output is one of the inputs, under any name."""
    if not output or not os.path.exists(output):
        return
    for path in inputs:
        if os.path.exists(path) and os.path.samefile(output, path):
            raise DataError(
                f"writing {output} would overwrite the input {path}; choose another path"
            )

"""Every chapter: the checks that each step and model makes on what it is given.

Throughout mlbook, as in the book, `x` is the table of features and `t` is the list of labels
(the "teacher" data), one for each row of `x`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import repeat
from typing import TypeAlias

from mlbook.support.cells import Cell, Kind, Label, Labels, as_list, kind_of, present, typed_column
from mlbook.support.errors import BlankError, DataError
from mlbook.support.limits import LARGEST_VALUE, MAX_CLASSES
from mlbook.table import Table

ColumnNames: TypeAlias = str | Sequence[str] | None
Columns: TypeAlias = Mapping[str, Sequence[Cell]]
Point: TypeAlias = tuple[float, ...]


def check_table(x: object) -> None:
    """Require a Table."""
    if not isinstance(x, Table):
        raise DataError(
            f"x must be a Table, not {type(x).__name__}; "
            "make one with Table.load, Table.from_columns or Table.from_rows"
        )


def check_training_table(x: Table) -> None:
    """Require a Table with something to learn from."""
    check_table(x)
    if len(x) == 0 or not x.names:
        raise DataError("x is empty; fitting needs at least one row and one column")


def labels_for(x: Table, t: Iterable[Label] | None, kind: Kind | None = None) -> list[Label]:
    """The labels as a list, after checking that each row of `x` has one."""
    check_training_table(x)
    if t is None:
        raise DataError("the labels are missing; pass them as t, one for each row of x")
    labels = list(typed_column("t", t))
    if len(labels) != len(x):
        raise DataError(f"x has {len(x)} rows but t has {len(labels)} labels; they must match")
    if None in labels:
        raise DataError(f"the label of row {labels.index(None) + 1} is blank; leave such rows out")
    if kind == "number" and kind_of(labels) == "text":
        raise DataError(
            f"the labels must be numbers, not text like {labels[0]!r}; use a classifier"
        )
    if kind == "number" and max(max(labels), -min(labels)) > LARGEST_VALUE:
        raise DataError(f"labels past {LARGEST_VALUE:g} are too large to square; use a larger unit")
    return labels


def classes_of(labels: Labels) -> tuple[Label, ...]:
    """The distinct labels in sorted order. Measurements are refused: they are not classes."""
    classes = tuple(sorted(set(labels)))
    measured = len(classes) > 20 and any(isinstance(c, float) and c % 1 for c in classes)
    if measured or len(classes) > MAX_CLASSES:
        raise DataError(
            f"the labels have {len(classes):,} different values, too many to be classes; "
            "to predict a number, use a regressor"
        )
    return classes


def class_numbers(labels: Labels, classes: Labels) -> list[int]:
    """Each label's position in `classes`.

    >>> class_numbers(["yes", "no", "yes"], ["no", "yes"])
    [1, 0, 1]
    """
    position = {label: k for k, label in enumerate(classes)}
    return [position[label] for label in labels]


def chosen_columns(x: Table, columns: ColumnNames, default: Kind) -> list[str]:
    """The columns that a step was told to use, or else every column of the `default` kind."""
    check_training_table(x)
    if columns is not None:
        return x.select(columns).names
    wanted = ("number", "blank") if default == "number" else (default,)
    return [name for name in x.names if x.kind(name) in wanted]


def learnable(x: Table, name: str, kind: Kind | None = None) -> tuple[Cell, ...]:
    """A column's cells, of which at least one must be filled in."""
    if x.kind(name) == "blank":
        raise DataError(f"column {name!r} is blank in every training row; drop it")
    return x.cells(name, kind)


def known_values(x: Table, name: str, kind: Kind | None = None) -> list[Cell]:
    """A column's values without its blanks. There must be at least one to learn from."""
    return present(learnable(x, name, kind))


def columns_of(x: Table, kinds: Mapping[str, Kind]) -> dict[str, tuple[Cell, ...]]:
    """These columns of `x`, each of which must have the kind that it had in training."""
    check_table(x)
    return {name: x.cells(name, kind) for name, kind in kinds.items()}


def filled_columns(x: Table, kinds: Mapping[str, Kind]) -> dict[str, tuple[Cell, ...]]:
    """The same as `columns_of`, for columns that may hold no blank."""
    columns = columns_of(x, kinds)
    for name, cells in columns.items():
        check_filled(name, cells, "MostFrequent")
    return columns


def numeric_columns(x: Table, names: Iterable[str]) -> dict[str, tuple[Cell, ...]]:
    """These columns of `x`, which must hold numbers and may hold blanks."""
    return columns_of(x, dict.fromkeys(as_list(names), "number"))


def features(x: Table, names: Iterable[str]) -> dict[str, tuple[float, ...]]:
    """These columns of `x`, which must hold a number in every row."""
    columns = numeric_columns(x, names)
    for name, cells in columns.items():
        try:
            sum(cells)  # it trips over a blank, and is five times quicker than searching for one
        except TypeError:
            check_filled(name, cells, "MeanImputer")
    return columns


def points(x: Table, names: Iterable[str]) -> list[Point]:
    """The same numbers as `features`, but one tuple a row."""
    return list(zip(*features(x, names).values(), strict=True))


def rows_of(columns: Columns) -> Iterator[dict[str, Cell]]:
    """The same cells, as one dict a row."""
    return map(dict, map(zip, repeat(list(columns)), zip(*columns.values(), strict=True)))


def check_filled(name: str, cells: Sequence[Cell], imputer: str) -> None:
    """Refuse a blank, naming the step that would fill it."""
    if None in cells:
        raise BlankError(
            f"column {name!r} is blank in row {cells.index(None) + 1}; "
            f"fill it first, for example with the step {imputer}({name!r})"
        )


def check_new_names(x: Table, made_from: Iterable[tuple[str, str]]) -> None:
    """Refuse to overwrite a column. Each pair is a new column's name and where it comes from."""
    taken = dict.fromkeys(x.names, "a column of the table")
    for name, source in made_from:
        if name in taken:
            raise DataError(f"{name!r} would name both {taken[name]} and {source}; rename one")
        taken[name] = source

"""Chapters 1 and 7: one number for how good predictions are.

Every metric takes the actual labels first and the predictions second.
"""

from collections.abc import Iterable, Sequence
from math import dist, sqrt

from mlbook.stats import deviation, mean
from mlbook.support.cells import Cell, Kind, Label, kind_of, typed_column
from mlbook.support.errors import DataError
from mlbook.support.inputs import classes_of


def accuracy(actual: Sequence[Label], predicted: Sequence[Label]) -> float:
    """The share of predictions that are right: `count_correct` / the number of rows.

    Call `comparable(actual, predicted)` first. It raises if the lists cannot be compared.

    >>> accuracy([1, 0, 1, 1], [1, 0, 0, 1])
    0.75
    """
    actual, predicted = comparable(actual, predicted)
    return count_correct(actual, predicted) / len(actual)


def count_correct(actual: Sequence[Label], predicted: Sequence[Label]) -> int:
    """The number of rows whose prediction equals the actual label.

    >>> count_correct(["cat", "dog", "dog"], ["cat", "cat", "dog"])
    2
    """
    return sum(1 for a, p in zip(actual, predicted, strict=True) if a == p)


def mean_absolute_error(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """MAE, the size of a typical miss: mean(|actual - predicted|).

    >>> mean_absolute_error([10, 20], [11, 13])
    4.0
    """
    actual, predicted = comparable(actual, predicted, "number")
    return mean([abs(a - p) for a, p in zip(actual, predicted, strict=True)])


def root_mean_squared_error(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """RMSE, in which large misses count for more: sqrt(mean((actual - predicted)^2)).

    >>> round(root_mean_squared_error([10, 20], [11, 13]), 9)
    5.0
    """
    actual, predicted = comparable(actual, predicted, "number")
    return dist(actual, predicted) / sqrt(len(actual))


def r2_score(actual: Sequence[float], predicted: Sequence[float]) -> float:
    """R², which is 1 for no error and 0 for always guessing the mean: 1 - (RMSE / deviation)^2.

    Where every actual value is the same, it is 1 for exact predictions and 0 for any others.

    >>> round(r2_score([1, 2, 3], [1, 2, 4]), 9)
    0.5
    """
    error, spread = root_mean_squared_error(actual, predicted), deviation(list(actual))
    if spread == 0:
        return float(error == 0)
    return 1 - (error / spread) * (error / spread)


def comparable(
    actual: Iterable[Label], predicted: Iterable[Label], kind: Kind | None = None
) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """Both lists, checked to be of one kind: the text "1" would silently never equal 1."""
    actual, predicted = paired(actual, predicted)
    kinds = {kind_of(actual), kind_of(predicted)}
    if kinds != {kind or kind_of(actual)}:
        wanted = "both be numbers" if kind else "both be numbers or both be text"
        raise DataError(f"actual ({actual[0]!r}) and predicted ({predicted[0]!r}) must {wanted}")
    maybe_scores = not kind and isinstance(actual[0], int) and isinstance(predicted[0], float)
    if maybe_scores and (fraction := next((p for p in predicted if p % 1), None)):
        raise DataError(f"the prediction {fraction!r} is not a class; pass what predict gives")
    return actual, predicted


def classes_among(labels: set[Label]) -> tuple[Label, ...]:
    """The labels in sorted order. A lone 0 or 1 is taken to be one of the two classes 0 and 1."""
    return classes_of(list(labels | {0, 1} if labels <= {0, 1} else labels))


def paired(
    actual: Iterable[Label], predicted: Iterable[Cell]
) -> tuple[tuple[Cell, ...], tuple[Cell, ...]]:
    """Both lists, checked to be equally long, not empty and without blanks."""
    actual, predicted = typed_column("actual", actual), typed_column("predicted", predicted)
    if len(actual) != len(predicted):
        raise DataError(f"there are {len(actual)} labels but {len(predicted)} predictions")
    if not actual or None in actual or None in predicted:
        raise DataError("a metric needs at least one row, and no blank label or prediction")
    return actual, predicted

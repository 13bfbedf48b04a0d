"""Chapters 1, 2, 7 and 11: what the metrics and splits check before any formula runs."""

from collections.abc import Iterable, Sequence, Sized
from itertools import chain
from typing import Any, TypeAlias

from mlbook.support.cells import Cell, Label, Labels, kind_of, typed_column
from mlbook.support.errors import DataError, some_of
from mlbook.support.inputs import classes_of
from mlbook.support.limits import LARGEST_VALUE
from mlbook.support.settings import check_positive, check_whole

Pairs: TypeAlias = tuple[tuple[Cell, ...], tuple[Cell, ...]]


def paired(actual: Iterable[Label], predicted: Iterable[Cell]) -> Pairs:
    """Both lists, checked to be equally long, not empty and without blanks."""
    actual, predicted = typed_column("actual", actual), typed_column("predicted", predicted)
    if len(actual) != len(predicted):
        raise DataError(f"there are {len(actual)} labels but {len(predicted)} predictions")
    if not actual or None in actual or None in predicted:
        raise DataError("a metric needs at least one row, and no blank label or prediction")
    return actual, predicted


def label_pairs(actual: Iterable[Label], predicted: Iterable[Label], classes: Labels = ()) -> Pairs:
    """Two lists of classes. The text "1" would silently never equal 1, and nor would 0.9."""
    actual, predicted = paired(actual, predicted)
    if kind_of(actual) != kind_of(predicted):
        raise DataError(
            f"actual ({actual[0]!r}) and predicted ({predicted[0]!r}) must both be numbers or "
            "both be text"
        )
    if (fraction := _first_fraction(predicted)) and not _first_fraction([*actual, *classes]):
        raise DataError(
            f"the prediction {fraction!r} is not a class; pass what predict gives, "
            "or list it in classes= if it is one"
        )
    swapped = isinstance(predicted[0], int) and all(0 <= label <= 1 for label in actual)
    if swapped and (fraction := _first_fraction(actual)) and fraction not in classes:
        raise DataError(
            f"the label {fraction!r} is not a class; pass the actual labels first, "
            "and what predict gives second"
        )
    return actual, predicted


def _first_fraction(values: Iterable[Cell]) -> float | None:
    return next((v for v in dict.fromkeys(values) if isinstance(v, float) and v % 1), None)


def number_pairs(actual: Iterable[Label], predicted: Iterable[Cell]) -> Pairs:
    """Two lists of numbers."""
    actual, predicted = paired(actual, predicted)
    if not kind_of(actual) == kind_of(predicted) == "number":
        raise DataError(
            f"actual ({actual[0]!r}) and predicted ({predicted[0]!r}) must both be numbers"
        )
    return actual, predicted


def squarable_pairs(actual: Iterable[Label], predicted: Iterable[Cell]) -> Pairs:
    """Two lists of numbers whose squares neither overflow nor vanish."""
    actual, predicted = number_pairs(actual, predicted)
    size = max(map(abs, actual))
    if max(size, *map(abs, predicted)) > LARGEST_VALUE or 0 < size < 1 / LARGEST_VALUE:
        raise DataError(
            f"numbers past {LARGEST_VALUE:g}, or all under {1 / LARGEST_VALUE:g}, cannot be "
            "squared; use another unit"
        )
    return actual, predicted


def score_pairs(actual: Iterable[Label], scores: Iterable[Cell]) -> Pairs:
    """Labels, and a number for each."""
    actual, scores = paired(actual, scores)
    if kind_of(scores) != "number":
        raise DataError("this metric needs scores, such as those of predict_proba, not labels")
    return actual, scores


def probability_pairs(actual: Iterable[Label], probabilities: Iterable[Cell]) -> Pairs:
    """Labels, and a probability for each."""
    actual, probabilities = score_pairs(actual, probabilities)
    if min(probabilities) < 0 or max(probabilities) > 1:
        raise DataError("this metric needs probabilities, from 0 to 1")
    return actual, probabilities


def known_classes(*lists: Iterable[Label]) -> tuple[Label, ...]:
    """Every label in any of the lists, in sorted order."""
    labels = dict.fromkeys(chain(*lists))
    return classes_of([label for label in typed_column("classes", [*labels]) if label is not None])


def positive_class(classes: Labels, positive: Label = None) -> Label:
    """The class that is named, or else the later of exactly two in sorted order.

    This is the one rule for every metric. A lone class could be either of two, so it is not
    guessed at. Any other label of its kind may be named, since the other class is unknown.

    >>> positive_class(["no", "yes"]), positive_class(["no"], positive="yes")
    ('yes', 'yes')
    """
    if positive is None:
        if len(classes) == 2:
            return classes[1]
        if len(classes) > 2:
            raise DataError("with more than two classes, name the positive one with positive=")
        raise DataError(
            f"every row is {classes[0]!r}, which may or may not be the positive class; "
            "name that with positive=, or both classes with classes="
        )
    may_be_the_other = len(classes) == 1 and kind_of([positive]) == kind_of(classes)
    if positive not in classes and not may_be_the_other:
        raise DataError(f"positive must be one of {some_of(classes)}, not {positive!r}")
    return positive


def are_rows(scores: Sequence[Any]) -> bool:
    """Whether these are the rows of `predict_proba`, rather than one number a row."""
    first = next(iter(scores), None) if isinstance(scores, Sized) else None
    return isinstance(first, Sized) and not isinstance(first, str)


def columns_by_class(
    actual: Labels, rows: Sequence[Sequence[float]], classes: Labels
) -> dict[Label, Sequence[float]]:
    """Each class's column of probabilities. A label that the model never met gets zeros."""
    seen = known_classes(actual, classes)
    names = tuple(classes) or seen
    if set(map(len, rows)) != {len(names)}:
        raise DataError(
            f"each row needs a probability for each of {some_of(names)}; pass the model's classes="
        )
    columns = dict(zip(names, zip(*rows, strict=True), strict=True))
    return {label: columns.get(label, [0.0] * len(rows)) for label in seen}


def positive_scores(
    actual: Labels, scores: Sequence[Any], positive: Label, classes: Labels
) -> Sequence[float]:
    """One score a row: those given or, of the rows of `predict_proba`, the positive class's."""
    if not are_rows(scores):
        return scores
    columns = columns_by_class(actual, scores, classes)
    return columns.get(positive_class([*columns], positive), [0.0] * len(scores))


def check_test_size(n: int, test_size: float) -> None:
    """Require a share that leaves a row on each side."""
    check_whole("the number of rows", n, least=0)
    check_positive("test_size", test_size, most=1)
    if not 0 < round(n * test_size, 9) <= n - 1:
        raise DataError(f"test_size={test_size} of {n} rows leaves one side empty; use more rows")


def check_fold_count(n: int, k: int) -> None:
    """Require at least two folds, and a row for each."""
    check_whole("the number of rows", n, least=0)
    check_whole("the number of folds", k, least=2)
    if n < k:
        raise DataError(f"{k} folds need at least {k} rows, not {n}")

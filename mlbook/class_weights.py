"""Chapter 8: class weights.

When one class is rare, a model can score well by never predicting it. Weights make each of its
rows count for more, so that the model has a reason to find them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from mlbook.support.cells import Label
from mlbook.support.errors import SettingError, some_of
from mlbook.support.settings import check_choice, check_positive

ClassWeight: TypeAlias = str | Mapping[Label, float] | None


def balanced_weights(labels: Sequence[Label]) -> list[float]:
    """Each row's weight, n / (classes * its class's count), so that all classes weigh the same.

    n is the number of rows, and `classes` is the number of different labels.

    >>> balanced_weights([0, 0, 1])
    [0.75, 0.75, 1.5]
    """
    counts = Counter(labels)
    return [len(labels) / (len(counts) * counts[label]) for label in labels]


def check_class_weight(class_weight: ClassWeight) -> None:
    """Require None, "balanced" or a mapping from label to a weight above zero."""
    if isinstance(class_weight, Mapping):
        for label, weight in class_weight.items():
            check_positive(f"the class_weight of {label!r}", weight)
    else:
        check_choice("class_weight, if not a mapping,", class_weight, [None, "balanced"])


def row_weights(labels: Sequence[Label], class_weight: ClassWeight) -> list[float]:
    """Each row's weight under a `class_weight` setting. A class that it leaves out weighs 1."""
    if not isinstance(class_weight, Mapping):
        return balanced_weights(labels) if class_weight else [1.0] * len(labels)
    if unknown := class_weight.keys() - set(labels):
        known = some_of(sorted(set(labels)))
        raise SettingError(
            f"class_weight names {some_of(sorted(unknown, key=repr))}, but the labels are {known}; "
            "correct it, or leave it out"
        )
    return [float(class_weight.get(label, 1)) for label in labels]

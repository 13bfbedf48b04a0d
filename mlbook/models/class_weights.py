"""The `class_weight` setting, as a weight for each row."""

from collections.abc import Mapping
from typing import TypeAlias

from mlbook.algorithms.ch08_preparing import balanced_weights
from mlbook.support.cells import Label, Labels
from mlbook.support.errors import SettingError, some_of
from mlbook.support.settings import check_choice, check_positive

ClassWeight: TypeAlias = str | Mapping[Label, float] | None


def check_class_weight(name: str, class_weight: ClassWeight) -> None:
    """Require None, "balanced" or a mapping from label to a weight above zero."""
    if isinstance(class_weight, Mapping):
        for label, weight in class_weight.items():
            check_positive(f"the {name} of {label!r}", weight)
    else:
        check_choice(f"{name}, if not a mapping,", class_weight, [None, "balanced"])


def row_weights(labels: Labels, class_weight: ClassWeight) -> list[float]:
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

"""The perceptron, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlbook.probabilities import scored_classes
from mlbook.words.linear import tabulate

if TYPE_CHECKING:
    from mlbook.models.linear.perceptron import FittedPerceptron


def describe(model: FittedPerceptron) -> str:
    return (
        f"A perceptron, which made {model.mistakes[-1]} mistakes in the last of "
        f"{len(model.mistakes)} epochs. Its weights:\n"
        + tabulate(model.formulas, scored_classes(model.classes))
    )

"""What chapter 1's models predict, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlbook.support.display import show

if TYPE_CHECKING:
    from mlbook.models.baseline import FittedMajorityClassifier, FittedMeanRegressor
    from mlbook.models.one_rule import FittedOneRuleClassifier


def describe_majority(fitted: FittedMajorityClassifier) -> str:
    return f"Always predicts {show(fitted.label)}, the commonest training label."


def describe_mean(fitted: FittedMeanRegressor) -> str:
    return f"Always predicts {show(fitted.mean)}, the mean training label."


def describe_rule(fitted: FittedOneRuleClassifier) -> str:
    return "\n".join(
        f"if {show(fitted.column)} is {show(value)}, predict {show(label)}"
        for value, label in fitted.rule.items()
    )

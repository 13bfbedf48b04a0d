"""What chapter 1's models predict, in words."""

from __future__ import annotations

import mlbook as ml
from mlbook.support.display import show


def describe_majority(fitted: ml.FittedMajorityClassifier) -> str:
    return f"Always predicts {show(fitted.label)}, the commonest training label."


def describe_mean(fitted: ml.FittedMeanRegressor) -> str:
    return f"Always predicts {show(fitted.mean)}, the mean training label."


def describe_rule(fitted: ml.FittedOneRuleClassifier) -> str:
    return "\n".join(
        f"if {show(fitted.column)} is {show(value)}, predict {show(label)}"
        for value, label in fitted.rule.items()
    )

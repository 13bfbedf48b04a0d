"""Appendix A's four steps, for a table of your own.

The lesson knows its table: the labels are 0 and 1, and one column has blanks. Here the labels may
be any two or more classes, and any column may have blanks.
"""

from typing import NamedTuple

import mlbook as ml
from mlbook.algorithms.ch11_cross_validation import take
from mlbook.support.cells import Labels

from .lesson import DEPTHS, TreePipeline, refit, split_three_ways


class Result(NamedTuple):
    """The chosen depth, the F1 of the tree and of the baseline on the test rows, and the tree."""

    depth: int
    f1: float
    baseline: float
    fitted: ml.FittedPipeline[ml.FittedDecisionTreeClassifier]


def general_pipeline(depth: int) -> TreePipeline:
    """Blank numbers get their column's mean, and blank text its commonest value."""
    steps = ml.MeanImputer(), ml.MostFrequent(), ml.Dummy()
    return ml.Pipeline(steps, ml.DecisionTreeClassifier(max_depth=depth, class_weight="balanced"))


def whole_project(table: ml.Table, label: str) -> Result:
    """Split, prepare, choose a depth, fit again, and test once, to predict the column `label`.

    Rows with no label are left out, and so are columns that are blank in every training row.
    """
    table = table.filter(lambda row: not row.missing(label))
    x, t = table.drop(label), table.column(label)
    parts = split_three_ways(len(x))
    blanks = x.take(parts.train).count_missing()
    x = x.drop([name for name in blanks if blanks[name] == len(parts.train)])
    x_train, t_train = x.take(parts.train), take(t, parts.train)
    x_validation, t_validation = x.take(parts.validation), take(t, parts.validation)
    x_test, t_test = x.take(parts.test), take(t, parts.test)

    def f1(actual: Labels, predicted: Labels) -> float:
        return ml.f1_score(actual, predicted, classes=sorted(set(t)))

    deepest = general_pipeline(max(DEPTHS)).fit(x_train, t_train)
    prepared = deepest.transform(x_validation)

    def validation_f1(depth: int) -> float:
        return f1(t_validation, deepest.model.cut_at(depth).predict(prepared))

    depth = max(DEPTHS, key=validation_f1)

    fitted = refit(general_pipeline(depth), x, t, parts)
    baseline = ml.MajorityClassifier().fit(x_train, t_train).predict(x_test)
    return Result(depth, f1(t_test, fitted.predict(x_test)), f1(t_test, baseline), fitted)

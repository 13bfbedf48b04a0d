"""Chapter 1: the models to beat.

A score means little alone. 61% right sounds fair, until you learn that always giving the same
answer does as well. A baseline ignores the features, or uses just one.

>>> x = Table.from_columns({"Age": [22, 38, 26]})
>>> MajorityClassifier().fit(x, ["no", "yes", "no"]).predict(x)
['no', 'no', 'no']
>>> MeanRegressor().fit(x, [1, 2, 6]).predict(x)
[3.0, 3.0, 3.0]
"""

from collections import Counter

from mlbook.algorithms.ch01_rules import apply_rule, most_frequent, one_rule
from mlbook.base import Fitted, Unfitted
from mlbook.stats import mean
from mlbook.support.cells import Cell, Kind, Label, Labels
from mlbook.support.inputs import check_table, classes_of, filled_columns, labels_for
from mlbook.table import Table


class MajorityClassifier(Unfitted):
    """Always predicts the commonest training label."""

    def fit(self, x: Table, t: Labels | None = None) -> "FittedMajorityClassifier":
        labels = labels_for(x, t)
        classes, counts = classes_of(labels), Counter(labels)
        shares = tuple(counts[label] / len(labels) for label in classes)
        return FittedMajorityClassifier(most_frequent(labels), classes, shares)


class FittedMajorityClassifier(Fitted):
    """The commonest label, and each class's share of the training rows."""

    label: Label
    classes: tuple[Label, ...]
    shares: tuple[float, ...]

    def predict(self, x: Table) -> list[Label]:
        check_table(x)
        return [self.label] * len(x)

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        """For each row, the probability of each of `classes`."""
        return [self.shares for _ in self.predict(x)]

    def describe(self) -> str:
        from mlbook.words import baselines

        return baselines.describe_majority(self)


class MeanRegressor(Unfitted):
    """Always predicts the mean training label."""

    def fit(self, x: Table, t: Labels | None = None) -> "FittedMeanRegressor":
        return FittedMeanRegressor(mean(labels_for(x, t, "number")))


class FittedMeanRegressor(Fitted):
    """The mean training label."""

    mean: float

    def predict(self, x: Table) -> list[float]:
        check_table(x)
        return [self.mean] * len(x)

    def describe(self) -> str:
        from mlbook.words import baselines

        return baselines.describe_mean(self)


class OneRuleClassifier(Unfitted):
    """Predicts from the one column that tells the most. It suits columns with few values."""

    def fit(self, x: Table, t: Labels | None = None) -> "FittedOneRuleClassifier":
        labels = labels_for(x, t)
        name, rule = one_rule(filled_columns(x, {name: x.kind(name) for name in x.names}), labels)
        return FittedOneRuleClassifier(name, x.kind(name), rule, otherwise=most_frequent(labels))


class FittedOneRuleClassifier(Fitted):
    """The label for each value of one column, and the one for any other value."""

    column: str
    kind: Kind
    rule: dict[Cell, Label]
    otherwise: Label

    def predict(self, x: Table) -> list[Label]:
        values = filled_columns(x, {self.column: self.kind})[self.column]
        return apply_rule(self.rule, values, self.otherwise)

    def describe(self) -> str:
        from mlbook.words import baselines

        return baselines.describe_rule(self)

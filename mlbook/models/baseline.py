"""Chapter 1: the models to beat.

A score means little alone. 61% right sounds fair, until you learn that always giving the same
answer does as well. A baseline ignores the features and always predicts one value.

>>> x = Table.from_columns({"Age": [22, 38, 26]})
>>> MajorityClassifier().fit(x, ["no", "yes", "no"]).predict(x)
['no', 'no', 'no']
>>> MeanRegressor().fit(x, [1, 2, 6]).predict(x)
[3.0, 3.0, 3.0]
"""

from collections import Counter

from mlbook.algorithms.ch01_rules import most_frequent
from mlbook.base import Fitted, Unfitted, in_words
from mlbook.stats import mean
from mlbook.support.cells import Label, Labels
from mlbook.support.inputs import check_table, classes_of, labels_for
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

    describe = in_words("baselines.describe_majority")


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

    describe = in_words("baselines.describe_mean")

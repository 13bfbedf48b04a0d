"""Chapter 1: One Rule, as a model.

>>> x = Table.from_columns({"Sex": ["female", "male", "male", "male"]})
>>> OneRuleClassifier().fit(x, [1, 0, 0, 1]).rule
{'female': 1, 'male': 0}
"""

from mlbook.algorithms.ch01_rules import apply_rule, most_frequent, one_rule
from mlbook.base import Fitted, Unfitted, in_words
from mlbook.support.cells import Cell, Kind, Label, Labels
from mlbook.support.inputs import filled_columns, labels_for
from mlbook.table import Table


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

    describe = in_words("baselines.describe_rule")

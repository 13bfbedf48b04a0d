"""Chapter 1: the smallest model that learns.

"Women survive" is a rule that a person wrote. This model finds such a rule by itself: for each
value of one column, it remembers the commonest label. Given several columns, it keeps the one
whose rule gets the most training rows right.

>>> x = Table.from_columns({"Sex": ["female", "male", "male", "male"]})
>>> OneRuleClassifier().fit(x, [1, 0, 0, 1]).rule
{'female': 1, 'male': 0}
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mlbook.evaluation.metrics import accuracy
from mlbook.protocols import Fitted, Unfitted
from mlbook.stats import most_frequent
from mlbook.support.cells import Cell, Kind, Label
from mlbook.support.display import show
from mlbook.support.inputs import check_filled, columns_of, labels_for
from mlbook.table import Table


def learn_rule(values: Sequence[Cell], labels: Sequence[Label]) -> dict[Cell, Label]:
    """For each distinct value, the most frequent label among the rows that have it.

    >>> learn_rule(["a", "b", "a", "a"], [0, 1, 1, 0])
    {'a': 0, 'b': 1}
    """
    seen = defaultdict(list)
    for value, label in zip(values, labels, strict=True):
        seen[value].append(label)
    return {value: most_frequent(group) for value, group in seen.items()}


@dataclass(frozen=True)
class OneRuleClassifier(Unfitted):
    """Predicts from the one column that tells the most. It suits columns with few values."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedOneRuleClassifier":
        labels = labels_for(x, t)
        majority = most_frequent(labels)
        rules = [
            FittedOneRuleClassifier(name, x.kind(name), learn_rule(x.cells(name), labels), majority)
            for name in x.names
        ]
        return max(rules, key=lambda rule: accuracy(labels, rule.predict(x)))


@dataclass(frozen=True)
class FittedOneRuleClassifier(Fitted):
    """The label for each value of one column, and the one for any other value."""

    column: str
    kind: Kind
    rule: dict[Cell, Label]
    otherwise: Label

    def predict(self, x: Table) -> list[Label]:
        values = columns_of(x, {self.column: self.kind})[self.column]
        check_filled(self.column, values, "MostFrequent")
        return [self.rule.get(value, self.otherwise) for value in values]

    def describe(self) -> str:
        return "\n".join(
            f"if {show(self.column)} is {show(value)}, predict {show(label)}"
            for value, label in self.rule.items()
        )

"""Chapter 1: the smallest model that learns.

"Women survive" is a rule that a person wrote. This model finds such a rule by itself: for each
value of one column, it remembers the commonest label. Given several columns, it keeps the one
whose rule gets the most training rows right.

>>> x = Table.from_columns({"Sex": ["female", "male", "male", "male"]})
>>> OneRuleClassifier().fit(x, [1, 0, 0, 1]).rule
{'female': 1, 'male': 0}
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from mlbook.algorithms.ch01_rules import count_correct, most_frequent
from mlbook.base import Fitted, Unfitted
from mlbook.support.cells import Cell, Kind, Label
from mlbook.support.display import show
from mlbook.support.inputs import filled_columns, labels_for
from mlbook.table import Table


def learn_rule(values: Sequence[Cell], labels: Sequence[Label]) -> dict[Cell, Label]:
    """For each distinct value, the `most_frequent` label among the rows that have it.

    Row i has the value `values[i]` and the label `labels[i]`.

    >>> learn_rule(["a", "b", "a", "a"], [0, 1, 1, 0])
    {'a': 0, 'b': 1}
    """
    seen = defaultdict(list)
    for value, label in zip(values, labels, strict=True):
        seen[value].append(label)
    return {value: most_frequent(group) for value, group in seen.items()}


def apply_rule(rule: Mapping[Cell, Label], values: Sequence[Cell], otherwise: Label) -> list[Label]:
    """For each value, the label that the rule gives it, or `otherwise` if the rule has none.

    >>> apply_rule({"a": 0, "b": 1}, ["b", "z", "a"], otherwise=9)
    [1, 9, 0]
    """
    return [rule.get(value, otherwise) for value in values]


def best_column(columns: Mapping[str, Sequence[Cell]], labels: Sequence[Label]) -> str:
    """The name of the column whose rule is right most often. A tie goes to the earlier column.

    For each column, `learn_rule`, then `apply_rule` to the same values, then `count_correct`.

    >>> best_column({"deck": ["a", "a"], "sex": ["f", "m"]}, [1, 0])
    'sex'
    """

    def rows_right(name: str) -> int:
        rule = learn_rule(columns[name], labels)
        return count_correct(labels, apply_rule(rule, columns[name], otherwise=None))

    return max(columns, key=rows_right)


class OneRuleClassifier(Unfitted):
    """Predicts from the one column that tells the most. It suits columns with few values."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedOneRuleClassifier":
        labels = labels_for(x, t)
        name = best_column(filled_columns(x, {name: x.kind(name) for name in x.names}), labels)
        rule = learn_rule(x.cells(name), labels)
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
        return "\n".join(
            f"if {show(self.column)} is {show(value)}, predict {show(label)}"
            for value, label in self.rule.items()
        )

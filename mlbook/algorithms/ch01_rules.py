"""Chapter 1: scoring predictions, and the smallest model that learns.

A label is what we want to predict for a row, and a model is a rule that predicts it. "Women
survive" is a rule that a person wrote. The method called One Rule finds such a rule by itself: for
each value of a column it remembers the commonest label, and it keeps the column that does best.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any


def count_correct(actual: Sequence[Any], predicted: Sequence[Any]) -> int:
    """The number of rows whose prediction equals the actual label.

    >>> count_correct(["cat", "dog", "dog"], ["cat", "cat", "dog"])
    2
    """
    return sum(1 for a, p in zip(actual, predicted) if a == p)


def accuracy(actual: Sequence[Any], predicted: Sequence[Any]) -> float:
    """The share of the predictions that are right.

    >>> accuracy([1, 0, 1, 1], [1, 0, 0, 1])
    0.75
    """
    return count_correct(actual, predicted) / len(actual)


def most_frequent(values: Sequence[Any]) -> Any:
    """The commonest value. A tie goes to the value seen first.

    Always predicting the commonest label is the baseline: the score that any model has to beat.

    >>> most_frequent(["S", "C", "C", "S"])
    'S'
    """
    counts = Counter(values)
    return max(counts, key=lambda value: counts[value])


def learn_rule(values: Sequence[Any], labels: Sequence[Any]) -> dict[Any, Any]:
    """For each different value of a column, the commonest label among the rows that have it.

    A tie goes to the label seen first in those rows.

    >>> learn_rule(["male", "female", "male", "male"], labels=[0, 1, 1, 0])
    {'male': 0, 'female': 1}
    """
    seen = defaultdict(list)
    for value, label in zip(values, labels):
        seen[value].append(label)
    return {value: most_frequent(group) for value, group in seen.items()}


def apply_rule(rule: Mapping[Any, Any], values: Sequence[Any], otherwise: Any) -> list[Any]:
    """For each value, the label that the rule gives it, or `otherwise` if the rule has none.

    >>> apply_rule({"male": 0, "female": 1}, ["female", "unknown", "male"], otherwise=0)
    [1, 0, 0]
    """
    return [rule.get(value, otherwise) for value in values]


def one_rule(
    columns: Mapping[str, Sequence[Any]], labels: Sequence[Any]
) -> tuple[str, dict[Any, Any]]:
    """The name of the column whose rule is the most accurate, and that rule. The first wins a tie.

    >>> one_rule({"Deck": ["A", "A"], "Sex": ["female", "male"]}, labels=[1, 0])
    ('Sex', {'female': 1, 'male': 0})
    """
    rules = {name: learn_rule(values, labels) for name, values in columns.items()}

    def score(name: str) -> float:
        return accuracy(labels, apply_rule(rules[name], columns[name], otherwise=None))

    best = max(rules, key=score)
    return best, rules[best]

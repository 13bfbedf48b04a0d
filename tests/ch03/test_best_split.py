"""The best split, defined the slow and obvious way. The tree's fast search must agree with it."""

import random
from fractions import Fraction
from itertools import pairwise

import pytest

from mlbook import DecisionTreeClassifier, Node, Split
from tests.helpers import random_table, table


def obvious_best_split(x, t, weights, least=1):
    """Try every cut of every column, and keep the first that leaves the least impurity."""
    best, lowest = None, None
    for name in x.names:
        column = x.column(name)
        for low, high in pairwise(sorted(set(column))):
            threshold = low / 2 + high / 2
            left = [label for label, value in zip(t, column, strict=True) if value <= threshold]
            right = [label for label, value in zip(t, column, strict=True) if value > threshold]
            impurity = weight_times_gini(left, weights) + weight_times_gini(right, weights)
            if min(len(left), len(right)) >= least and (best is None or impurity < lowest):
                best, lowest = Split(name, threshold), impurity
    return best


def weight_times_gini(labels, weights):
    totals = [labels.count(label) * weights[label] for label in set(labels)]
    return sum(totals) * (1 - sum(Fraction(total, sum(totals)) ** 2 for total in totals))


def first_split(x, t, **settings):
    root = DecisionTreeClassifier(max_depth=1, **settings).fit(x, t).tree.nodes[0]
    return root.split if isinstance(root, Node) else None


def test_a_cut_lies_midway_between_neighbours():
    assert first_split(table(a=[1, 2, 4]), [0, 0, 1]) == Split("a", 3)


def test_the_column_that_separates_the_labels_wins():
    assert first_split(table(a=[1, 2, 1, 2], b=[1, 1, 2, 2]), [0, 0, 1, 1]) == Split("b", 1.5)


def test_of_equal_scores_the_earlier_column_wins():
    assert first_split(table(z=[1, 2, 3], a=[1, 2, 3]), [0, 1, 1]).column == "z"


def test_of_equal_scores_the_lower_threshold_wins():
    assert first_split(table(a=[1, 2, 3]), [0, 1, 0]) == Split("a", 1.5)


def test_equal_values_are_never_parted():
    assert first_split(table(a=[1, 1, 1]), [0, 1, 1]) is None


@pytest.mark.parametrize("seed", range(150))
def test_the_sweep_finds_what_the_obvious_search_finds(seed):
    rng = random.Random(seed)
    x = random_table(seed, rng.randint(4, 25), 3, levels=rng.choice([2, 3, 6, None]))
    t = [0, 1, *rng.choices(range(rng.randint(2, 4)), k=len(x) - 2)]
    weights = {label: rng.choice([1, 1, 2, 7]) for label in sorted(set(t))}
    least = rng.choice([1, 1, 3])
    found = first_split(x, t, class_weight=weights, min_samples_leaf=least)
    assert found == obvious_best_split(x, t, weights, least)


@pytest.mark.parametrize("seed", range(8))
def test_skipping_hopeless_cuts_never_skips_the_best(seed):
    x = random_table(seed, 150, 3)
    t = [round(a + b / 2) % 4 for a, b in zip(x.column("c1"), x.column("c2"), strict=True)]
    weights = {0: 1, 1: 1 + seed, 2: 3, 3: 1}
    assert first_split(x, t, class_weight=weights) == obvious_best_split(x, t, weights)

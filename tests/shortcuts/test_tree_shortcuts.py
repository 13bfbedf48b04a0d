"""The trees' shortcuts change no answer."""

import random

import pytest

from mlbook import DecisionTreeClassifier, DecisionTreeRegressor
from mlbook.models.trees.growing import grow_tree
from mlbook.models.trees.impurity import ClassGroup, Training
from mlbook.models.trees.nodes import walk
from mlbook.shortcuts.tree_columns import ColumnIndex
from mlbook.shortcuts.tree_routing import leaves_reached
from tests.helpers import random_table, table


def mixed_table(rng, n):
    """Columns of many values, of few, of two with either the rarer, and of one."""
    return table(
        many=[round(rng.gauss(0, 1), 2) for _ in range(n)],
        rare_ones=rng.choices([0, 1], [5, 1], k=n),
        few=rng.choices(range(4), k=n),
        rare_zeros=rng.choices([0, 1], [1, 3], k=n),
        same=[7] * n,
        more=rng.choices(range(12), k=n),
    )


@pytest.mark.parametrize("kind", ["gini", "entropy", "variance"])
@pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(s, marks=pytest.mark.slow) for s in range(12, 100))]
)
def test_ruling_out_cuts_grows_the_tree_that_scoring_every_cut_grows(kind, seed):
    rng = random.Random(seed)
    n, classes, least = rng.choice([8, 30, 70]), 2 + seed % 3, rng.choice([1, 1, 3])
    x = mixed_table(rng, n)
    t = [*range(classes), *(round(v + rng.random()) % classes for v in x["many"][classes:])]
    if kind == "variance":
        model = DecisionTreeRegressor(min_samples_leaf=least)
        t = [label + rng.choice([0, 0.1]) for label in t]
    else:
        weights = rng.choice([None, "balanced", {0: 0.3, 1: 70}])
        model = DecisionTreeClassifier(criterion=kind, class_weight=weights, min_samples_leaf=least)
    problem = model.problem(x, t)
    counts = rng.choice([None, [1, *rng.choices([0, 1, 2, 3], k=n - 1)]])
    quick, plain = problem.root(counts), problem.root(counts)
    assert quick.training.shortcut
    plain.training.shortcut = None
    assert grow_tree(quick, None, problem.varying_columns) == grow_tree(plain)


@pytest.mark.parametrize("classes", [3, 40])
@pytest.mark.parametrize("class_weight", [None, "balanced", {0: 1e6 / 3}])
def test_neither_many_classes_nor_heavy_rows_change_the_tree(classes, class_weight):
    rng = random.Random(0)
    x, t = mixed_table(rng, 60), [*range(classes), *rng.choices(range(classes), k=60 - classes)]
    problem = DecisionTreeClassifier(class_weight=class_weight).problem(x, t)
    quick, plain = problem.root(), problem.root()
    plain.training.shortcut = None
    assert grow_tree(quick, 6, problem.varying_columns) == grow_tree(plain, 6)


def test_the_varying_columns_are_those_with_more_than_one_value_in_the_group():
    rng = random.Random(0)
    x = mixed_table(rng, 600).with_columns({"mostly_0": [0] * 300 + list(range(300))})
    columns = {name: x[name] for name in x.names}
    index, training = ColumnIndex(columns), Training(columns, [0] * 600)
    for rows in [[0, 599, 1], *(rng.sample(range(600), rng.randint(1, 5)) for _ in range(100))]:
        varying = [name for name in columns if len({columns[name][row] for row in rows}) > 1]
        assert index.varying(ClassGroup(training, rows)) == varying


def test_many_rows_at_once_reach_the_leaves_that_each_would_walk_to():
    tree = DecisionTreeClassifier().fit(random_table(0, 200, 3, levels=8), [0, 1, 2, 1] * 50).tree
    x = random_table(1, 200, 3, levels=8)
    columns = {name: x[name] for name in x.names}
    columns["c0"] = [value + 0.5 for value in columns["c0"]]  # right on the thresholds
    walked = [walk(tree.nodes, columns, row) for row in range(200)]
    assert leaves_reached(tree, columns, range(200)) == walked


def test_a_dummy_column_is_not_copied():
    dummy = (0, 1, 0)
    assert ColumnIndex({"dummy": dummy, "a": (1, 2, 3)}).columns["dummy"] is dummy

"""A forest's quick steps, held to the plain ones."""

import pytest

import mlbook as ml
from mlbook.algorithms import ch10_forest_breiman as plain
from mlbook.algorithms.ch03_tree import walk
from mlbook.fast import forests
from mlbook.rng import Random
from mlbook.support.inputs import rows_of
from tests.helpers import random_table


@pytest.mark.parametrize("n", [1, 2, 3, 64, 65, 500])
def test_a_bag_is_the_same_and_leaves_the_stream_at_the_same_place(n):
    quick, slow = Random(n), Random(n)
    assert forests.bag_counts(n, quick) == plain.bag_counts(n, slow)
    assert quick.random() == slow.random()


@pytest.mark.parametrize("width", [0, 1, 2, 4, 5, 33])
@pytest.mark.parametrize("wanted", [1, 3, 4, 40])
def test_the_same_columns_are_drawn_and_leave_the_stream_at_the_same_place(width, wanted):
    names, quick, slow = [f"c{j}" for j in range(width)], Random(width), Random(width)
    assert forests.draw_columns(names, wanted, quick) == plain.draw_columns(names, wanted, slow)
    assert quick.random() == slow.random()


@pytest.mark.parametrize("seed", range(5))
def test_rows_walked_together_reach_the_leaves_that_they_would_alone(seed):
    x = random_table(seed, 60, 3)
    root = ml.DecisionTreeRegressor().fit(x.head(40), range(40)).tree.root
    columns = {name: x.cells(name) for name in x.names}
    alone = [(i, walk(root, row)) for i, row in enumerate(rows_of(columns))]
    assert list(forests.walk_together(root, columns, list(range(30, 60))).items()) == alone[30:]


def test_rows_in_blocks_reach_each_trees_leaf_in_order(monkeypatch):
    monkeypatch.setattr(forests, "BLOCK", 7)
    x = random_table(0, 30, 3)
    roots = [tree.root for tree in ml.RandomForestRegressor(n_estimators=3).fit(x, range(30)).trees]
    columns = {name: x.cells(name) for name in x.names}
    alone = [[walk(root, row) for root in roots] for row in rows_of(columns)]
    assert list(forests.leaves_of_rows(roots, columns, 30)) == alone

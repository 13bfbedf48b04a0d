from itertools import pairwise
from statistics import pvariance

import pytest

from mlbook import DecisionTreeRegressor
from tests.helpers import random_table, table


def test_a_leaf_predicts_its_mean():
    fitted = DecisionTreeRegressor(max_depth=1).fit(table(a=[1, 2, 3, 4]), [1, 3, 10, 14])
    assert fitted.predict(table(a=[0, 9])) == [2, 12]


def test_the_gain_is_the_variance_removed():
    fitted = DecisionTreeRegressor(max_depth=1).fit(table(a=[1, 2, 3, 4]), [1, 3, 10, 14])
    assert fitted.tree.nodes[0].gain == 27.5 - (1 + 4) / 2


def test_equal_labels_need_no_split():
    assert DecisionTreeRegressor().fit(table(a=[1, 2, 3]), [0.1] * 3).tree.text() == "0.1 (3 rows)"


def test_a_huge_offset_does_not_hide_the_best_cut():
    t = [1e12 + n for n in (0, 0, 0, 1)]
    fitted = DecisionTreeRegressor(max_depth=1).fit(table(a=[1, 2, 3, 4]), t)
    assert fitted.tree.nodes[0].split.threshold == 3.5


@pytest.mark.parametrize("seed", range(20))
def test_the_sweep_leaves_the_least_squared_error_of_any_cut(seed):
    x, t = random_table(seed, 20, 3, levels=2 + seed % 5), random_table(~seed, 20, 1).column("c0")

    def error(name, threshold):
        goes_left = [value <= threshold for value in x.column(name)]
        sides = [
            [y for y, left in zip(t, goes_left, strict=True) if left == side] for side in (0, 1)
        ]
        return sum(len(side) * pvariance(side) for side in sides)

    cuts = [(name, low) for name in x.names for low, _ in pairwise(sorted(set(x.column(name))))]
    split = DecisionTreeRegressor(max_depth=1).fit(x, t).tree.nodes[0].split
    assert error(split.column, split.threshold) == pytest.approx(min(error(*cut) for cut in cuts))

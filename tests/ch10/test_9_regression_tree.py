"""Let the same tree predict a number."""

from mlbook import DecisionTreeRegressor
from mlbook.algorithms.ch10_regression_tree import split_gain
from tests.helpers import table


def test_sides_with_equal_means_gain_nothing():
    assert split_gain(1, 3, 2, 3 + 3) == 0


def test_a_split_gains_the_squared_error_that_it_removes():
    assert split_gain(1, 1, 1, 5) == (1 - 3) ** 2 + (5 - 3) ** 2


def test_a_leaf_predicts_its_mean():
    fitted = DecisionTreeRegressor(max_depth=1).fit(table(a=[1, 2, 3, 4]), [1, 3, 10, 14])
    assert fitted.predict(table(a=[0, 9])) == [2, 12]


def test_the_gain_is_the_variance_removed():
    fitted = DecisionTreeRegressor(max_depth=1).fit(table(a=[1, 2, 3, 4]), [1, 3, 10, 14])
    assert fitted.tree.nodes[0].split.gain == 27.5 - (1 + 4) / 2

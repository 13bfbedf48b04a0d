"""Let the same tree predict a number."""

from mlbook import DecisionTreeRegressor
from mlbook.models.trees.impurity import variance
from tests.helpers import table


def test_equal_numbers_have_no_variance():
    assert variance([2, 3 + 3, 9 + 9]) == 0


def test_the_variance_is_the_mean_squared_distance_from_the_mean():
    assert variance([2, 1 + 5, 1 + 25]) == 4


def test_a_leaf_predicts_its_mean():
    fitted = DecisionTreeRegressor(max_depth=1).fit(table(a=[1, 2, 3, 4]), [1, 3, 10, 14])
    assert fitted.predict(table(a=[0, 9])) == [2, 12]


def test_the_gain_is_the_variance_removed():
    fitted = DecisionTreeRegressor(max_depth=1).fit(table(a=[1, 2, 3, 4]), [1, 3, 10, 14])
    assert fitted.tree.nodes[0].gain == 27.5 - (1 + 4) / 2

"""Compare the accuracy of trees of each depth (3.11)."""

from mlbook import DecisionTreeClassifier, accuracy
from tests.helpers import table


def test_the_top_of_a_deep_tree_is_the_shallower_tree():
    x, t = table(a=[1, 2, 3, 4]), ["x", "y", "x", "y"]
    deep = DecisionTreeClassifier().fit(x, t)
    assert deep.cut_at(1) == DecisionTreeClassifier(max_depth=1).fit(x, t)


def test_a_deeper_tree_fits_its_training_rows_at_least_as_well():
    x, t = table(a=[1, 2, 3, 4]), ["x", "y", "x", "y"]
    deep = DecisionTreeClassifier().fit(x, t)
    scores = [accuracy(t, deep.cut_at(depth).predict(x)) for depth in (0, 1, 2, 3)]
    assert scores == [0.5, 0.75, 0.75, 1]

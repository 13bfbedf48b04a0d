"""Compare the accuracy of trees of each depth (3.11)."""

from mlbook import DecisionTreeClassifier, accuracy
from tests.helpers import table


def test_a_deeper_tree_fits_its_training_rows_at_least_as_well():
    x, t = table(a=[1, 2, 3, 4]), ["x", "y", "x", "y"]
    trees = [DecisionTreeClassifier(max_depth=depth).fit(x, t) for depth in (0, 1, 2, 3)]
    scores = [accuracy(t, tree.predict(x)) for tree in trees]
    assert scores == [0.5, 0.75, 0.75, 1]

"""Print the tree (3.9)."""

from mlbook import DecisionTreeClassifier
from tests.helpers import table


def test_a_leaf_shows_its_answer_its_rows_and_how_sure_it_is():
    fitted = DecisionTreeClassifier().fit(table(a=[1, 1, 1, 1]), ["x", "y", "y", "y"])
    assert fitted.tree.text() == "y (4 rows, 75%)"


def test_what_follows_from_each_answer_is_indented_below_it():
    fitted = DecisionTreeClassifier().fit(table(a=[1, 2, 3]), ["x", "y", "y"])
    assert fitted.tree.text().splitlines() == [
        "a <= 1.5",
        "  x (1 row, 100%)",
        "a > 1.5",
        "  y (2 rows, 100%)",
    ]

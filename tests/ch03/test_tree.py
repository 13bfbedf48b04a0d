import pytest

from mlbook import (
    DataError,
    DecisionTreeClassifier,
    Leaf,
    Node,
    SettingError,
    Split,
    Tree,
    gini,
    load_model,
    save_model,
)
from mlbook.models.trees.growing import partition
from mlbook.models.trees.nodes import midpoint, walk
from mlbook.support.inputs import features
from tests.helpers import random_table, table

XOR = table(a=[0, 0, 1, 1], b=[0, 1, 0, 1]), [0, 1, 1, 0]


def fit(x, t, **settings):
    return DecisionTreeClassifier(**settings).fit(x, t)


def test_labels_that_are_all_alike_have_no_impurity():
    assert gini(["a", "a"]) == 0


def test_two_classes_half_and_half_have_an_impurity_of_a_half():
    assert gini(["a", "b"]) == 0.5


def test_more_classes_can_be_more_impure():
    assert gini(["a", "b", "c", "c"]) == 0.625


def test_a_threshold_lies_halfway():
    assert midpoint(1, 4) == 2.5


def test_a_value_at_the_threshold_goes_left():
    assert partition([2, 1, 0], [1, 3, 2], threshold=2) == ([2, 0], [1])


def test_a_row_walks_from_the_root_to_its_leaf():
    nodes = [Node(Split("a", 2), 1, 2, 0), Leaf("low", 1), Node(Split("a", 5), 3, 4, 0)]
    nodes += [Leaf("middle", 1), Leaf("high", 1)]
    reached = [walk(nodes, {"a": [2, 5, 6]}, row).value for row in range(3)]
    assert reached == ["low", "middle", "high"]


def test_one_class_gives_one_leaf():
    assert fit(table(a=[1, 2]), ["x", "x"]).tree.nodes == (Leaf("x", 2, (1.0,)),)


def test_equal_rows_with_different_labels_share_a_leaf():
    assert fit(table(a=[1, 1]), [0, 1]).predict_proba(table(a=[1])) == [(0.5, 0.5)]


def test_a_tied_leaf_takes_the_label_seen_first():
    assert fit(table(a=[1, 1]), [1, 0]).predict(table(a=[1])) == [1]


def test_a_split_that_gains_nothing_is_still_taken():
    assert fit(*XOR).predict(XOR[0]) == XOR[1]


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_growth_stops_at_max_depth(depth):
    assert fit(*XOR, max_depth=depth).tree.depth == depth


def test_no_leaf_is_smaller_than_min_samples_leaf():
    fitted = fit(random_table(0, 100, 3), [0, 1, 2, 1] * 25, min_samples_leaf=7)
    assert min(leaf.rows for leaf in fitted.tree.leaves) == 7


def test_probabilities_follow_the_sorted_classes():
    fitted = fit(table(a=[1, 1, 1, 1]), ["c", "a", "c", "b"])
    assert fitted.classes == ("a", "b", "c")
    assert fitted.predict_proba(table(a=[1])) == [(0.25, 0.25, 0.5)]


def test_importance_is_the_share_of_impurity_removed():
    # Rows * Gini is 2.5 at the root. Column a removes 1.5 of that, and b the other 1.
    fitted = fit(table(a=[0, 0, 1, 1], b=[0, 1, 0, 1], c=[0] * 4), ["x", "x", "y", "z"])
    assert fitted.importances == pytest.approx({"a": 0.6, "b": 0.4, "c": 0})


def test_a_tree_reads_as_text():
    assert fit(table(a=[1, 2, 3]), ["x", "y", "y"]).tree.text().splitlines() == [
        "a <= 1.5",
        "  x (1 row, 100%)",
        "a > 1.5",
        "  y (2 rows, 100%)",
    ]


def test_many_rows_at_once_reach_the_leaves_that_each_would_walk_to():
    fitted = fit(random_table(0, 200, 3, levels=8), [0, 1, 2, 1] * 50)
    x = random_table(1, 200, 3, levels=8)
    x = x.with_columns({"c0": [value + 0.5 for value in x.column("c0")]})  # right on the thresholds
    walked = [walk(fitted.tree.nodes, features(x, x.names), row) for row in range(len(x))]
    assert fitted.leaves(x) == walked


@pytest.mark.parametrize("values", [[1 + 2**-52, 1 + 2**-51], [1e308, 1.5e308], [2**60, 2**60 + 1]])
def test_a_threshold_parts_even_the_closest_and_largest_numbers(values):
    assert fit(table(a=values), [0, 1]).predict(table(a=values)) == [0, 1]


def test_a_very_deep_tree_meets_no_recursion_limit(tmp_path):
    x, t = table(a=range(3000)), [0, 1] * 1500
    fitted = fit(x, t)
    save_model(fitted, tmp_path / "deep.pkl")
    assert load_model(tmp_path / "deep.pkl") == fitted
    assert fitted.predict(x) == t
    assert "[depth 2999]" in fitted.tree.text()


def test_a_tree_cannot_loop():
    with pytest.raises(DataError, match="children must come after"):
        Tree((Node(Split("a", 1), 0, 1, 0), Leaf(0, 1)))


def test_measurements_are_not_classes():
    with pytest.raises(DataError, match="use a regressor"):
        fit(table(a=range(30)), [n / 7 for n in range(30)])


@pytest.mark.parametrize(
    "settings", [{"max_depth": -1}, {"max_depth": 2.5}, {"min_samples_leaf": 0}]
)
def test_bad_settings_are_refused_at_once(settings):
    with pytest.raises(SettingError, match=next(iter(settings))):
        DecisionTreeClassifier(**settings)

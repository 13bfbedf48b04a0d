import pytest

from mlbook import DecisionTreeClassifier, SettingError, balanced_weights, weighted_gini
from mlbook.models.trees.impurity import class_totals
from tests.helpers import random_table, table


def test_a_class_weighs_the_sum_of_its_rows():
    assert list(class_totals(["b", "a", "b"], [1, 5, 2]).items()) == [("b", 3), ("a", 5)]


def test_equal_weights_give_the_plain_gini():
    assert weighted_gini([0, 1], [1, 1]) == 0.5


def test_a_heavier_row_makes_the_group_purer():
    assert weighted_gini([0, 1], [3, 1]) == 0.375


def test_balanced_is_n_over_classes_times_the_class_count():
    assert balanced_weights([0, 0, 0, 1]) == pytest.approx([2 / 3, 2 / 3, 2 / 3, 2])


def test_weights_can_change_a_leafs_answer():
    x, t = table(a=[1, 1, 1]), [0, 0, 1]
    fitted = DecisionTreeClassifier(class_weight={1: 6}).fit(x, t)
    assert fitted.predict(x) == [1, 1, 1]
    assert fitted.predict_proba(x)[0] == (0.25, 0.75)


def test_a_nodes_gain_is_in_weighted_gini():
    fitted = DecisionTreeClassifier(class_weight={0: 3}).fit(table(a=[1, 2]), [0, 1])
    assert fitted.tree.nodes[0].gain == 0.375


def test_weights_in_proportion_give_the_same_tree():
    x, t = random_table(0, 90, 3, levels=4), [0, 1, 2] * 30
    weights = {0: 0.3, 1: 1.7, 2: 1.0}
    smaller = {label: weight * 0.01 for label, weight in weights.items()}
    assert DecisionTreeClassifier(class_weight=weights).fit(x, t) == DecisionTreeClassifier(
        class_weight=smaller
    ).fit(x, t)


@pytest.mark.parametrize("class_weight", ["heavy", 2, {0: 0}, {0: -1}, {0: "1"}, {"1": 2}])
def test_an_unknown_class_weight_is_an_error(class_weight):
    with pytest.raises(SettingError, match="class_weight"):
        DecisionTreeClassifier(class_weight=class_weight).fit(table(a=[1, 2]), [0, 1])

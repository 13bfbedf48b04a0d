"""Grow the tree on weighted rows (8.9)."""

import pytest

from mlbook import DecisionTreeClassifier, SettingError
from tests.helpers import table


def test_weights_can_change_a_leafs_answer():
    x, t = table(a=[1, 1, 1]), [0, 0, 1]
    fitted = DecisionTreeClassifier(class_weight={1: 6}).fit(x, t)
    assert fitted.predict(x) == [1, 1, 1]
    assert fitted.predict_proba(x)[0] == (0.25, 0.75)


def test_weights_can_change_the_best_split():
    x, t = table(a=[1, 2, 3]), ["x", "y", "z"]
    assert DecisionTreeClassifier().fit(x, t).tree.nodes[0].split.threshold == 1.5
    weighted = DecisionTreeClassifier(class_weight={"z": 3}).fit(x, t)
    assert weighted.tree.nodes[0].split.threshold == 2.5


def test_a_nodes_gain_is_in_weighted_gini():
    fitted = DecisionTreeClassifier(class_weight={0: 3}).fit(table(a=[1, 2]), [0, 1])
    assert fitted.tree.nodes[0].split.gain == 0.375


def test_balanced_classes_tie_and_the_label_seen_first_wins_despite_rounding():
    x, model = table(a=[1] * 17), DecisionTreeClassifier(class_weight="balanced")
    assert model.fit(x, [0] * 10 + [1] * 7).predict(x)[0] == 0
    assert model.fit(x, [1] * 7 + [0] * 10).predict(x)[0] == 1


def test_an_unknown_class_weight_is_an_error():
    with pytest.raises(SettingError, match="class_weight"):
        DecisionTreeClassifier(class_weight="heavy")

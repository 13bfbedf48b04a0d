"""Find the commonest label, the baseline that any rule must beat."""

from mlbook import MajorityClassifier
from mlbook.algorithms.ch01_rules import most_frequent
from tests.helpers import table


def test_a_lone_value_is_the_most_frequent():
    assert most_frequent(["cat"]) == "cat"


def test_the_value_that_comes_most_often_wins():
    assert most_frequent([0, 1, 1, 2]) == 1


def test_of_equally_frequent_values_the_first_seen_wins():
    assert most_frequent(["b", "a", "c", "c", "a", "b"]) == "b"


def test_the_baseline_ignores_the_features():
    fitted = MajorityClassifier().fit(table(a=[1, 2, 3, 4]), ["n", "y", "y", "y"])
    assert fitted.predict(table(a=[1])) == ["y"]
    assert fitted.predict_proba(table(a=[1])) == [(0.25, 0.75)]

"""Find the commonest label, the baseline that any rule must beat."""

from mlbook.algorithms.ch01_rules import most_frequent


def test_a_lone_value_is_the_most_frequent():
    assert most_frequent(["cat"]) == "cat"


def test_the_value_that_comes_most_often_wins():
    assert most_frequent([0, 1, 1, 2]) == 1


def test_of_equally_frequent_values_the_first_seen_wins():
    assert most_frequent(["b", "a", "c", "c", "a", "b"]) == "b"


def test_the_values_stay_in_their_order():
    values = [2, 1, 2]
    assert most_frequent(values) == 2
    assert values == [2, 1, 2]


def test_a_tie_goes_to_the_value_seen_first_and_not_to_the_first_to_get_there():
    assert most_frequent(["a", "b", "c", "c", "b"]) == "b"

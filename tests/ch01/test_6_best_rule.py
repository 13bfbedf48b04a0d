"""Keep the column whose rule is right most often."""

from mlbook.algorithms.ch01_rules import one_rule


def test_a_lone_column_is_the_best_and_comes_with_its_rule():
    name, rule = one_rule({"sex": ["f", "m"]}, [1, 0])
    assert (name, rule) == ("sex", {"f": 1, "m": 0})


def test_the_column_that_is_right_most_often_is_kept():
    columns = {"deck": ["a", "a", "b", "b"], "class": [1, 3, 1, 3], "port": ["C", "S", "S", "S"]}
    name, rule = one_rule(columns, [1, 0, 1, 0])
    assert (name, rule) == ("class", {1: 1, 3: 0})


def test_of_equally_good_columns_the_first_is_kept():
    name, _ = one_rule({"b": [1, 2], "a": [1, 2], "c": [1, 2]}, [1, 0])
    assert name == "b"


def test_the_columns_and_labels_are_left_alone():
    columns, labels = {"b": [2, 2], "a": [2, 1]}, [1, 0]
    one_rule(columns, labels)
    assert (columns, labels) == ({"b": [2, 2], "a": [2, 1]}, [1, 0])


def test_one_more_row_right_in_a_thousand_is_enough_to_win():
    labels = [0] * 999 + [1]
    assert one_rule({"Deck": ["A"] * 1000, "Sex": labels}, labels)[0] == "Sex"

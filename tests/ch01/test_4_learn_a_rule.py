"""Learn a rule from one column."""

from mlbook.algorithms.ch01_rules import learn_rule


def test_one_row_gives_its_value_its_label():
    assert learn_rule(["female"], [1]) == {"female": 1}


def test_each_value_gets_a_label_of_its_own():
    assert learn_rule(["female", "male"], [1, 0]) == {"female": 1, "male": 0}


def test_a_value_gets_its_most_frequent_label():
    assert learn_rule(["male"] * 5, [1, 0, 0, 0, 1]) == {"male": 0}


def test_each_value_looks_only_at_its_own_rows_and_a_tie_goes_to_the_first_of_them():
    assert learn_rule(["female", "male", "male"], [0, 1, 0]) == {"female": 0, "male": 1}


def test_the_values_and_labels_are_left_alone():
    values, labels = ["male", "female"], [1, 0]
    learn_rule(values, labels)
    assert (values, labels) == (["male", "female"], [1, 0])

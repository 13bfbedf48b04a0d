"""Predict with a rule (1.6)."""

from mlbook.algorithms.ch01_rules import apply_rule


def test_a_value_gets_the_rules_label():
    assert apply_rule({"female": 1}, ["female"], otherwise=0) == [1]


def test_each_row_gets_the_label_of_its_own_value():
    assert apply_rule({"female": 1, "male": 0}, ["male", "female"], otherwise=0) == [0, 1]


def test_a_value_that_the_rule_does_not_know_gets_the_other_label():
    assert apply_rule({20: "yes"}, [30, 20], otherwise="no") == ["no", "yes"]


def test_predicting_changes_neither_the_rule_nor_the_values():
    rule, values = {20: "yes"}, [30, 20]
    apply_rule(rule, values, otherwise="no")
    assert (rule, values) == ({20: "yes"}, [30, 20])

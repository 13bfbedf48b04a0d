"""Find how likely each word is within one class, with smoothing."""

from math import log

import pytest

from mlbook.algorithms.ch19_naive_bayes import word_log_likelihoods


def test_words_that_are_equally_common_are_equally_likely():
    logs = word_log_likelihoods([{"tea": 1, "win": 1}], ["tea", "win"], alpha=1)
    assert logs == pytest.approx({"tea": log(1 / 2), "win": log(1 / 2)})


def test_a_word_that_the_class_never_used_is_still_possible():
    logs = word_log_likelihoods([{"win": 2}], ["tea", "win"], alpha=1)
    assert logs == pytest.approx({"tea": log(1 / 4), "win": log(3 / 4)})


def test_counts_add_up_over_the_bags():
    logs = word_log_likelihoods([{"win": 2}, {"win": 3, "tea": 1}], ["tea", "win"], alpha=1)
    assert logs == pytest.approx({"tea": log(2 / 8), "win": log(6 / 8)})


def test_a_smaller_alpha_trusts_the_counts_more():
    logs = word_log_likelihoods([{"win": 2}], ["tea", "win"], alpha=0.5)
    assert logs == pytest.approx({"tea": log(0.5 / 3), "win": log(2.5 / 3)})


def test_the_bags_do_not_change():
    bags = [{"win": 2}, {"win": 1}]
    word_log_likelihoods(bags, ["tea", "win"], alpha=1)
    assert bags == [{"win": 2}, {"win": 1}]

"""Turn scores into probabilities with softmax (10.3)."""

from math import log

import pytest

from mlbook.algorithms.ch10_logistic import softmax


def test_equal_scores_are_equally_likely():
    assert softmax([0, 0]) == pytest.approx([0.5, 0.5])


def test_each_class_gets_its_share_of_e_to_the_score():
    assert softmax([0, log(2), log(5)]) == pytest.approx([1 / 8, 2 / 8, 5 / 8])


def test_huge_scores_do_not_overflow():
    assert softmax([1000, -1000]) == pytest.approx([1, 0])


def test_only_the_differences_between_the_scores_matter():
    assert softmax([1000, 1000 + log(3)]) == pytest.approx([1 / 4, 3 / 4])
    assert softmax([-1000, -1000 + log(3)]) == pytest.approx([1 / 4, 3 / 4])


def test_the_scores_are_left_as_they_were():
    scores = [2, 0, 1]
    softmax(scores)
    assert scores == [2, 0, 1]

"""Score a bag of words for each class, and so classify a text."""

import pytest

from mlbook.algorithms.ch19_naive_bayes import multinomial_scores


def test_with_no_words_the_scores_are_the_priors():
    assert multinomial_scores({}, [-1, -2], [{"win": -3}, {"win": -1}]) == pytest.approx([-1, -2])


def test_a_word_adds_its_log_likelihood_in_each_class():
    assert multinomial_scores({"win": 1}, [-1, -2], [{"win": -3}, {"win": -1}]) == pytest.approx(
        [-4, -3]
    )


def test_a_word_counts_as_often_as_it_occurs():
    assert multinomial_scores(
        {"win": 3, "tea": 1}, [-1], [{"win": -2, "tea": -5}]
    ) == pytest.approx([-12])


def test_the_priors_do_not_change():
    priors = [-1]
    multinomial_scores({"win": 1}, priors, [{"win": -3}])
    assert priors == [-1]

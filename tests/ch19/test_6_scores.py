"""Score a bag of words for each class, and so classify a text."""

import pytest

from mlbook import MultinomialNB, Pipeline, Table, WordCounts
from mlbook.models.naive_bayes import multinomial_scores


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


def test_a_pipeline_tells_spam_from_ham():
    x = Table.from_columns({"text": ["win win", "tea tea"]})
    fitted = Pipeline([WordCounts("text")], MultinomialNB()).fit(x, ["spam", "ham"])
    new = Table.from_columns({"text": ["Win a prize!"]})
    assert fitted.predict(new) == ["spam"]
    assert fitted.predict_proba(new)[0] == pytest.approx([1 / 4, 3 / 4])

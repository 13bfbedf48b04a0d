"""Find how common each class is, as a logarithm."""

from math import log

import pytest

from mlbook.models.naive_bayes import log_priors


def test_the_only_class_is_certain():
    assert log_priors(["ham", "ham"], ["ham"]) == pytest.approx([0])


def test_each_class_gets_the_log_of_its_share_in_the_order_asked_for():
    labels = ["spam", "ham", "ham", "ham"]
    assert log_priors(labels, ["ham", "spam"]) == pytest.approx([log(3 / 4), log(1 / 4)])

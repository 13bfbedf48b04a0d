"""Find how common each class is, as a logarithm."""

from math import log

import pytest

from mlbook.algorithms.ch19_naive_bayes import log_priors


def test_the_only_class_is_certain():
    assert log_priors(["ham", "ham"]) == pytest.approx([0])


def test_each_class_gets_the_log_of_its_share_in_sorted_order():
    labels = ["spam", "ham", "ham", "ham"]
    assert log_priors(labels) == pytest.approx([log(3 / 4), log(1 / 4)])
    assert labels == ["spam", "ham", "ham", "ham"]

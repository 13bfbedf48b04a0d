"""Add up the support vectors' say in a decision value."""

import pytest

from mlbook.algorithms.ch20_svm import decision_value


def test_a_row_that_is_like_no_support_vector_gets_the_intercept():
    assert decision_value([-1, 1], likeness=[0, 0], intercept=0.5) == pytest.approx(0.5)


def test_each_support_vector_adds_its_weight_times_its_likeness():
    assert decision_value([-0.5, 0.5], likeness=[9, 27], intercept=-2) == pytest.approx(7)

"""Find the step that best corrects a leaf's rows."""

import pytest

from mlbook.algorithms.ch17_boosting import newton_step


def test_with_hessians_of_one_the_step_is_the_mean_residual():
    assert newton_step([1, 2, 6], [1, 1, 1]) == pytest.approx(3)


def test_smaller_hessians_make_a_longer_step():
    assert newton_step([0.5, 0.1], [0.25, 0.05]) == pytest.approx(2)


def test_residuals_of_opposite_signs_partly_cancel():
    assert newton_step([0.25, -0.5], [0.25, 0.25]) == pytest.approx(-0.5)


def test_no_step_is_longer_than_the_longest_either_way():
    assert newton_step([1], [0.01], longest=5) == 5
    assert newton_step([-1], [0.01], longest=10) == -10


def test_hessians_of_zero_do_not_divide_by_zero():
    assert newton_step([1], [0], longest=10) == 10

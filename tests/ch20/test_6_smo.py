"""Fit the weights by sequential minimal optimisation."""

import pytest

from mlbook import SVC, Table
from mlbook.models.svm import smo


def test_two_rows_on_either_side_of_zero_need_no_intercept():
    kernel = [[1, -1], [-1, 1]]  # the rows are -1 and 1
    weights, intercept, settled = smo(lambda i: kernel[i], [-1, +1], C=10, tol=1e-6, max_iter=100)
    assert (weights, intercept, settled) == (pytest.approx([-0.5, 0.5]), pytest.approx(0), True)


def test_the_intercept_puts_the_boundary_halfway_between_them():
    kernel = [[1, 3], [3, 9]]  # the rows are 1 and 3
    weights, intercept, _ = smo(lambda i: kernel[i], [-1, +1], C=10, tol=1e-6, max_iter=100)
    assert (weights, intercept) == (pytest.approx([-0.5, 0.5]), pytest.approx(-2))


def test_no_weight_goes_past_c():
    kernel = [[1, 3], [3, 9]]
    weights, _, settled = smo(lambda i: kernel[i], [-1, +1], C=0.1, tol=1e-6, max_iter=100)
    assert (weights, settled) == (pytest.approx([-0.1, 0.1]), True)


def test_rows_beyond_the_margin_end_with_no_weight():
    rows, signs = [0, 1, 9, 3], [-1, -1, +1, +1]
    weights, _, _ = smo(lambda i: [rows[i] * a for a in rows], signs, 10, tol=1e-9, max_iter=1000)
    assert weights == pytest.approx([0, -0.5, 0, 0.5], abs=1e-6)


def test_it_says_when_the_steps_ran_out():
    rows, signs = [0, 1, 9, 3], [-1, -1, +1, +1]
    _, _, settled = smo(lambda i: [rows[i] * a for a in rows], signs, 10, tol=1e-9, max_iter=1)
    assert not settled


def test_if_a_gap_is_left_the_intercept_lies_halfway_across_it():
    kernel = [[1, 3], [3, 9]]  # the residuals start at -1 and 1, which is within this tol
    assert smo(lambda i: kernel[i], [-1, +1], C=10, tol=3, max_iter=100) == ([0, 0], 0, True)


def test_the_classifier_parts_two_classes_by_the_widest_margin():
    x = Table.from_columns({"a": [0, 0, 4], "b": [0, 2, 1]})
    fitted = SVC(kernel="linear", tol=1e-6).fit(x, ["no", "no", "yes"])
    assert fitted.coefficients() == pytest.approx({"a": 0.5, "b": 0}, abs=1e-4)
    assert fitted.decision_function(x) == pytest.approx([-1, -1, 1], abs=1e-4)

"""Fit the weights by sequential minimal optimisation."""

from itertools import islice

import pytest

from mlbook.algorithms.ch20_svm import smo


def solutions(places, signs, C=10, tol=1e-9):
    """What `smo` yields for rows of one column, with the linear kernel."""
    return list(islice(smo(lambda i: [places[i] * a for a in places], signs, C, tol), 1000))


def test_it_starts_from_no_weight_and_a_gap_of_two():
    first = solutions([-1, 1], [-1, +1])[0]
    assert (list(first.weights), first.gap) == ([0, 0], 2)


def test_two_rows_on_either_side_of_zero_need_no_intercept():
    _, last = solutions([-1, 1], [-1, +1])
    assert (last.weights, last.intercept, last.gap) == (
        pytest.approx([-0.5, 0.5]),
        pytest.approx(0),
        pytest.approx(0),
    )


def test_the_intercept_puts_the_boundary_halfway_between_them():
    last = solutions([1, 3], [-1, +1])[-1]
    assert (last.weights, last.intercept) == (pytest.approx([-0.5, 0.5]), pytest.approx(-2))


def test_no_weight_goes_past_c():
    _, last = solutions([1, 3], [-1, +1], C=0.1)
    assert last.weights == pytest.approx([-0.1, 0.1])


def test_rows_beyond_the_margin_end_with_no_weight():
    last = solutions([0, 1, 9, 3], [-1, -1, +1, +1])[-1]
    assert last.weights == pytest.approx([0, -0.5, 0, 0.5], abs=1e-6)


def test_it_goes_on_only_until_the_gap_is_within_tol():
    *earlier, last = solutions([0, 1, 9, 3], [-1, -1, +1, +1], tol=0.01)
    assert last.gap <= 0.01 < min(solution.gap for solution in earlier)


def test_a_gap_of_exactly_tol_is_small_enough():
    assert len(solutions([1, 3], [-1, +1], tol=2)) == 1


def test_if_a_gap_is_left_the_intercept_lies_halfway_across_it():
    [only] = solutions([1, 3], [-1, +1], tol=3)  # the residuals start at -1 and 1
    assert only.intercept == pytest.approx(0)


def test_the_signs_do_not_change():
    signs = [-1, +1]
    solutions([1, 3], signs)
    assert signs == [-1, +1]

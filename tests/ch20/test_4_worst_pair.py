"""Choose the two rows whose weights most need changing."""

from mlbook.algorithms.ch20_svm import worst_pair


def test_at_the_start_weight_moves_from_a_negative_row_to_a_positive_one():
    assert tuple(worst_pair([-1, 1], weights=[0, 0], bounds=[(-1, 0), (0, 1)])) == (1, 0)


def test_the_highest_residual_rises_and_the_lowest_falls():
    assert tuple(
        worst_pair([3, 1, -2], weights=[0.5, 0.5, -1], bounds=[(0, 2), (0, 2), (-2, 0)])
    ) == (
        0,
        2,
    )


def test_a_weight_at_its_high_bound_cannot_rise():
    assert tuple(
        worst_pair([3, 1, -2], weights=[1, 0.5, -0.5], bounds=[(0, 1), (0, 1), (-1, 0)])
    ) == (
        1,
        2,
    )


def test_a_weight_at_its_low_bound_cannot_fall():
    assert tuple(
        worst_pair([3, 1, -2], weights=[0.5, 0.5, -1], bounds=[(0, 1), (0, 1), (-1, 0)])
    ) == (
        0,
        1,
    )


def test_ties_go_to_the_earlier_row():
    bounds = [(-1, 0), (-1, 0), (0, 1), (0, 1)]
    assert tuple(worst_pair([-1, -1, 1, 1], weights=[0, 0, 0, 0], bounds=bounds)) == (2, 0)


def test_the_residuals_and_the_weights_do_not_change():
    residuals, weights = [1, -1], [0, 0]
    worst_pair(residuals, weights, bounds=[(0, 1), (-1, 0)])
    assert (residuals, weights) == ([1, -1], [0, 0])

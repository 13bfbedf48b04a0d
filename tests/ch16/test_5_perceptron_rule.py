"""Notice a perceptron's mistake, and correct it."""

from mlbook.algorithms.ch16_perceptron import corrected, is_mistake


def test_a_sum_above_zero_is_right_for_a_positive_row():
    assert not is_mistake([1, -1], (3, 2), sign=+1)


def test_the_wrong_sign_is_a_mistake():
    assert is_mistake([1, -1], (2, 3), sign=+1)
    assert is_mistake([1, -1], (3, 2), sign=-1)


def test_a_sum_below_zero_is_right_for_any_other_row():
    assert not is_mistake([1, -1], (2, 3), sign=-1)


def test_a_sum_of_zero_is_always_a_mistake():
    assert is_mistake([0, 0], (3, 2), sign=+1)
    assert is_mistake([0, 0], (3, 2), sign=-1)


def test_a_positive_row_is_added_to_the_weights():
    assert list(corrected([1, 1], (3, 2), sign=+1)) == [4, 3]


def test_any_other_row_is_taken_away():
    assert list(corrected([1, 1], (3, 2), sign=-1)) == [-2, -1]


def test_the_weights_that_were_given_do_not_change():
    weights = [1, 1]
    corrected(weights, (3, 2), sign=+1)
    assert weights == [1, 1]

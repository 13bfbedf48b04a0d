"""Notice a perceptron's mistake, and correct it."""

from mlbook.models.linear.perceptron import corrected, is_mistake


def test_a_sum_above_zero_is_right_for_a_positive_row():
    assert not is_mistake([1, -1], (3, 2), positive=True)


def test_the_wrong_sign_is_a_mistake():
    assert is_mistake([1, -1], (2, 3), positive=True)
    assert is_mistake([1, -1], (3, 2), positive=False)


def test_a_sum_below_zero_is_right_for_any_other_row():
    assert not is_mistake([1, -1], (2, 3), positive=False)


def test_a_sum_of_zero_is_always_a_mistake():
    assert is_mistake([0, 0], (3, 2), positive=True)
    assert is_mistake([0, 0], (3, 2), positive=False)


def test_a_positive_row_is_added_to_the_weights():
    assert corrected([1, 1], (3, 2), positive=True) == [4, 3]


def test_any_other_row_is_taken_away():
    assert corrected([1, 1], (3, 2), positive=False) == [-2, -1]

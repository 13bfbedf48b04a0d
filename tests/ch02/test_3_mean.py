"""Take the mean of the known values (2.6)."""

from mlbook.algorithms.ch02_preprocessing import mean_of_known


def test_the_mean_of_one_value_is_that_value():
    assert mean_of_known([4]) == 4


def test_the_mean_is_the_sum_over_the_count():
    assert mean_of_known([1, 2, 6]) == 3


def test_a_blank_is_neither_added_nor_counted():
    assert mean_of_known([1, None, 5]) == 3


def test_a_zero_is_counted():
    assert mean_of_known([0, None, 5]) == 2.5


def test_the_cells_keep_their_blanks():
    cells = [5, None, 1]
    mean_of_known(cells)
    assert cells == [5, None, 1]

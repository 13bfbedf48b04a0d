"""Cap a column's wild values."""

from mlbook.algorithms.ch18_taming import cap


def test_values_within_the_limits_stay():
    assert list(cap([0, 40, 80], low=0, high=80)) == [0, 40, 80]


def test_a_value_above_the_cap_is_lowered_to_it():
    assert list(cap([40, 99], low=0, high=80)) == [40, 80]


def test_a_value_below_the_floor_is_raised_to_it():
    assert list(cap([-5, 40], low=0, high=80)) == [0, 40]


def test_a_blank_stays_blank():
    assert list(cap([None, 99], low=0, high=80)) == [None, 80]


def test_the_cells_that_were_given_are_left_alone():
    cells = [-5, 99]
    assert list(cap(cells, low=0, high=80)) == [0, 80]
    assert cells == [-5, 99]

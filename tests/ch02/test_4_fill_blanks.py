"""Fill the blanks with the training rows' mean (2.6)."""

from mlbook.algorithms.ch02_preprocessing import fill_blanks


def test_a_blank_gets_the_value():
    assert fill_blanks([None], 2) == [2]


def test_only_blanks_are_filled():
    assert fill_blanks([7, None, 5], 3) == [7, 3, 5]


def test_a_zero_stays_a_zero():
    assert fill_blanks([0, None], 2) == [0, 2]


def test_the_given_cells_keep_their_blanks():
    cells = [None, 1]
    fill_blanks(cells, 2)
    assert cells == [None, 1]

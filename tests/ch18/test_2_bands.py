"""Cut a column into bands."""

from mlbook.algorithms.ch18_taming import band_of


def test_a_value_below_every_edge_is_in_the_first_band():
    assert band_of(19, [20, 25]) == 0


def test_each_edge_passed_moves_it_up_a_band():
    assert [band_of(value, [20, 25]) for value in (22, 90)] == [1, 2]


def test_a_value_on_an_edge_is_in_the_band_above():
    assert [band_of(value, [20, 25]) for value in (20, 25)] == [1, 2]

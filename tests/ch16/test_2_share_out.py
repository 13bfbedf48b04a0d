"""Give each class its share of the training places."""

from random import Random

from mlbook.algorithms.ch16_stratified import share_out


def test_shares_that_are_whole_are_exact():
    assert list(share_out(4, [6, 2], Random(0))) == [3, 1]


def test_a_place_that_is_left_goes_to_the_largest_remainder():
    assert list(share_out(4, [5, 3, 2], Random(0))) == [2, 1, 1]  # of 2, 1.2 and 0.8


def test_equal_remainders_draw_lots():
    assert {tuple(share_out(1, [3, 3], Random(seed))) for seed in range(20)} == {(1, 0), (0, 1)}


def test_the_sizes_do_not_change():
    sizes = [2, 5, 3]
    share_out(4, sizes, Random(0))
    assert sizes == [2, 5, 3]

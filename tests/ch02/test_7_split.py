"""Hold back rows to test on (2.8)."""

from mlbook import Random
from mlbook.algorithms.ch02_preprocessing import holdout


def test_a_fifth_of_ten_rows_is_two():
    train, test = holdout(10, 0.2, Random(0))
    assert (len(train), len(test)) == (8, 2)


def test_the_number_of_test_rows_rounds_up():
    train, test = holdout(891, 0.2, Random(0))
    assert (len(train), len(test)) == (712, 179)


def test_seven_percent_of_100_rows_is_7_although_floats_make_it_a_little_more():
    train, test = holdout(100, 0.07, Random(0))
    assert (len(train), len(test)) == (93, 7)


def test_the_test_rows_are_the_tail_of_the_shuffle():
    train, test = holdout(10, 0.2, Random(0))
    assert (list(train), list(test)) == ([2, 8, 4, 9, 1, 6, 7, 3], [0, 5])


def test_another_seed_gives_another_split():
    assert holdout(10, 0.2, Random(1)) != holdout(10, 0.2, Random(0))

"""Hold back rows to test on (2.8)."""

from mlbook import holdout, split_train_test
from tests.helpers import table


def test_a_fifth_of_ten_rows_is_two():
    train, test = holdout(10, test_size=0.2)
    assert (len(train), len(test)) == (8, 2)


def test_the_number_of_test_rows_rounds_up():
    train, test = holdout(891, test_size=0.2)
    assert (len(train), len(test)) == (712, 179)


def test_the_test_rows_are_the_tail_of_the_shuffle():
    assert holdout(10, test_size=0.2, seed=0) == ([2, 8, 4, 9, 1, 6, 7, 3], [0, 5])


def test_another_seed_gives_another_split():
    assert holdout(10, seed=1) != holdout(10, seed=0)


def test_labels_stay_with_their_rows():
    split = split_train_test(table(n=range(10)), [n * 10 for n in range(10)], test_size=0.3)
    assert split.t_train == [n * 10 for n in split.x_train["n"]]
    assert split.t_test == [n * 10 for n in split.x_test["n"]] == [30, 0, 50]

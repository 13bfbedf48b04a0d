import pytest

from mlbook import DataError, SettingError, holdout, split_train_test
from mlbook.evaluation.split import count_training_rows
from tests.helpers import table


def test_the_test_rows_are_the_tail_of_the_shuffle():
    assert holdout(10, test_size=0.2, seed=0) == ([2, 8, 4, 9, 1, 6, 7, 3], [0, 5])


def test_the_number_of_test_rows_rounds_up():
    assert len(holdout(891, test_size=0.2).test) == 179


def test_float_rounding_adds_no_test_row():
    assert count_training_rows(100, 0.07) == 93


def test_another_seed_gives_another_split():
    assert holdout(10, seed=1) != holdout(10, seed=0)


def test_labels_stay_with_their_rows():
    split = split_train_test(table(n=range(10)), [n * 10 for n in range(10)], test_size=0.3)
    assert split.t_train == [n * 10 for n in split.x_train.column("n")]
    assert split.t_test == [n * 10 for n in split.x_test.column("n")] == [30, 0, 50]


def test_neither_side_may_be_empty():
    with pytest.raises(DataError, match="one side empty"):
        split_train_test(table(n=[1]), [1])
    with pytest.raises(DataError, match="one side empty"):
        holdout(10, test_size=1e-12)


@pytest.mark.parametrize("test_size", [0, 20, "0.2"])
def test_the_test_size_is_a_share(test_size):
    with pytest.raises(SettingError, match="test_size"):
        holdout(10, test_size)

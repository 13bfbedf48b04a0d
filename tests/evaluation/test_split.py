import pytest

from mlbook import DataError, SettingError, holdout, split_train_test
from tests.helpers import table


def test_float_rounding_adds_no_test_row():
    assert len(holdout(100, 0.07).train) == 93


def test_the_seed_chooses_the_split():
    assert holdout(10, seed=1) != holdout(10, seed=0) == ([2, 8, 4, 9, 1, 6, 7, 3], [0, 5])


def test_labels_stay_with_their_rows():
    split = split_train_test(table(n=range(10)), [n * 10 for n in range(10)], test_size=0.3)
    assert split.t_train == [n * 10 for n in split.x_train.column("n")]
    assert split.t_test == [n * 10 for n in split.x_test.column("n")] == [30, 0, 50]


def test_neither_side_may_be_empty():
    with pytest.raises(DataError, match="one side empty"):
        split_train_test(table(n=[1]), [1])
    for test_size in [1e-12, 0.91, 1]:
        with pytest.raises(DataError, match="one side empty"):
            holdout(10, test_size)
    assert len(holdout(10, 0.9).train) == 1


@pytest.mark.parametrize("test_size", [0, 20, "0.2"])
def test_the_test_size_is_a_share(test_size):
    with pytest.raises(SettingError, match="test_size"):
        holdout(10, test_size)


def test_holdout_takes_a_count_and_not_the_table():
    with pytest.raises(SettingError, match="number of rows"):
        holdout(table(n=range(10)))


def test_each_class_has_the_same_share_of_both_sides():
    split = split_train_test(table(a=range(40)), ["x"] * 30 + ["y"] * 10, 0.2, stratify=True)
    assert sorted(split.t_test) == ["x"] * 6 + ["y"] * 2


def test_wine_is_split_as_in_the_article(bundled):
    _, t = bundled("wine", "wine")
    split = split_train_test(table(row=range(178)), t, test_size=0.5, stratify=True)
    assert split.x_train.column("row")[:5] == [109, 153, 162, 40, 26]
    assert split.x_test.column("row")[:5] == [9, 131, 12, 8, 120]

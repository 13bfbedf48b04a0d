import pytest

from mlbook import DataError, MeanImputer, mean
from mlbook.steps.imputers import fill_blanks
from mlbook.support.cells import present
from tests.helpers import table


def test_present_leaves_out_blanks_and_keeps_zeros():
    assert present([0, None, 2]) == [0, 2]


def test_the_mean_is_the_sum_over_the_count():
    assert mean([1, 2, 6]) == 3


def test_only_blanks_are_filled():
    assert fill_blanks([0, None, 5], 2) == [0, 2, 5]


def test_the_mean_ignores_blanks():
    assert MeanImputer().fit(table(a=[1, None, 5])).values == {"a": 3}


def test_test_rows_are_filled_with_the_training_mean():
    fitted = MeanImputer().fit(table(a=[1, 5]))
    assert fitted.transform(table(a=[None, 100])).column("a") == [3, 100]


def test_text_and_unchosen_columns_are_left_alone():
    x = table(a=[1, None], b=[2, None], c=["x", None])
    assert MeanImputer().fit(x).transform(x).count_missing() == {"a": 0, "b": 0, "c": 1}
    assert MeanImputer("a").fit(x).transform(x).count_missing() == {"a": 0, "b": 1, "c": 1}


def test_a_column_of_blanks_has_no_mean():
    with pytest.raises(DataError, match="'a' is blank in every training row"):
        MeanImputer().fit(table(a=[None, None]))

"""Fill the blanks with the training rows' mean (2.6)."""

from mlbook import MeanImputer
from mlbook.steps.imputers import fill_blanks
from tests.helpers import table


def test_a_blank_gets_the_value():
    assert fill_blanks([None], 2) == [2]


def test_only_blanks_are_filled():
    assert fill_blanks([7, None, 5], 3) == [7, 3, 5]


def test_a_zero_stays_a_zero():
    assert fill_blanks([0, None], 2) == [0, 2]


def test_test_rows_are_filled_with_the_training_mean():
    fitted = MeanImputer().fit(table(a=[1, None, 5]))
    assert fitted.transform(table(a=[None, 100])).column("a") == [3, 100]

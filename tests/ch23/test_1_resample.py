"""Draw rows with replacement, keeping each label beside its prediction."""

from random import Random

from mlbook.algorithms.ch23_bootstrap import resample
from tests.helpers import as_lists


def test_a_single_row_is_drawn_again():
    assert as_lists(resample([["a"]], Random(0))) == [["a"]]


def test_a_row_can_come_twice_and_another_not_at_all():
    (drawn,) = resample([list(range(100))], Random(0))
    assert len(drawn) == 100
    assert 50 < len(set(drawn)) < 77  # about 63 different rows


def test_every_column_is_taken_at_the_same_positions():
    columns = [[1, 2, 3, 4, 5], [10, 20, 30, 40, 50]]
    numbers, tens = resample(columns, Random(0))
    assert list(tens) == [10 * number for number in numbers]
    assert columns == [[1, 2, 3, 4, 5], [10, 20, 30, 40, 50]]

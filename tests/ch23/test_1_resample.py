"""Draw rows with replacement, keeping each label beside its prediction."""

from mlbook import Random
from mlbook.evaluation.bootstrap import resample


def test_a_single_row_is_drawn_again():
    assert resample([["a"]], Random(0)) == [["a"]]


def test_a_row_can_come_twice_and_another_not_at_all():
    assert resample([["a", "b", "c"]], Random(0)) == [["b", "c", "b"]]  # it draws 1, 2 and 1


def test_every_column_is_taken_at_the_same_positions():
    numbers, tens = resample([[1, 2, 3, 4, 5], [10, 20, 30, 40, 50]], Random(0))
    assert tens == [10 * number for number in numbers]

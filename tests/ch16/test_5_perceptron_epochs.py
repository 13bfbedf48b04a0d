"""Train the perceptron, epoch after epoch."""

from mlbook import Perceptron, Table
from mlbook.models.linear.perceptron import run_epoch


def test_weights_that_make_no_mistake_stay():
    assert run_epoch([1, 0], rows=[(2, 5)], positive=[True]) == ([1, 0], [])


def test_a_mistake_is_corrected_and_its_position_noted():
    assert run_epoch([1, 0], rows=[(2, 5), (3, 1)], positive=[True, False]) == ([-2, -1], [1])


def test_later_rows_meet_the_corrected_weights():
    assert run_epoch([0, 0], rows=[(1, 2), (2, 1)], positive=[True, True]) == ([1, 2], [0])


def test_it_learns_and_and_stops_at_the_first_clean_epoch():
    x = Table.from_columns({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]})
    fitted = Perceptron().fit(x, [0, 0, 0, 1])
    assert fitted.predict(x) == [0, 0, 0, 1]
    assert fitted.mistakes.index(0) == len(fitted.mistakes) - 1


def test_it_cannot_learn_exclusive_or_and_stops_at_max_iter():
    x = Table.from_columns({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]})
    mistakes = Perceptron(max_iter=7).fit(x, [0, 1, 1, 0]).mistakes
    assert len(mistakes) == 7
    assert min(mistakes) > 0

"""Swapping functions, recording their calls, and comparing their results."""

import itertools

import pytest

from mlbook import GroupMedian
from mlbook.algorithms.ch03_tree import Leaf, Node, Split
from mlbook.algorithms.ch08_preparing import dummies, median
from mlbook.apps.practice.comparing import alike
from mlbook.apps.practice.problems import brief
from mlbook.apps.practice.recorder import Recorder
from mlbook.apps.practice.swap import swapped
from tests.helpers import table


def test_a_swap_reaches_every_caller_and_is_then_undone():
    x = table(a=[1, 3, None])
    with swapped({median: lambda values: 7, dummies: print}) as called:
        assert GroupMedian("a", by=[]).fit(x).transform(x)["a"] == [1, 3, 7]
    assert called == {median}
    assert GroupMedian("a", by=[]).fit(x).transform(x)["a"] == [1, 3, 2]


def test_only_a_field_whose_default_is_none_may_be_left_out():
    split, leaf = Split("a", 1, gain=2), Leaf("x", 1)
    assert alike(Node(split, leaf, leaf, leaf), Node(split, leaf, leaf))
    assert not alike(Node(split, leaf, leaf, leaf), Node(split, leaf, Leaf("y", 1)))
    assert not alike(split, Split("a", 1))


@pytest.mark.parametrize("got", [(1, 2), range(1, 3), iter([1.0, 2.0000000001])])
def test_any_sequence_will_do_for_a_list(got):
    assert alike([1, 2], got)


@pytest.mark.parametrize("got", [{1, 2}, [1, 2, 3], [1, 2.001], None, itertools.count(1)])
def test_a_set_or_other_items_will_not(got):
    assert not alike([1, 2], got)


def test_a_generator_that_changes_its_input_is_told_so():
    def sorts_in_place(values):
        values.sort()
        yield from values

    recorder = Recorder(sorts_in_place, "")
    assert list(recorder([2, 1])) == [1, 2]
    assert recorder.first_problem(sorted, passed=True)[1] == "left as   [1, 2]"
    assert recorder.first_problem(sorts_in_place, passed=True) == []


def test_a_generator_is_compared_by_what_it_yields():
    def squares(n):
        return (i * i for i in range(n))

    recorder = Recorder(lambda n: (i + i for i in range(n)), "")
    assert list(recorder(2)) == [0, 2]
    assert recorder.first_problem(squares)[1:] == ["expected  [0, 1]", "got       [0, 2]"]


def test_an_error_inside_an_endless_generator_is_shown_with_its_line():
    def broken():
        yield 0
        yield 1 / 0

    recorder = Recorder(broken, __file__)
    with pytest.raises(ZeroDivisionError):
        list(recorder())
    line, _, *results = recorder.first_problem(itertools.count)
    assert line.endswith(": yield 1 / 0")
    assert results == ["expected  [0, 1]", "got       ZeroDivisionError: division by zero"]


def test_a_generator_given_as_input_is_not_used_up():
    recorder = Recorder(max, "")
    assert recorder(n for n in [1, 2]) == 2
    assert recorder.first_problem(sum) == ["input     sum(...)", "expected  3", "got       2"]


def test_a_long_value_fits_on_a_line():
    assert len(brief(list(range(1000)))) < 500

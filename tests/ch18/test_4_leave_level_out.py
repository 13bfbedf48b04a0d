"""Give each level the mean label of all the other levels."""

import pytest

from mlbook.algorithms.ch18_taming import means_of_others


def test_each_of_two_levels_gets_the_mean_of_the_other():
    levels = {"a": [1, 1], "b": [0, 0, 1]}
    assert means_of_others(levels, [1, 1, 0, 0, 1]) == pytest.approx({"a": 1 / 3, "b": 1})


def test_the_other_levels_count_by_their_rows():
    levels = {"a": [5], "b": [0, 0, 0], "c": [4]}
    assert means_of_others(levels, [5, 0, 0, 0, 4])["a"] == pytest.approx(1)


def test_an_only_level_gets_the_overall_mean():
    assert means_of_others({"a": [1, 0]}, [1, 0]) == pytest.approx({"a": 0.5})


def test_the_rows_with_a_blank_are_outside_every_level():
    assert means_of_others({"a": [1], "b": [3]}, [1, 3, 9]) == pytest.approx({"a": 6, "b": 5})

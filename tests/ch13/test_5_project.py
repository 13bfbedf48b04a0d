"""Project the rows, and count the components needed (13.8)."""

import pytest

from mlbook.algorithms.ch13_pca import count_to_reach, project


def test_a_row_lies_its_own_value_along_an_axis():
    assert project([3, 4], means=[0, 0], components=[[1, 0]]) == pytest.approx([3])


def test_a_row_is_measured_from_the_means_and_left_as_it_was():
    row = [4, 5]
    assert project(row, means=[1, 1], components=[[0.6, 0.8]]) == pytest.approx([5])
    assert row == [4, 5]


def test_each_component_gives_a_score():
    assert project([3, 4], means=[0, 0], components=[[0, 1], [1, 0]]) == pytest.approx([4, 3])


def test_one_component_is_enough_if_it_just_reaches_the_share():
    assert count_to_reach([0.5, 0.25, 0.25], share=0.5) == 1


def test_ratios_are_added_until_the_share_is_reached():
    assert count_to_reach([0.5, 0.25, 0.25], share=0.7) == 2


def test_all_are_needed_if_they_fall_short():
    ratios = [0.5, 0.25, 0.24]
    assert count_to_reach(ratios, share=1) == 3
    assert ratios == [0.5, 0.25, 0.24]

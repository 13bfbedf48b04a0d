"""Project the rows, and count the components needed (13.8)."""

import pytest

from mlbook.steps.pca import count_to_reach, project


def test_a_row_lies_its_own_value_along_an_axis():
    assert project([[3, 4]], means=[0, 0], components=[[1, 0]]) == [[3]]


def test_rows_are_measured_from_the_means():
    assert project([[4, 5], [1, 1]], means=[1, 1], components=[[0.6, 0.8]]) == [
        pytest.approx([5, 0])
    ]


def test_each_component_gives_a_list_of_its_own():
    assert project([[3, 4]], means=[0, 0], components=[[0, 1], [1, 0]]) == [[4], [3]]


def test_one_component_is_enough_if_it_just_reaches_the_share():
    assert count_to_reach([0.5, 0.25, 0.25], share=0.5) == 1


def test_ratios_are_added_until_the_share_is_reached():
    assert count_to_reach([0.5, 0.25, 0.25], share=0.7) == 2


def test_all_are_needed_if_they_fall_short():
    assert count_to_reach([0.5, 0.25, 0.24], share=1) == 3

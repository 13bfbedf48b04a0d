"""Keep each row's own label out of its number."""

import pytest

from mlbook.algorithms.ch18_taming import out_of_fold


def test_each_of_two_rows_gets_the_label_of_the_other():
    folds = [([0], [1]), ([1], [0])]
    assert out_of_fold(["a", "a"], [1, 0], folds, smoothing=0) == pytest.approx([0, 1])


def test_each_row_learns_from_its_own_level_in_the_other_fold():
    folds = [([0, 3], [1, 2]), ([1, 2], [0, 3])]
    assert out_of_fold(list("aabb"), [1, 2, 3, 4], folds, smoothing=0) == pytest.approx(
        [2, 1, 4, 3]
    )


def test_a_level_that_the_other_rows_lack_gets_their_mean():
    folds = [([0, 1], [2, 3]), ([2, 3], [0, 1])]
    assert out_of_fold(list("abcd"), [0, 2, 6, 8], folds, smoothing=0) == pytest.approx(
        [7, 7, 1, 1]
    )


def test_the_smoothing_is_passed_on():
    folds = [([0, 1], [2, 3]), ([2, 3], [0, 1])]
    assert out_of_fold(list("abab"), [0, 4, 4, 8], folds, smoothing=1) == pytest.approx(
        [5, 7, 1, 3]
    )


def test_a_blank_stays_blank_and_the_cells_that_were_given_are_left_alone():
    cells = [None, "a"]
    assert list(out_of_fold(cells, [1, 0], [([0], [1]), ([1], [0])], smoothing=0)) == [None, 1]
    assert cells == [None, "a"]

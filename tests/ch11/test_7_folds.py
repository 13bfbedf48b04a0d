"""Cut the rows into k folds (11.8)."""

from mlbook import k_fold
from mlbook.evaluation.folds import cut_into_folds, fold_sizes


def test_rows_that_divide_evenly_make_equal_folds():
    assert fold_sizes(6, 3) == [2, 2, 2]


def test_the_first_folds_take_the_leftover_rows():
    assert fold_sizes(7, 3) == [3, 2, 2]
    assert fold_sizes(11, 4) == [3, 3, 3, 2]


def test_with_two_folds_the_halves_swap_roles():
    first, second = cut_into_folds([0, 1, 2, 3], k=2)
    assert (first.train, first.test) == ([2, 3], [0, 1])
    assert (second.train, second.test) == ([0, 1], [2, 3])


def test_a_middle_fold_trains_on_the_rows_before_and_after_it():
    middle = cut_into_folds([6, 5, 4, 3, 2, 1, 0], k=3)[1]
    assert (middle.train, middle.test) == ([6, 5, 4, 1, 0], [3, 2])


def test_k_fold_cuts_the_shuffled_rows():
    assert [fold.test for fold in k_fold(10, k=3)] == [[2, 8, 4, 9], [1, 6, 7], [3, 0, 5]]

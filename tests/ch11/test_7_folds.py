"""Cut the rows into k folds (11.8)."""

from mlbook import Random
from mlbook.algorithms.ch11_cross_validation import cut_into_folds, fold_sizes, k_fold
from tests.helpers import as_lists


def test_rows_that_divide_evenly_make_equal_folds():
    assert list(fold_sizes(6, 3)) == [2, 2, 2]


def test_the_first_folds_take_the_leftover_rows():
    assert list(fold_sizes(7, 3)) == [3, 2, 2]
    assert list(fold_sizes(11, 4)) == [3, 3, 3, 2]


def test_with_two_folds_the_halves_swap_roles():
    assert as_lists(cut_into_folds([0, 1, 2, 3], k=2)) == [[[2, 3], [0, 1]], [[0, 1], [2, 3]]]


def test_a_middle_fold_trains_on_the_rows_before_and_after_it():
    order = [6, 5, 4, 3, 2, 1, 0]
    assert as_lists(cut_into_folds(order, k=3))[1] == [[6, 5, 4, 1, 0], [3, 2]]
    assert order == [6, 5, 4, 3, 2, 1, 0]


def test_k_fold_cuts_the_shuffled_rows():
    tests = [list(test) for _, test in k_fold(10, 3, Random(0))]
    assert tests == [[2, 8, 4, 9], [1, 6, 7], [3, 0, 5]]

"""Measure how alike two rows are by their dot product."""

from mlbook.algorithms.ch20_svm import linear_kernel


def test_rows_at_right_angles_have_nothing_in_common():
    assert linear_kernel((1, 0), (0, 1)) == 0


def test_the_products_of_the_columns_add_up():
    assert linear_kernel((1, 2), (3, -4)) == -5

"""Add squares and products as new columns (9.6)."""

from mlbook import PolynomialFeatures
from mlbook.steps.polynomial import multiply, terms_of
from tests.helpers import table


def test_one_column_has_just_its_square():
    assert terms_of(["a"], degree=2) == [("a", "a")]


def test_two_columns_have_two_squares_and_a_product():
    assert terms_of(["a", "b"], degree=2) == [("a", "a"), ("a", "b"), ("b", "b")]


def test_higher_degrees_follow_the_lower():
    assert terms_of(["a"], degree=3) == [("a", "a"), ("a", "a", "a")]


def test_two_columns_are_multiplied():
    assert multiply([[2], [3]]) == [6]


def test_any_number_of_columns_are_multiplied_row_by_row():
    assert multiply([[2, 1], [3, 4], [5, 2]]) == [30, 8]


def test_a_product_with_a_blank_is_blank():
    assert multiply([[2, None], [3, 4]]) == [6, None]


def test_the_new_columns_follow_the_original_ones():
    x = table(a=[2], b=[3])
    made = PolynomialFeatures().fit(x).transform(x)
    assert made.names == ["a", "b", "a^2", "a b", "b^2"]
    assert made.tuples(made.names) == [(2, 3, 4, 6, 9)]

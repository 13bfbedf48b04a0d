"""Add squares and products as new columns (9.6)."""

from mlbook.algorithms.ch09_features import multiply, terms_of


def spelled(terms):
    return ["".join(term) for term in terms]


def test_one_column_has_just_its_square():
    assert spelled(terms_of(["a"], degree=2)) == ["aa"]


def test_two_columns_have_two_squares_and_a_product():
    assert spelled(terms_of(["a", "b"], degree=2)) == ["aa", "ab", "bb"]


def test_higher_degrees_follow_the_lower():
    assert spelled(terms_of(["a"], degree=3)) == ["aa", "aaa"]


def test_the_names_keep_their_order():
    names = ["b", "a"]
    assert spelled(terms_of(names, degree=2)) == ["bb", "ba", "aa"]
    assert names == ["b", "a"]


def test_two_columns_are_multiplied():
    assert multiply([[2], [3]]) == [6]


def test_any_number_of_columns_are_multiplied_row_by_row():
    assert multiply([[2, 1], [3, 4], [5, 2]]) == [30, 8]


def test_a_product_with_a_blank_is_blank():
    assert multiply([[2, None], [3, 4]]) == [6, None]


def test_a_zero_is_not_a_blank():
    assert multiply([[0, 0], [3, None]]) == [0, None]


def test_the_given_columns_are_left_alone():
    columns = [[2, 1], [3, 4]]
    multiply(columns)
    assert columns == [[2, 1], [3, 4]]

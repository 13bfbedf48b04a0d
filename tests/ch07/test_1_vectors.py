"""Multiply and add vectors (7.6)."""

from mlbook.algorithms.ch07_linear_algebra import add_scaled, dot


def test_the_dot_product_of_single_numbers_is_their_product():
    assert dot([2], [3]) == 6


def test_the_dot_product_multiplies_each_pair_and_adds_up():
    assert dot([1, 2, 3], [4, 5, -6]) == -4


def test_the_dot_product_of_empty_vectors_is_zero():
    assert dot([], []) == 0


def test_one_vector_is_added_to_another():
    assert list(add_scaled([1, 2], 1, [3, 4])) == [4, 6]


def test_the_second_vector_is_multiplied_first():
    assert list(add_scaled([1, 2], -2, [3, 4])) == [-5, -6]


def test_the_vectors_are_left_as_they_were():
    u, v = [1, 2], [3, 4]
    dot(u, v)
    add_scaled(u, 2, v)
    assert (u, v) == ([1, 2], [3, 4])


def test_the_result_is_a_new_list_even_if_nothing_is_added():
    u = [1, 2]
    assert add_scaled(u, 0, [3, 4]) is not u

import pytest

from mlbook.linalg import add_scaled, cosines, dot, solve
from mlbook.support.inputs import points
from tests.helpers import random_table


def test_the_dot_product_multiplies_and_adds():
    assert dot([1, 2, 3], [4, 5, -6]) == -4


def test_a_multiple_of_one_row_is_added_to_another():
    assert add_scaled([1, 2], -2, [3, 4]) == [-5, -6]


def test_one_equation():
    assert solve([[4]], [2]) == [0.5]


def test_two_equations():
    assert solve([[2, 1], [1, 3]], [4, 7]) == pytest.approx([1, 2])


def test_an_equation_that_repeats_another_is_left_out():
    assert solve([[1, 1], [1, 1]], [3, 3]) == [3, 0]


@pytest.mark.parametrize("seed", range(5))
def test_the_solution_satisfies_the_equations(seed):
    x = random_table(seed, 6, 9)
    vectors = points(x, x.names)
    matrix = [[dot(u, v) for v in vectors] for u in vectors]
    w = solve(matrix, x.column("c0"))
    assert [dot(row, w) for row in matrix] == pytest.approx(x.column("c0"))


def test_cosines_are_the_dot_products_of_unit_vectors():
    assert cosines([[3, 4], [-5, 12], [0, 0]])[0] == pytest.approx([1, 33 / 65, 0])


def test_tiny_numbers_are_not_mistaken_for_nothing():
    assert solve([[2e-30, 1e-30], [1e-30, 3e-30]], [4e-30, 7e-30]) == pytest.approx([1, 2])

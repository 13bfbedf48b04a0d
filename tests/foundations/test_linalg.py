import pytest

from mlbook.algorithms.ch07_linear_algebra import dot, every_pair, solve
from mlbook.support.inputs import points
from tests.helpers import random_table


def test_an_equation_that_repeats_another_is_left_out():
    assert solve([[1, 1], [1, 1]], [3, 3]) == [3, 0]


@pytest.mark.parametrize("seed", range(5))
def test_the_solution_satisfies_the_equations(seed):
    x = random_table(seed, 6, 9)
    vectors = points(x, x.names)
    matrix = [[dot(u, v) for v in vectors] for u in vectors]
    w = solve(matrix, x.column("c0"))
    assert [dot(row, w) for row in matrix] == pytest.approx(x.column("c0"))


def test_tiny_numbers_are_not_mistaken_for_nothing():
    assert solve([[2e-30, 1e-30], [1e-30, 3e-30]], [4e-30, 7e-30]) == pytest.approx([1, 2])


def test_each_pair_is_worked_out_once():
    calls = []

    def product(u, v):
        calls.append((u, v))
        return u * v

    assert every_pair(product, [1, 2, 3]) == [[1, 2, 3], [2, 4, 6], [3, 6, 9]]
    assert len(calls) == 6

import pytest

from mlbook.algorithms.ch07_linear_algebra import dot, solve
from mlbook.support.inputs import points
from tests.helpers import random_table


@pytest.mark.parametrize("seed", range(5))
def test_the_solution_satisfies_the_equations(seed):
    x = random_table(seed, 6, 9)
    vectors = points(x, x.names)
    matrix = [[dot(u, v) for v in vectors] for u in vectors]
    w = solve(matrix, x.column("c0"))
    assert [dot(row, w) for row in matrix] == pytest.approx(x.column("c0"))


def test_tiny_numbers_are_not_mistaken_for_nothing():
    assert solve([[2e-30, 1e-30], [1e-30, 3e-30]], [4e-30, 7e-30]) == pytest.approx([1, 2])

import pytest

from mlbook.algorithms.ch07_linear_algebra import dot
from mlbook.algorithms.ch13_jacobi import jacobi
from mlbook.support.inputs import points
from tests.helpers import random_table


@pytest.mark.parametrize("seed", range(6))
def test_the_matrix_only_stretches_each_eigenvector(seed):
    x = random_table(seed, 6, 3 + seed)
    matrix = [[dot(u, v) for v in points(x, x.names)] for u in points(x, x.names)]
    for value, vector in zip(*jacobi(matrix), strict=True):
        assert dot(vector, vector) == pytest.approx(1)
        assert [dot(row, vector) for row in matrix] == pytest.approx(
            [value * v for v in vector], abs=1e-9
        )


def test_tiny_entries_are_not_mistaken_for_nothing():
    assert jacobi([[2e-40, 1e-40], [1e-40, 2e-40]])[0] == pytest.approx(
        [3e-40, 1e-40], rel=1e-6, abs=0
    )

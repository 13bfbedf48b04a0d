from math import pi

import pytest

from mlbook.linalg import dot, eigen, rotate
from mlbook.support.inputs import points
from tests.helpers import random_table


def test_a_quarter_turn_swaps_the_axes():
    u, v = rotate([1, 0], [0, 1], pi / 2)
    assert u + v == pytest.approx([0, 1, -1, 0])


def test_a_diagonal_matrix_holds_its_eigenvalues_and_they_come_highest_first():
    assert eigen([[1, 0], [0, 5]]) == ([5, 1], [[0, 1], [1, 0]])


def test_a_matrix_to_check_by_hand():
    values, vectors = eigen([[2, 1], [1, 2]])
    assert values == pytest.approx([3, 1])
    assert vectors[0] == pytest.approx([0.5**0.5] * 2)


@pytest.mark.parametrize("seed", range(6))
def test_the_matrix_only_stretches_each_eigenvector(seed):
    x = random_table(seed, 6, 3 + seed)
    matrix = [[dot(u, v) for v in points(x, x.names)] for u in points(x, x.names)]
    for value, vector in zip(*eigen(matrix), strict=True):
        assert dot(vector, vector) == pytest.approx(1)
        assert [dot(row, vector) for row in matrix] == pytest.approx(
            [value * v for v in vector], abs=1e-9
        )


def test_tiny_entries_are_not_mistaken_for_nothing():
    assert eigen([[2e-40, 1e-40], [1e-40, 2e-40]])[0] == pytest.approx(
        [3e-40, 1e-40], rel=1e-6, abs=0
    )

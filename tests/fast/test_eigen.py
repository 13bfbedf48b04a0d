import pytest

from mlbook import PCA
from mlbook.algorithms.ch07_linear_algebra import dot, gram
from mlbook.algorithms.ch13_jacobi import jacobi
from mlbook.fast.eigen import qr_eigen
from tests.helpers import random_table


def products(seed, rows, columns):
    x = random_table(seed, rows, columns)
    return gram([x.column(name) for name in x.names])


@pytest.mark.parametrize("size", [1, 2, 3, 9])
def test_it_finds_what_jacobis_method_finds(size):
    matrix = products(size, 20, size)
    (values, vectors), (expected, directions) = qr_eigen(matrix), jacobi(matrix)
    assert values == pytest.approx(expected)
    cosines = [abs(dot(u, v)) for u, v in zip(vectors, directions, strict=True)]
    assert cosines == pytest.approx([1] * size)


@pytest.mark.parametrize(
    "matrix",
    [[[0] * 3] * 3, [[1] * 4] * 4, [[2, 0, 0], [0, 5, 0], [0, 0, 2]], products(0, 2, 8)],
    ids=["zeros", "ones", "diagonal", "flat"],
)
def test_equal_eigenvalues_get_vectors_at_right_angles(matrix):
    values, vectors = map(list, qr_eigen(matrix))
    for i, vector in enumerate(vectors):
        stretched = [values[i] * entry for entry in vector]
        assert [dot(row, vector) for row in matrix] == pytest.approx(stretched)
        axis = [float(i == j) for j in range(len(matrix))]
        assert [dot(vector, other) for other in vectors] == pytest.approx(axis)


@pytest.mark.parametrize("size", [1e-280, 1e280])
def test_tiny_and_huge_entries_are_like_any_others(size):
    values, _ = qr_eigen([[2 * size, size], [size, 2 * size]])
    assert [value / size for value in values] == pytest.approx([3, 1])


@pytest.mark.parametrize("rows", [6, 30])
@pytest.mark.parametrize("n_components", [2, 0.8])
def test_pca_is_the_same_either_way(monkeypatch, rows, n_components):
    fits = []
    for switch in "01":
        monkeypatch.setenv("MLBOOK_FAST", switch)
        fits.append(PCA(n_components).fit(random_table(0, rows, 9)))
    assert fits[1].explained_variance_ratio == pytest.approx(fits[0].explained_variance_ratio)
    assert list(fits[1].components) == list(map(pytest.approx, fits[0].components))

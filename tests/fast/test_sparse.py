"""The quick products give what the plain ones give."""

import random
from math import hypot

import pytest

import mlbook as ml
from mlbook.algorithms.ch07_linear_algebra import gram, times
from mlbook.fast.sparse import QuickTimes, quick_gram
from tests.helpers import random_table


def vectors(seed):
    """Vectors of many sizes that differ from a usual value in no row, one, a few or all."""
    rng = random.Random(seed)
    made = []
    for j in range(20):
        size = 10.0 ** rng.randint(-6, 6)
        vector = [rng.choice([0, 0, -0.3, 1]) * size] * 40
        for row in rng.sample(range(40), [0, 1, 3, 15, 40][j % 5]):
            vector[row] = rng.gauss(0, size)
        made.append(vector)
    return made


@pytest.mark.parametrize("seed", range(3))
def test_every_pair_has_the_plain_dot_product(seed):
    made = vectors(seed)
    for u, quick, plain in zip(made, quick_gram(made), gram(made), strict=True):
        for v, a, b in zip(made, quick, plain, strict=True):
            assert abs(a - b) <= 1e-14 * (hypot(*u) or 1) * (hypot(*v) or 1)


def test_skipping_zeros_changes_no_product_of_any_matrix():
    quick, matrices = QuickTimes(), [vectors(0), vectors(1)]
    for vector in vectors(2):
        for matrix in matrices:
            assert quick(matrix, vector) == times(matrix, vector)


@pytest.mark.parametrize("model", [ml.LinearRegression(), ml.Ridge(), ml.LogisticRegression()])
def test_a_model_predicts_the_same_either_way(monkeypatch, model):
    codes = random_table(0, 60, 4, levels=7)
    x = codes.with_columns({f"d{k}": [int(c == k) for c in codes.column("c0")] for k in range(6)})
    x, t = x.drop(["c0", "c3"]), [c % 3 for c in codes.column("c3")]
    found = []
    for switch in "01":
        monkeypatch.setenv("MLBOOK_FAST", switch)
        found.append(model.fit(x, t).predict(x))
    assert found[1] == pytest.approx(found[0])

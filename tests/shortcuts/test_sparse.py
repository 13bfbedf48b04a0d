import random
from math import hypot

import pytest

from mlbook.algorithms.ch07_linear_algebra import dot, weighted_sum
from mlbook.shortcuts.sparse import MANY, Dense, Sparse, prepared, quick_dot, quick_sum


def vectors(seed, count):
    """Vectors of many sizes that differ from a usual value in no row, one, a few or all."""
    rng = random.Random(seed)
    made = []
    for j in range(count):
        size = 10.0 ** rng.randint(-6, 6)
        vector = [rng.choice([0, 0, -0.3, 1]) * size] * 40
        for row in rng.sample(range(40), [0, 1, 3, 15, 40][j % 5]):
            vector[row] = rng.gauss(0, size)
        made.append(vector)
    return made


@pytest.mark.parametrize("count", [5, MANY])
@pytest.mark.parametrize("seed", range(3))
def test_every_mix_of_forms_gives_the_plain_dot_product(seed, count):
    plain = vectors(seed, count)
    forms = plain + prepared(plain)
    assert list(map(list, forms[count:])) == plain
    for u in forms:
        for v in forms:
            assert abs(quick_dot(u, v) - dot(u, v)) <= 1e-14 * hypot(*u) * hypot(*v)


@pytest.mark.parametrize("seed", range(3))
def test_skipping_the_usual_value_changes_no_weighted_sum(seed):
    plain, start, weights = vectors(seed, 10), list(range(40)), range(-4, 6)
    expected = weighted_sum(start, weights, plain)
    assert quick_sum(start, weights, prepared(plain)) == pytest.approx(expected, abs=1e-7)


def test_each_vector_takes_the_form_that_pays():
    dummy, measure = [1] * 9 + [0], list(range(10))
    assert list(map(type, prepared([dummy, measure]))) == [Sparse, list]
    assert prepared([dummy])[0].rows == [9]
    assert type(prepared([measure] * MANY)[0]) is Dense

import random
from math import hypot

import pytest

import mlbook as ml
from mlbook.algorithms import ch21_network as plain
from mlbook.fast.products import dot_products
from tests.helpers import random_table


@pytest.mark.parametrize("length", [1, 7, 8, 64])
def test_the_products_are_the_dot_products_but_for_rounding_at_any_scale(length):
    rng = random.Random(length)
    us, vs = (
        [[rng.gauss(0, scale) for _ in range(length)] for scale in scales]
        for scales in ([1e-100, 1, 1e100], [1e-9, 1, 1, 1e9])
    )
    for u, row in zip(us, dot_products(us, vs), strict=True):
        for v, product in zip(vs, row, strict=True):
            [[exact]] = plain.dot_products([u], [v])
            assert abs(product - exact) <= 2e-15 * hypot(*u) * hypot(*v)


def test_a_vector_of_zeros_gives_exactly_zero():
    zeros, ones = [0.0] * 20, [1.0] * 20
    assert dot_products([zeros, ones], [zeros]) == [[0], [0]]
    assert dot_products([zeros], [ones]) == [[0]]


def test_no_vectors_give_no_products():
    assert dot_products([], [[1.0]]) == []


def test_a_network_learns_the_same_either_way(monkeypatch):
    x, found = random_table(0, 20, 9), []
    for switch in "01":
        monkeypatch.setenv("MLBOOK_FAST", switch)
        found.append(ml.MLPRegressor(max_iter=3).fit(x, range(20)).predict(x))
    assert found[1] == pytest.approx(found[0], abs=1e-6)

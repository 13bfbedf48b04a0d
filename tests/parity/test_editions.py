"""The Python edition's generator against NumPy's own."""

import numpy as np
import pytest

from mlbook.editions import generator

seeds = pytest.mark.parametrize("seed", [0, 1, 9, 2**32 - 1])


@seeds
@pytest.mark.parametrize("n", [1, 2, 150, 27_128])
def test_a_shuffle_is_a_permutation(seed, n):
    theirs = np.random.default_rng(seed).permutation(n)
    assert generator(seed, "python").shuffled(range(n)) == list(theirs)


@seeds
@pytest.mark.parametrize(("n", "k"), [(1, 1), (4, 2), (10, 10), (440, 5), (20_000, 10)])
def test_a_sample_is_a_choice_without_replacement(seed, n, k):
    theirs = np.random.default_rng(seed).choice(n, k, replace=False)
    assert generator(seed, "python").sample(range(n), k) == list(theirs)


@seeds
@pytest.mark.parametrize("n", [105, 3_000_000_000])  # the second is drawn again one time in three
def test_a_forests_rows_and_columns_come_from_one_stream(seed, n):
    ours, theirs = generator(seed, "python"), np.random.default_rng(seed)
    for _ in range(20):
        assert [ours.choice(range(n)) for _ in range(105)] == list(theirs.integers(0, n, 105))
        assert ours.sample(range(4), 2) == list(theirs.choice(4, 2, replace=False))

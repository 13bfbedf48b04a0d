"""Train for an epoch, a mini-batch at a time."""

import pytest

from mlbook.algorithms.ch21_descent import momentum_step, start
from mlbook.algorithms.ch21_training import run_epoch


def test_one_batch_is_one_step():
    state, loss = run_epoch(start([3.0]), [[0]], lambda w, batch: (9, [6]), momentum_step, 0.25)
    assert (state.weights, loss) == (pytest.approx([1.5]), pytest.approx(9))


def test_each_batch_meets_the_weights_that_the_one_before_left():
    def square(weights, batch):
        return weights[0] ** 2, [2 * weights[0]]

    state, loss = run_epoch(start([2.0]), [[0], [1]], square, momentum_step, rate=0.25)
    assert (state.weights, loss) == (pytest.approx([-0.4]), pytest.approx((4 + 1) / 2))


def test_a_short_batch_counts_for_less_in_the_mean_loss():
    def its_length(weights, batch):
        return len(batch), [0]

    _, loss = run_epoch(start([0.0]), [[0, 1, 2], [3]], its_length, momentum_step, rate=0.1)
    assert loss == pytest.approx((3 * 3 + 1 * 1) / 4)

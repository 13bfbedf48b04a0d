"""Join the two passes, and check the gradient by finite differences."""

from math import tanh

import pytest

from mlbook.algorithms.ch21_network import Layer, backpropagate, relu, relu_slope, tanh_slope
from mlbook.algorithms.ch21_training import squared_loss
from tests.nested import same


def test_one_row_gives_its_loss_and_its_gradient():
    result = backpropagate([Layer([[2]], [0])], [[3]], [2], squared_loss, relu, relu_slope)
    assert same(result, (8, [Layer([[12]], [4])]))


def test_several_rows_give_the_mean_of_both():
    result = backpropagate([Layer([[2]], [0])], [[3], [1]], [2, 2], squared_loss, relu, relu_slope)
    assert same(result, (4, [Layer([[6]], [2])]))


def test_nudging_a_hidden_weight_changes_the_loss_as_its_gradient_says():
    def with_weight(w):
        layers = [Layer([[w], [-0.3]], [0.1, 0.2]), Layer([[0.7, -1.2]], [0.5])]
        return backpropagate(layers, [[1.0], [-2.0]], [3.0, 0.0], squared_loss, tanh, tanh_slope)

    (above, _), (below, _) = with_weight(0.4 + 1e-6), with_weight(0.4 - 1e-6)
    _, gradients = with_weight(0.4)
    assert gradients[0].weights[0][0] == pytest.approx((above - below) / 2e-6)

"""Go back through all the layers, collecting their gradients."""

from mlbook.algorithms.ch21_network import Layer, backward, relu_slope
from tests.nested import same


def test_one_layer_has_just_its_own_gradient():
    signals = [[[3]], [[7]]]
    assert same(backward([Layer([[2]], [1])], signals, [[10]], relu_slope), [Layer([[30]], [10])])


def test_the_gradients_of_two_layers_come_in_the_order_of_the_layers():
    layers = [Layer([[0.5]], [1]), Layer([[3]], [-1])]
    signals = [[[4]], [[3]], [[8]]]
    assert same(
        backward(layers, signals, [[1]], relu_slope), [Layer([[12]], [3]), Layer([[3]], [1])]
    )


def test_the_first_of_three_layers_gets_its_error_through_both_others():
    layers = [Layer([[1]], [0]), Layer([[2]], [0]), Layer([[5]], [0])]
    signals = [[[3]], [[3]], [[6]], [[30]]]
    assert same(backward(layers, signals, [[1]], relu_slope)[0], Layer([[30]], [10]))


def test_the_layers_and_the_signals_do_not_change():
    layers, signals = [Layer([[1]], [0]), Layer([[2]], [0])], [[[3]], [[3]], [[6]]]
    backward(layers, signals, [[1]], relu_slope)
    assert (layers, signals) == ([Layer([[1]], [0]), Layer([[2]], [0])], [[[3]], [[3]], [[6]]])

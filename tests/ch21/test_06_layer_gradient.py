"""Find the gradient of one layer from its inputs and its errors."""

from mlbook.algorithms.ch21_network import Layer, layer_gradient
from tests.nested import same


def test_a_weight_gets_the_error_times_its_input_and_a_bias_gets_the_error():
    assert same(layer_gradient(inputs=[[2]], errors=[[3]]), Layer(weights=[[6]], biases=[3]))


def test_each_unit_gets_a_list_with_an_entry_for_each_input():
    gradient = layer_gradient(inputs=[[1, 2, 3]], errors=[[10, -1]])
    assert same(gradient, Layer(weights=[[10, 20, 30], [-1, -2, -3]], biases=[10, -1]))


def test_the_gradients_of_several_rows_add_up():
    gradient = layer_gradient(inputs=[[1, 2], [3, 4]], errors=[[10], [1]])
    assert same(gradient, Layer(weights=[[13, 24]], biases=[11]))

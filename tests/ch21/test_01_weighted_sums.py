"""Work out the sums of one layer of units."""

from mlbook.algorithms.ch21_network import Layer, weighted_sums
from tests.nested import same


def test_one_unit_weighs_its_inputs():
    assert same(weighted_sums(Layer(weights=[[1, 2]], biases=[0]), [[3, 4]]), [[11]])


def test_each_unit_has_its_own_weights_and_adds_its_own_bias():
    layer = Layer(weights=[[1, 2], [0, -1]], biases=[10, 1])
    assert same(weighted_sums(layer, [[3, 4]]), [[21, -3]])


def test_each_row_gets_its_own_sums():
    assert same(weighted_sums(Layer(weights=[[2]], biases=[1]), [[1], [5]]), [[3], [11]])

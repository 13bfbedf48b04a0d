"""Hand a layer's errors back to the units before it."""

from mlbook.algorithms.ch21_network import Layer, pass_back, relu_slope
from tests.nested import same


def test_an_error_goes_back_through_the_weight():
    assert same(pass_back(Layer([[3]], [0]), inputs=[[2]], errors=[[5]], slope=relu_slope), [[15]])


def test_a_unit_that_was_switched_off_gets_no_error():
    layer = Layer([[3, 4]], [0])
    assert same(pass_back(layer, inputs=[[2, 0]], errors=[[5]], slope=relu_slope), [[15, 0]])


def test_a_unit_collects_from_every_unit_that_it_feeds():
    layer = Layer([[1, 2], [3, 4]], [0, 0])
    assert same(pass_back(layer, inputs=[[1, 1]], errors=[[10, 1]], slope=relu_slope), [[13, 24]])


def test_each_row_has_its_own_errors_and_slopes():
    errors = pass_back(Layer([[3]], [0]), [[1], [2]], [[1], [10]], slope=lambda value: value / 2)
    assert same(errors, [[1.5], [30]])

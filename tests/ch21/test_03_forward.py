"""Send rows forward through the layers."""

from mlbook.algorithms.ch21_network import Layer, forward, relu
from tests.nested import same


def test_one_layer_gives_the_rows_and_then_its_sums():
    assert same(forward([Layer([[2]], [1])], [[3]], relu), [[[3]], [[7]]])


def test_the_last_layer_has_no_activation():
    assert same(forward([Layer([[-2]], [1])], [[3]], relu)[-1], [[-5]])


def test_a_hidden_layer_hands_on_its_activated_sums():
    layers = [Layer([[1], [-1]], [0, 0]), Layer([[2, 5]], [1])]
    assert same(forward(layers, [[3]], relu), [[[3]], [[3, 0]], [[7]]])


def test_each_of_three_layers_reads_the_one_before():
    layers = [Layer([[2]], [0]), Layer([[5]], [0]), Layer([[1]], [1])]
    assert same(forward(layers, [[3]], relu), [[[3]], [[6]], [[30]], [[31]]])


def test_two_hidden_units_can_work_out_xor():
    layers = [Layer([[1, 1], [1, 1]], [0, -1]), Layer([[1, -2]], [0])]
    assert same(forward(layers, [[0, 0], [0, 1], [1, 0], [1, 1]], relu)[-1], [[0], [1], [1], [0]])


def test_the_layers_and_the_rows_do_not_change():
    layers, rows = [Layer([[-1]], [0]), Layer([[2]], [1])], [[3]]
    forward(layers, rows, relu)
    assert (layers, rows) == ([Layer([[-1]], [0]), Layer([[2]], [1])], [[3]])


def test_a_hidden_layer_that_equals_the_last_is_still_hidden():
    layer = Layer([[-1]], [0])
    assert forward([layer, layer], [[3]], relu)[-1][0][0] == 0

"""The pictures in chapter 21's text."""

from collections.abc import Sequence
from math import cos, dist, sin, tau

import mlbook as ml
from mlbook.algorithms.ch21_network import (
    Layer,
    forward,
    pass_back,
    relu,
    relu_slope,
    weighted_sums,
)
from mlbook.algorithms.ch21_training import squared_loss
from mlbook.figures.kinds import Figure, Label, Pair

from .lesson import XOR

LAYERS = [Layer([[1.5, 0.4], [0.7, -0.9]], [-1, 0.6]), Layer([[1.2, -1.3]], [2.2])]
ROW, TARGET = [2, 5], 10
PLACES: list[list[Pair]] = [[(0, 2), (0, -2)], [(5, 2), (5, -2)], [(9, 0)]]  # of each layer's units
RADIUS = 0.95


def along(start: Pair, end: Pair, share: float) -> Pair:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def network(title: str, inside: Sequence[str], notes: Sequence[str], backwards: bool) -> Figure:
    """A circle for each input and unit, with a note for each unit, and the weights between."""
    circles = [place for layer in PLACES for place in layer]
    labels = [Label(place, text, "on") for place, text in zip(circles, inside, strict=True)]
    for (x, y), note in zip(circles[2:], notes, strict=True):
        above = y > 0
        edge = y + RADIUS if above else y - RADIUS
        labels.append(Label((x, edge), note, "above" if above else "below"))
    arrows = []
    for layer, starts, ends in zip(LAYERS, PLACES, PLACES[1:], strict=False):
        for weights, end in zip(layer.weights, ends, strict=True):
            for weight, start in zip(weights, starts, strict=True):
                gap = RADIUS / dist(start, end)
                arrow = [along(start, end, gap), along(start, end, 1 - gap)]
                arrows.append(arrow[::-1] if backwards else arrow)
                labels.append(weight_label(weight, start, end))
    outline = [(RADIUS * cos(tau * i / 40), RADIUS * sin(tau * i / 40)) for i in range(40)]
    regions = {"_": [[(x + dx, y + dy) for dx, dy in outline] for x, y in circles]}
    figure = ml.plot_diagram(
        title, labels=labels, arrows={"_": arrows}, regions=regions, to_scale=True
    )
    return figure.zoom((-1.1, 10.4), (-4.4, 4.4))


def weight_label(weight: float, start: Pair, end: Pair) -> Label:
    """Beside its line, and clear of where two lines cross."""
    if start[1] == -end[1]:
        x, y = along(start, end, 0.33)
        return Label((x, 0.7 * y), f"{weight}", "left")
    return Label(along(start, end, 0.5), f"{weight}", "above" if start[1] > 0 else "below")


def forwards() -> Figure:
    _, [hidden], [output] = forward(LAYERS, [ROW], relu)
    [hidden_sums] = weighted_sums(LAYERS[0], [ROW])
    values = zip(["x1", "x2", "A", "B", "Y"], [*ROW, *hidden, *output], strict=True)
    biases = [bias for layer in LAYERS for bias in layer.biases]
    sums = zip(biases, [*hidden_sums, *output], strict=True)
    inside = [f"{name}\n{value:g}" for name, value in values]
    notes = [f"bias {bias:g}\nsum {total:g}" for bias, total in sums]
    return network("The row goes forwards", inside, notes, backwards=False)


def backwards() -> Figure:
    _, hidden, [output] = forward(LAYERS, [ROW], relu)
    _, [error] = squared_loss(output, TARGET)
    [errors] = pass_back(LAYERS[1], hidden, [[error]], relu_slope)
    deltas = zip("ABY", [*errors, error], strict=True)
    inside = ["x1", "x2", *(f"{name}\n{delta:zg}" for name, delta in deltas)]
    notes = [*(f"slope {relu_slope(h):g}" for h in hidden[0]), f"{output[0]:g} - {TARGET}"]
    return network("The error goes backwards", inside, notes, backwards=True)


def learning_xor() -> Figure:
    x, t = XOR
    frames = []
    for epochs in (1, 3, 6, 10, 20, 100):
        model = ml.MLPClassifier(hidden_layer_sizes=[8], learning_rate=0.05, max_iter=epochs)
        fitted = model.fit(x, t)
        right, loss = round(len(t) * ml.accuracy(t, fitted.predict(x))), fitted.losses[-1]
        figure = ml.plot_boundary(
            fitted, x, t, {0: "XOR is 0", 1: "XOR is 1"}, title=f"Epoch {epochs}"
        )
        sentence = f"It gets {right} of the 4 rows right, after an epoch whose loss was {loss:.3f}."
        frames.append((figure, sentence))
    return ml.plot_steps(frames, (-0.3, 1.3), (-0.3, 1.3), [0, 1, 3, 5], "A network learns XOR")

"""The pictures in chapter 20's text."""

from functools import partial
from math import dist, hypot

import mlbook as ml
from mlbook.algorithms.ch07_linear_algebra import dot
from mlbook.algorithms.ch20_svm import kernel_rows, linear_kernel, rbf_kernel, smo
from mlbook.figures.kinds import Figure, Label

ROWS, SIGNS = [(0, 2), (1, 5), (4, 6), (8, 3)], [-1, -1, +1, +1]
BOTTOM, TOP = 0, 8


def margin() -> Figure:
    *_, (weights, b, _) = smo(kernel_rows(linear_kernel, ROWS), SIGNS, C=1, tol=0.001)
    w1, w2 = (dot(weights, column) for column in zip(*ROWS, strict=True))
    level = {f: [((f - b - w2 * y) / w1, y) for y in (BOTTOM, TOP)] for f in (-1, 0, 1)}
    support = [row for row, weight in zip(ROWS, weights, strict=True) if weight]
    sides = ["left", "left", "right", "right"]
    beside = [(x + 0.15 * sign, y) for (x, y), sign in zip(ROWS, SIGNS, strict=True)]
    labels = [Label(*each) for each in zip(beside, "PQRS", sides, strict=True)]
    labels += [Label(ends[1], f"f = {f}") for f, ends in level.items()]
    figure = ml.plot_diagram(
        f"The widest margin is {2 / hypot(w1, w2):.2f} across",
        "first column",
        "second column",
        points={"sign -1": ROWS[:2], "sign +1": ROWS[2:]},
        marked={"support vectors": support},
        regions={"_": [level[-1] + level[1][::-1]]},
        lines={"boundary": [level[0]]},
        labels=labels,
        to_scale=True,
    )
    return figure.zoom((-2.5, 10.5), (BOTTOM, TOP + 0.9))


def fading() -> Figure:
    q, r = ROWS[1:3]
    kernels = {f"gamma = {gamma}": partial(rbf_kernel, gamma=gamma) for gamma in (0.1, 1)}
    distances = [step / 10 for step in range(71)]
    pair = dist(q, r), rbf_kernel(q, r, gamma=0.1)
    figure = ml.plot_diagram(
        "The RBF kernel fades with distance",
        "distance between two rows, D",
        "kernel, K",
        lines={name: [[(d, K((0,), (d,))) for d in distances]] for name, K in kernels.items()},
        points={"Q and R": [pair]},
        labels=[(pair, f"Q and R: {pair[1]:.3f}", "right")],
    )
    return figure.zoom((0, 7), (-0.03, 1.05))

"""The pictures in chapter 22's text."""

from collections.abc import Sequence
from math import exp

import mlbook as ml
from mlbook.algorithms.ch22_dbscan import NOISE, dbscan, neighbors
from mlbook.algorithms.ch22_hierarchy import agglomerate, distance_matrix, single
from mlbook.algorithms.ch22_mixture import (
    Component,
    e_step,
    expectation_maximization,
    log_densities,
)
from mlbook.figures.kinds import Figure, Label, Pair

from ..shapes import box

HOUSES = {"A": 0, "B": 1, "C": 3, "D": 7, "E": 8.5, "F": 14}
ROWS = [(km,) for km in HOUSES.values()]
ON_THE_ROAD = [(km, 0.0) for km in HOUSES.values()]
NAMES = [Label((km, 0), name, "below") for name, km in HOUSES.items()]
EPS = 4


def dendrogram() -> Figure:
    tops, arches, labels = list(ON_THE_ROAD), [], list(NAMES)
    for first, second, height in agglomerate(distance_matrix(ROWS), single):
        left, right = tops[first], tops[second]
        arches.append([left, (left[0], height), (right[0], height), right])
        tops.append(((left[0] + right[0]) / 2, height))
        labels.append(Label((tops[-1][0], height + 0.22), f"{height:g}", "right"))
    level = (tops[-2][1] + tops[-1][1]) / 2
    figure = ml.plot_diagram(
        "The five merges of single linkage",
        "km along the road",
        "distance at which they merge",
        points={"houses": ON_THE_ROAD},
        lines={"merges": arches, "a cut into two clusters": [[(-1, level), (15, level)]]},
        labels=labels,
    )
    return figure.zoom((-1, 15), (-0.8, 6.2))


def reach() -> Figure:
    near = [neighbors(row, ROWS, EPS) for row in ROWS]
    clusters, cores = dbscan(len(ROWS), near.__getitem__, min_samples=3)
    points: dict[str, list[Pair]] = {"core": [], "border": [], "noise": []}
    bars, labels = [], []
    for i, km in enumerate(HOUSES.values()):
        kind = "core" if i in cores else "noise" if clusters[i] == NOISE else "border"
        points[kind].append((km, -i))
        bars.append(box(km, -i, 2 * EPS, 0.6))
        labels += [Label((ROWS[j][0], -i), list(HOUSES)[j], "on") for j in near[i] if j != i]
        labels.append(Label((-4.6, -i), f"{list(HOUSES)[i]} has {len(near[i])}", "left"))
    figure = ml.plot_diagram(
        f"Each house's neighbours, within {EPS} km",
        points=points,
        regions={"_": bars},
        labels=labels,
    )
    return figure.zoom((-10, 18.5), (-5.6, 0.6))


def curves(mixture: Sequence[Component], title: str) -> Figure:
    """Each curve, over the houses for which it is the more responsible."""
    places = [(step / 10,) for step in range(-25, 161)]
    responsibilities, _ = e_step(ROWS, mixture)
    houses = list(zip(ON_THE_ROAD, responsibilities, strict=True))
    points, lines = {}, {}
    for k, curve in enumerate(mixture):
        name, logs = f"curve {k + 1}", log_densities(places, curve)
        points[name] = [house for house, shares in houses if shares[k] == max(shares)]
        lines[name] = [[(x, curve.weight * exp(y)) for (x,), y in zip(places, logs, strict=True)]]
    axes = "km along the road", "weight × density"
    return ml.plot_diagram(title, *axes, points=points, lines=lines, labels=NAMES)


def em_rounds() -> Figure:
    guess = [Component(0.5, [2], [[4]]), Component(0.5, [10], [[16]])]
    rounds = expectation_maximization(ROWS, guess, floors=[0], max_iter=100, tol=0.001)
    frames = []
    for n, mixture in enumerate([guess, *(mixture for mixture, _ in rounds)]):
        responsibilities, fit = e_step(ROWS, mixture)
        sentence = (
            f"Curve 1 has the mean {mixture[0].mean[0]:.2f}, and takes "
            f"{responsibilities[3][0]:.1%} of house D. The mean log-likelihood is {fit:.4f}."
        )
        frames.append((curves(mixture, f"Round {n}" if n else "The guess"), sentence))
    return ml.plot_steps(frames, (-2.5, 16), (-0.02, 0.16), [0, -1], "EM fits two bell curves")

"""The pictures in chapter 10's text."""

from collections.abc import Sequence
from itertools import islice, pairwise, product
from random import Random

import mlbook as ml
from mlbook.algorithms.ch03_tree import Example, Leaf, Node
from mlbook.algorithms.ch07_linear_algebra import Vector, add_scaled, dot, times
from mlbook.algorithms.ch10_forest import bootstrap, grow_forest, parts, vote
from mlbook.algorithms.ch10_logistic import Position, by_class, gradient_descent, log_loss, softmax
from mlbook.figures.kinds import Figure

from ..shapes import rectangle

FLOWERS = {"A": (1, 5), "B": (4, 3), "C": (2, 7), "D": (8, 6)}
KINDS, T = ["aster", "buttercup", "crocus"], [0, 1, 0, 2]
COLUMNS, EDGES = ["Length", "Width"], (0, 9)
POINTS = {
    kind: [p for p, own in zip(FLOWERS.values(), T, strict=True) if own == k]
    for k, kind in enumerate(KINDS)
}
LOSS = log_loss([[1, *point] for point in FLOWERS.values()], T, shares=[1 / 4] * 4)
RATE = 0.12


def slope() -> Figure:
    def at(weight: float) -> tuple[float, float]:
        return weight, LOSS([0, 0, weight, 0, 0, 0, 0, 0, 0]).loss

    start = LOSS([0] * 9)
    rise = start.gradient[2]
    step = at(-RATE * rise)
    tangent = [(w, start.loss + rise * w) for w in (-0.25, 0.25)]
    return ml.plot_diagram(
        "The slope says which way is downhill",
        "The aster's weight for Width",
        "Loss",
        lines={
            "loss": [[at(w / 100) for w in range(-30, 71)]],
            f"slope at the start: {rise:.2f}": [tangent],
        },
        points={"loss": [at(0), step]},
        labels=[(at(0), "start", "left"), ((0.18, step[1] + 0.03), "after\none step")],
    )


def clipped(corners: list[Vector], lead: Vector) -> list[Vector]:
    """The part of a polygon where the score of the weights `lead` is at least 0."""
    kept = []
    for a, b in pairwise(corners + corners[:1]):
        at_a, at_b = dot(lead, [1, *a]), dot(lead, [1, *b])
        if at_a >= 0:
            kept.append(a)
        if at_a * at_b < 0:
            kept.append(add_scaled(a, at_a / (at_a - at_b), add_scaled(b, -1, a)))
    return kept


def plane_at(step: int, position: Position) -> Figure:
    """Where each kind scores highest, and the probability that each flower gives its own."""
    weights = by_class(position.weights, 3)
    regions = {}
    for k in (2, 1, 0):  # the earlier class wins a tie, so it is drawn last
        corners: list[Vector] = list(rectangle(EDGES, EDGES))
        for other in weights:
            corners = clipped(corners, add_scaled(weights[k], -1, other))
        regions[KINDS[k]] = [corners] if corners else []
    labels = []
    for (name, point), own in zip(FLOWERS.items(), T, strict=True):
        p = softmax(times(weights, [1, *point]))[own]
        labels.append((point, f"{name}\n{p:.2f}", "right" if name in "AC" else "below"))
    title = f"Step {step}: loss {position.loss:.2f}"
    edges = {"_": [shape + shape[:1] for shapes in regions.values() for shape in shapes]}
    return ml.plot_diagram(
        title, *COLUMNS, points=POINTS, regions=regions, lines=edges, labels=labels
    )


def descending() -> Figure:
    sentences = {
        0: "Every weight is 0, so the scores tie everywhere, and the earliest class wins.",
        1: "One step gets three flowers right, but B is taken for a crocus.",
        2: "The border swings away from D, whose own probability rises.",
        5: "The buttercup now scores highest in one small corner.",
        20: "That corner grows, but B is still taken for a crocus.",
        100: "Every flower is right, and further steps would make each one surer.",
    }
    path = list(islice(gradient_descent(LOSS, [0] * 9, RATE), 101))
    frames = [(plane_at(step, path[step]), sentence) for step, sentence in sentences.items()]
    return ml.plot_steps(frames, EDGES, EDGES, few=[0, 1, 4, 5], title="Gradient descent")


def voting(trees: Sequence[Node | Leaf], flowers: Sequence[str], title: str) -> Figure:
    """What some trees answer in each part of the plane, behind the flowers that they saw."""
    splits = [part.split for tree in trees for part in parts(tree) if isinstance(part, Node)]
    cuts = [sorted([*EDGES, *(s.threshold for s in splits if s.column == c)]) for c in COLUMNS]
    regions: dict[str, list[Sequence[Vector]]] = {kind: [] for kind in KINDS}
    for (left, right), (bottom, top) in product(*map(pairwise, cuts)):
        answer = vote(trees, {"Length": right, "Width": top})
        regions[answer].append(rectangle((left, right), (bottom, top)))
    seen = {name: FLOWERS[name] for name in flowers}
    figure = ml.plot_diagram(
        title,
        *COLUMNS,
        points={kind: [p for p in POINTS[kind] if p in seen.values()] for kind in KINDS},
        regions=regions,
        marked={"the new flower": [(3, 2)]},
        labels=[(point, name, "right") for name, point in seen.items()],
    )
    return figure.zoom(EDGES, EDGES)


def forest() -> Figure:
    four = [
        Example(dict(zip(COLUMNS, p, strict=True)), KINDS[own])
        for p, own in zip(FLOWERS.values(), T, strict=True)
    ]
    trees = grow_forest(four, n_trees=3, n_columns=1, rng=Random(5))
    rng, panels = Random(5), []
    for number, tree in enumerate(trees, start=1):
        bag, (column,) = bootstrap("ABCD", rng), rng.sample(COLUMNS, 1)  # the same draws again
        panels.append(voting([tree], bag, f"Tree {number}: {column}"))
    return ml.plot_side_by_side([*panels, voting(trees, "ABCD", "The vote")], "Three trees vote")

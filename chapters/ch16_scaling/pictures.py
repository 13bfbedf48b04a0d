"""The pictures in chapter 16's text."""

from collections.abc import Sequence

import mlbook as ml
from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch07_linear_algebra import Vector, dot
from mlbook.algorithms.ch09_features import deviation, standardise
from mlbook.algorithms.ch16_neighbors import nearest
from mlbook.algorithms.ch16_perceptron import corrected, one_against_rest, run_epoch
from mlbook.figures.kinds import Figure

HEIGHTS: Vector = [155, 165, 170, 175, 185]
TEMPS: Vector = [36.6, 38.8, 38.2, 37.0, 37.4]
STATES = ["well", "ill", "ill", "well", "well"]
NEW = (167, 36.8)
AXES = "Height (z-score)", "Temp (z-score)"
EDGE = 2.2  # how far the standardised axes run, either way


def standardised() -> list[Vector]:
    """The five people, and then the new one."""
    columns = [
        standardise([*column, new], mean(column), deviation(column))
        for column, new in zip([HEIGHTS, TEMPS], NEW, strict=True)
    ]
    return list(zip(*columns, strict=True))


def by_state(rows: Sequence[Vector]) -> dict[str, list[Vector]]:
    pairs = list(zip(rows, STATES, strict=True))
    return {state: [row for row, own in pairs if own == state] for state in ("well", "ill")}


def consulted(title: str, axes: Sequence[str], rows: Sequence[Vector], new: Vector) -> Figure:
    return ml.plot_diagram(
        title,
        *axes,
        points=by_state(rows) | {"new": [new]},
        labels=[*zip(rows, "ABCDE", strict=True), (new, "new", "below")],
        lines={"_": [[new, rows[row]] for _, row in nearest(new, rows, k=3)]},
        to_scale=True,
    )


def neighbours() -> Figure:
    *five, new = standardised()
    raw = consulted(
        "Raw", ["Height (cm)", "Temp (°C)"], list(zip(HEIGHTS, TEMPS, strict=True)), NEW
    )
    scaled = consulted("Standardised", AXES, five, new)
    panels = [raw.zoom((152, 188), (20, 56)), scaled.zoom((-EDGE, EDGE), (-EDGE, EDGE))]
    return ml.plot_side_by_side(panels, "Scaling changes the neighbours")


def boundary(title: str, weights: Vector, met: int) -> Figure:
    """Where the score is 0. In this example, Temp's weight is negative, so well is below."""
    *five, _ = standardised()
    intercept, across, up = weights
    line = [(x, -(intercept + across * x) / up) for x in (-EDGE, EDGE)]
    below, above = ([*line, (EDGE, y), (-EDGE, y)] for y in (-9, 9))
    return ml.plot_diagram(
        title,
        *AXES,
        points=by_state(five),
        labels=zip(five, "ABCDE", ["below", "above", "right", "below", "above"], strict=True),
        lines={"_": [line]},
        regions={"well": [below], "ill": [above]},
        marked={"the mistake just met": [five[met]]},
    )


def corrections() -> Figure:
    examples = one_against_rest([(1, *row) for row in standardised()[:5]], STATES, one="well")
    weights: Vector = [0, 0, 0]
    frames = []
    for i in run_epoch(weights, examples).mistakes:
        (row, sign), name = examples[i], "ABCDE"[i]
        score, weights = dot(weights, row), corrected(weights, row, sign)
        shown = ", ".join(f"{round(weight, 9):zg}" for weight in weights)
        change = "Adding it" if sign > 0 else "Taking it off"
        sentence = (
            f"{name} is {STATES[i]}, but scored {score:g}. {change} gives the weights {shown}."
        )
        frames.append((boundary(f"After {name}", weights, i), sentence))
    return ml.plot_steps(frames, (-EDGE, EDGE), (-EDGE, EDGE), title="Each mistake moves the line")

"""The pictures in chapter 23's text."""

from collections import Counter
from random import Random

import mlbook as ml
from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.algorithms.ch23_bootstrap import bootstrap_scores, percentile_interval
from mlbook.figures.kinds import Figure

from ..shapes import rectangle

A = [0, 1, 1, 1, 1, 1, 1, 1, 1, 0]
B = [0, 1, 1, 1, 0, 0, 1, 0, 1, 1]


def lead(a: Vector, b: Vector) -> float:
    return mean(a) - mean(b)


def percentiles() -> Figure:
    scores, confidence = sorted(bootstrap_scores(mean, [A], 5, Random(0))), 0.8
    positions = percentile_interval(range(len(scores)), confidence)
    ends = list(zip(positions, percentile_interval(scores, confidence), strict=True))
    figure = ml.plot_diagram(
        "Reading off the 80% interval",
        "position in sorted order",
        "A's accuracy",
        points={"the five scores": list(enumerate(scores))},
        lines={
            "_": [list(enumerate(scores))],
            "the interval's ends": [[(x, 0), (x, y), (-1, y)] for x, y in ends],
        },
        labels=[((x, y - 0.015), f"{y:.2f} at {x:.1f}", "right") for x, y in ends],
    )
    return figure.zoom((-0.3, 5), (0.5, 1.05))


def leads() -> Figure:
    scores = list(bootstrap_scores(lead, [A, B], 1000, Random(0)))
    counts = sorted(Counter(round(score, 1) for score in scores).items())
    bars = [rectangle((x - 0.04, x + 0.04), (0, n)) for x, n in counts]
    low, high = percentile_interval(scores, 0.95)
    top = 1.12 * max(n for _, n in counts)
    figure = ml.plot_diagram(
        "A's lead in 1,000 resamples",
        "A's accuracy less B's",
        "resamples",
        regions={"resamples": bars},
        lines={
            "95% interval": [[(low, 0), (low, top), (high, top), (high, 0)]],
            "_": [[(0, 0), (0, 0.75 * top)]],
        },
        labels=[
            ((low, top), f"{low:.1f}"),
            ((high, top), f"{high:.1f}"),
            ((0, 0.75 * top), "no lead"),
        ],
    )
    return figure.zoom((-0.7, 1.1), (0, 1.15 * top))

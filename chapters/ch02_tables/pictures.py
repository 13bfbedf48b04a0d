"""The pictures in chapter 2's text."""

from typing import Any

import mlbook as ml
from mlbook.algorithms.ch02_preprocessing import holdout, mean_of_known
from mlbook.figures.kinds import Figure, Label
from mlbook.rng import Random

from ..shapes import box

MASSES: list[Any] = [5.9, 3.2, None, 3.7, 6.1, 5.1]
TRAIN, TEST = holdout(len(MASSES), test_size=0.3, rng=Random(0))
SIDES = {"training rows": TRAIN, "test rows": TEST}


def split() -> Figure:
    """Each row's box, in the file above and in the shuffle below."""
    order = TRAIN + TEST
    boxes = {
        side: [box(order.index(row), 0, 0.8, 0.8) for row in rows] for side, rows in SIDES.items()
    }
    boxes["_file"] = [box(row, 3, 0.8, 0.8) for row in order]
    words = [Label((2.5, 3.4), "the rows' positions in the file", "above")]
    words.append(Label((2.5, -0.4), "after the shuffle", "below"))
    arrows = []
    for place, row in enumerate(order):
        words += [Label((row, 3), str(row), "on"), Label((place, 0), str(row), "on")]
        arrows.append([(row, 2.6), (place, 0.4)])
    return ml.plot_diagram(
        "Shuffle, and then cut", regions=boxes, labels=words, arrows={"_": arrows}
    ).zoom((-0.6, 5.6), (-1, 4))


def two_means() -> Figure:
    points = {
        side: [(MASSES[row], 0) for row in rows if MASSES[row] is not None]
        for side, rows in SIDES.items()
    }
    fair, leaked = mean_of_known([MASSES[row] for row in TRAIN]), mean_of_known(MASSES)
    words = [
        Label((fair, 1), f"mean of the\ntraining rows: {fair:g}", "left"),
        Label((leaked, 1), f"mean of all\nthe rows: {leaked:g}", "right"),
    ]
    lines = {"_": [[(mean, -0.5), (mean, 1.5)] for mean in (fair, leaked)]}
    return ml.plot_diagram(
        "What fills row 2's blank mass?", "Mass (kg)", points=points, labels=words, lines=lines
    ).zoom((2.5, 6.5), (-0.5, 1.6))

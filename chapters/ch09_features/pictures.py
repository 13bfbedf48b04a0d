"""The pictures in chapter 9's text."""

import mlbook as ml
from mlbook.algorithms.ch07_regression import least_squares, linear_regression, predict
from mlbook.algorithms.ch09_features import multiply
from mlbook.algorithms.ch09_joins import matching_rows
from mlbook.algorithms.ch09_outliers import iqr_fences, iqr_outliers, quantile
from mlbook.figures.kinds import Figure, Label, Numbers

from ..shapes import box, rectangle

SPEEDS = [8, 16, 4, 14, 12, 10]
ROADS = ["mill", "hill", "quay", "park", "hill", "mill"]
DISTANCES = [17, 62, 5, 130, 38, 23]
SURFACES = {"hill": "tarmac", "dock": "cobbles", "quay": "tarmac", "mill": "gravel"}


def fences() -> Figure:
    q1, q3 = quantile(DISTANCES, 1 / 4), quantile(DISTANCES, 3 / 4)
    low, high = iqr_fences(DISTANCES)
    outliers = [
        (d, 0) for d, is_out in zip(DISTANCES, iqr_outliers(DISTANCES), strict=True) if is_out
    ]
    marks = {"low fence": low, "Q1": q1, "Q3": q3, "high fence": high}
    spans = [("1.5 × IQR", low, q1), ("IQR", q1, q3), ("1.5 × IQR", q3, high)]
    words = [Label((x, 1.4), f"{name}\n{x:g}", "above") for name, x in marks.items()]
    words += [Label(((start + end) / 2, 0.9), name, "on") for name, start, end in spans]
    return ml.plot_diagram(
        "One distance is beyond a fence",
        "Distance (metres)",
        points={"rides": [(distance, 0) for distance in DISTANCES]},
        marked={"outlier": outliers},
        regions={"_": [rectangle((q1, q3), (-0.6, 1.4))]},
        lines={"_": [[(x, -0.6), (x, 1.4)] for x in marks.values()]},
        labels=words,
    ).zoom((-60, 145), (-0.6, 2.7))


def with_square(speeds: Numbers) -> list[Numbers]:
    return [speeds, multiply([speeds, speeds])]


def bend() -> Figure:
    far_out = iqr_outliers(DISTANCES)
    rides = [
        ride for row, ride in enumerate(zip(SPEEDS, DISTANCES, strict=True)) if not far_out[row]
    ]
    speeds, distances = zip(*rides, strict=True)
    along = [half / 2 for half in range(4, 35)]
    line = predict(*linear_regression([speeds], distances, least_squares), [along])
    b, w = linear_regression(with_square(speeds), distances, least_squares)
    curve = predict(b, w, with_square(along))
    return ml.plot_diagram(
        "A squared column lets the fit bend",
        "Speed (metres a second)",
        "Distance (metres)",
        points={"rides": rides},
        lines={
            "Speed alone": [list(zip(along, line, strict=True))],
            "Speed and Speed²": [list(zip(along, curve, strict=True))],
            "_zero": [[(2, 0), (17, 0)]],
        },
    ).zoom((2, 17), (-12, 72))


def join() -> Figure:
    """Our rows down the left, and the second table's down the right."""
    matches = matching_rows([(road,) for road in ROADS], [(road,) for road in SURFACES])
    tables = [
        (0, "Road, Distance", zip(ROADS, DISTANCES, strict=True)),
        (6, "Road, Surface", SURFACES.items()),
    ]
    words, boxes = [], []
    for left, header, rows in tables:
        words.append(Label((left + 1.5, 0.9), header, "on"))
        for row, (road, cell) in enumerate(rows):
            words.append(Label((left + 1.5, -row), f"{road}, {cell}", "on"))
            boxes.append(box(left + 1.5, -row, 3, 0.8))
    arrows = [[(3, -row), (6, -match)] for row, found in enumerate(matches) for match in found]
    return ml.plot_diagram(
        "A join on Road", regions={"_": boxes}, labels=words, arrows={"match": arrows}
    ).zoom((-0.2, 9.2), (-5.6, 1.4))

"""The pictures in chapter 7's text."""

import mlbook as ml
from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch07_regression import least_squares, linear_regression, predict
from mlbook.figures.kinds import Figure, Label

ROOMS, WALK, RENT = [1, 2, 3, 4, 5], [12, 8, 7, 9, 14], [31, 44, 56, 62, 57]


def residuals_of(columns: list[list[int]]) -> list[float]:
    b, w = linear_regression(columns, RENT, least_squares)
    return [rent - y for rent, y in zip(RENT, predict(b, w, columns), strict=True)]


def line() -> Figure:
    b, w = linear_regression([ROOMS], RENT, least_squares)
    ends, average = [0, 6], (mean(ROOMS), mean(RENT))
    misses, words = [], []
    for rooms, rent, residual in zip(ROOMS, RENT, residuals_of([ROOMS]), strict=True):
        misses.append([(rooms, rent - residual), (rooms, rent)])
        words.append(Label((rooms, rent), f"{residual:+g}", "above" if residual > 0 else "below"))
    return ml.plot_diagram(
        "The best line, and its residuals",
        "Rooms",
        "Rent (pounds)",
        points={"flats": list(zip(ROOMS, RENT, strict=True))},
        lines={
            f"{b:g} + {w[0]:g} × Rooms": [list(zip(ends, predict(b, w, [ends]), strict=True))],
            "_": misses,
        },
        marked={"average flat": [average]},
        labels=words,
    ).zoom((0, 6), (22, 72))


def against_walk(title: str, columns: list[list[int]]) -> Figure:
    """What a fit on these columns misses, with the best line from Walk to those misses."""
    residuals, ends = residuals_of(columns), [5, 16]
    b, w = linear_regression([WALK], residuals, least_squares)
    return ml.plot_diagram(
        title,
        "Walk (minutes)",
        "residual (pounds)",
        points={"flats": list(zip(WALK, residuals, strict=True))},
        lines={"best line through them": [list(zip(ends, predict(b, w, [ends]), strict=True))]},
    ).zoom((5, 16), (-11, 11))


def left_over() -> Figure:
    panels = [against_walk("Rooms alone", [ROOMS]), against_walk("Rooms and Walk", [ROOMS, WALK])]
    return ml.plot_side_by_side(panels, "What two fits leave unexplained")

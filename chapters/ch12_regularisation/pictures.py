"""The pictures in chapter 12's text."""

from functools import partial

import mlbook as ml
from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.algorithms.ch07_regression import centred, linear_regression, predict, r2_score
from mlbook.algorithms.ch12_lasso import sweep
from mlbook.algorithms.ch12_ridge import ridge
from mlbook.figures.kinds import Figure

DAYS, SOLD = [[16, 20, 21, 23], [22, 24, 26, 28]], [33, 35, 43, 49]
LATER_DAYS, LATER_SOLD = [[19, 25, 14], [27, 29, 18]], [45, 53, 25]
X, T = [centred(column) for column in DAYS], centred(SOLD)
TRIED = [0, 2, 18]
ALPHAS = [tenths / 10 for tenths in range(201)]


def shrinking() -> Figure:
    def path(column: int, alphas: Vector) -> list[tuple[float, float]]:
        return [(alpha, ridge(X, T, alpha)[column]) for alpha in alphas]

    garden, roof = path(0, TRIED), path(1, TRIED)
    sides = ["right", "right", "below", "right", "right", "above"]
    return ml.plot_diagram(
        "Ridge's coefficients as alpha grows",
        "Alpha",
        "Coefficient",
        points={"Garden": garden, "Roof": roof},
        lines={"Garden": [path(0, ALPHAS)], "Roof": [path(1, ALPHAS)], "_": [[(0, 0), (20, 0)]]},
        labels=[
            (point, f"{point[1]:.3g}", side)
            for point, side in zip(garden + roof, sides, strict=True)
        ],
    ).zoom((-1, 20), (-2.5, 5.5))


def choosing() -> Figure:
    def score(alpha: float, days: list[list[int]], sold: list[int]) -> tuple[float, float]:
        fitted = linear_regression(DAYS, SOLD, partial(ridge, alpha=alpha))
        return alpha, r2_score(sold, predict(*fitted, days))

    rows = {"validation days": (LATER_DAYS, LATER_SOLD), "training days": (DAYS, SOLD)}
    tried = [score(alpha, LATER_DAYS, LATER_SOLD) for alpha in TRIED]
    none, some, much = tried
    figure = ml.plot_diagram(
        "The validation days choose alpha",
        "Alpha",
        "R²",
        points={"validation days": tried},
        lines={name: [[score(alpha, *own) for alpha in ALPHAS]] for name, own in rows.items()},
        labels=[
            (none, "alpha 0: overfits", "right"),
            ((4.5, some[1]), "alpha 2: chosen"),
            ((17, much[1] + 0.015), "alpha 18:\nunderfits"),
        ],
    )
    return figure.zoom((-1, 20), (0.68, 1.03))


def sweeps() -> Figure:
    ends: list[list[float]] = [[0, 0]]
    stairs = [ends[0]]
    for _ in range(13):  # by then they have settled
        before, after = ends[-1], sweep(X, T, 6, ends[-1])
        ends.append(after)
        stairs += [[after[0], before[1]], after]
    labels = [(ends[n], f"sweep {n}", "right") for n in (1, 2, 3)]
    figure = ml.plot_diagram(
        "The lasso's sweeps, at alpha 6",
        "Garden's coefficient",
        "Roof's coefficient",
        points={"sweeps": ends},
        lines={"sweeps": [stairs]},
        labels=[(ends[0], "start"), *labels, (ends[-1], "end", "left")],
    )
    return figure.zoom((-0.35, 2.65), (-0.2, 2.8))

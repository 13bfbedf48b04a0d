"""Points in a plane, and the regions that a classifier makes of it."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import atan2, ceil, degrees, hypot, inf, sqrt
from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Ellipse

from mlbook.figures.drawing.key import GREY, INK, Key, say_if_cut
from mlbook.figures.kinds import Boundary, Numbers, Pair, Scatter

MOST_POINTS = 3000  # of more, every second, third or later one is drawn
AREAS = [(12, 70), (30, 40), (600, 18), (inf, 10)]  # of each point, for up to so many of them
LEVELS: list[tuple[int, str, Any]] = [
    (0, "boundary", "-"),
    (-1, "margins", "--"),
    (1, "margins", "--"),
]


def scatter(axes: Axes, figure: Scatter, key: Key) -> None:
    count = sum(len(xs) for xs, _ in figure.series.values())
    area = next(area for most, area in AREAS if count <= most) * (0.7 if _is_panel(axes) else 1)
    some = slice(None, None, ceil(count / MOST_POINTS) or 1)
    say_if_cut(
        axes, "only", sum(len(xs[some]) for xs, _ in figure.series.values()), count, "points"
    )
    for name, (xs, ys) in figure.series.items():
        look: Any = {"marker": key.marker(name), "alpha": 0.8, "linewidths": 0, "zorder": 2}
        key.samples[name] = axes.scatter(xs[some], ys[some], area, key.colour(name), **look)
    for (name, ringed), shape in zip(figure.marked.items(), "osD", strict=False):
        look = {"marker": shape, "edgecolors": INK, "linewidths": 0.7, "zorder": 3}
        key.samples[name] = axes.scatter(*_coordinates(ringed), area * 3, "none", **look)
    for mean, covariance in figure.ellipses:
        axes.add_patch(ellipse(mean, covariance))
        key.samples["two deviations"] = Line2D([], [], color=INK, linewidth=1)
    if len(figure.centers):
        look = {"marker": "X", "edgecolors": "white", "linewidths": 1, "zorder": 4}
        key.samples["centres"] = axes.scatter(*_coordinates(figure.centers), 90, INK, **look)
    key.guide(axes, figure.guide)
    if figure.to_scale:
        axes.set_aspect("equal", "box" if figure.x_range or figure.y_range else "datalim")


def ellipse(mean: Numbers, covariance: Sequence[Numbers]) -> Ellipse:
    """The points two deviations from the mean. Its axes lie along the covariance's eigenvectors."""
    (a, b), (_, c) = covariance
    middle, spread = (a + c) / 2, hypot((a - c) / 2, b)
    long, short = 4 * sqrt(middle + spread), 4 * sqrt(max(middle - spread, 0))
    angle = degrees(atan2(2 * b, a - c) / 2)
    return Ellipse((mean[0], mean[1]), long, short, angle=angle, fill=False, color=INK, zorder=3)


def boundary(axes: Axes, figure: Boundary, key: Key) -> None:
    scatter(axes, figure, key)
    x_range, y_range = figure.x_range or axes.get_xlim(), figure.y_range or axes.get_ylim()
    axes.set(xlim=x_range, ylim=y_range)
    steps = 90 if _is_panel(axes) else 160
    xs, ys, names = _sampled(figure.classify, x_range, y_range, steps)
    for name in sorted({name for row in names for name in row}):
        inside = [[float(each == name) for each in row] for row in names]
        axes.contourf(xs, ys, inside, [0.5, 1.5], colors=[key.tint(name)], zorder=0)
    if figure.score:
        xs, ys, scores = _sampled(figure.score, x_range, y_range, steps // 2)
        for level, name, dash in LEVELS:
            if min(map(min, scores)) < level < max(map(max, scores)):
                axes.contour(xs, ys, scores, [level], colors=GREY, linestyles=dash, linewidths=1)
                key.samples[name] = Line2D([], [], color=GREY, linestyle=dash, linewidth=1)


@lru_cache(maxsize=32)  # a page draws panels twice: for a wide screen, and for a narrow one
def _sampled(
    function: Callable[[Numbers, Numbers], Sequence[Any]], x_range: Pair, y_range: Pair, steps: int
) -> tuple[Numbers, Numbers, list[Sequence[Any]]]:
    """Evenly spaced xs and ys and, for each y, the function's value at every x."""
    xs, ys = (
        [float(low + (high - low) * i / (steps - 1)) for i in range(steps)]
        for low, high in (x_range, y_range)
    )
    values = function(xs * steps, [y for y in ys for _ in xs])
    return xs, ys, [values[i * steps : (i + 1) * steps] for i in range(steps)]


def _coordinates(points: Sequence[Numbers]) -> tuple[Numbers, Numbers]:
    return [point[0] for point in points], [point[1] for point in points]


def _is_panel(axes: Axes) -> bool:
    return len(axes.figure.axes) > 1

"""Chapters 20 to 22: made-up points, whose true groups are known and can be drawn.

Each function returns a table with the columns x1 and x2, in shuffled order, and each row's group,
from 0 up. They are the points that scikit-learn makes with the same settings and seed.

>>> x, t = make_blobs(4, centers=[(0, 0), (5, 9)], cluster_std=0)
>>> x.column("x2"), t
([0.0, 9.0, 9.0, 0.0], [0, 1, 1, 0])
"""

from collections.abc import Sequence
from math import cos, pi, sin

from mlbook.algorithms.ch02_preprocessing import shuffled
from mlbook.rng import Random
from mlbook.support.errors import SettingError
from mlbook.support.inputs import Point
from mlbook.support.settings import check_number, check_positive, check_whole, plain_setting
from mlbook.table import Table

MAX_MADE_ROWS = 1_000_000


def make_blobs(
    n_samples: int = 100,
    centers: int | Sequence[Sequence[float]] = 3,
    cluster_std: float = 1.0,
    seed: int = 0,
) -> tuple[Table, list[int]]:
    """Round clouds of points. Give the centres, or how many to draw from between -10 and 10."""
    _check_size_and_spread(n_samples, "cluster_std", cluster_std)
    rng, centers = Random(seed), plain_setting(centers)
    if not isinstance(centers, Sequence):
        check_whole("centers, if not a list of points,", centers, most=n_samples)
        centers = [(rng.uniform(-10, 10), rng.uniform(-10, 10)) for _ in range(centers)]
    _check_centers(centers)
    groups = sorted(row % len(centers) for row in range(n_samples))
    points = [_jittered(centers[group], cluster_std, rng) for group in groups]
    order = shuffled(range(n_samples), rng)
    return _as_table([points[row] for row in order]), [groups[row] for row in order]


def make_moons(n_samples: int = 100, noise: float = 0.0, seed: int = 0) -> tuple[Table, list[int]]:
    """Two half circles that hook into each other. `noise` is the deviation of the scatter."""
    _check_size_and_spread(n_samples, "noise", noise)
    upper = _half_circle(n_samples // 2)
    lower: list[Point] = [(1 - x1, 0.5 - x2) for x1, x2 in _half_circle(n_samples - len(upper))]
    return _scattered([upper, lower], noise, Random(seed))


def make_circles(
    n_samples: int = 100, noise: float = 0.0, factor: float = 0.8, seed: int = 0
) -> tuple[Table, list[int]]:
    """A ring of radius 1, group 0, around a ring of radius `factor`, group 1."""
    _check_size_and_spread(n_samples, "noise", noise)
    check_positive("factor", factor, most=1)
    outer = _circle(n_samples // 2, radius=1)
    inner = _circle(n_samples - len(outer), radius=factor)
    return _scattered([outer, inner], noise, Random(seed))


def _half_circle(n: int) -> list[Point]:
    angles = [pi * i / max(n - 1, 1) for i in range(n)]
    return [(cos(angle), sin(angle)) for angle in angles]


def _circle(n: int, radius: float) -> list[Point]:
    angles = [2 * pi * i / n for i in range(n)]
    return [(float(radius) * cos(angle), float(radius) * sin(angle)) for angle in angles]


def _scattered(shapes: list[list[Point]], noise: float, rng: Random) -> tuple[Table, list[int]]:
    rows = shuffled([(point, group) for group, shape in enumerate(shapes) for point in shape], rng)
    points = [_jittered(point, noise, rng) for point, _ in rows]
    return _as_table(points), [group for _, group in rows]


def _jittered(point: Sequence[float], deviation: float, rng: Random) -> Point:
    return tuple(rng.gauss(value, float(deviation)) for value in point)


def _as_table(points: list[Point]) -> Table:
    columns = zip(*points, strict=True)
    return Table.from_columns({f"x{j}": column for j, column in enumerate(columns, start=1)})


def _check_size_and_spread(n_samples: int, name: str, spread: float) -> None:
    check_whole("n_samples", n_samples, least=2, most=MAX_MADE_ROWS)
    check_number(name, spread, least=0)


def _check_centers(centers: Sequence[Sequence[float]]) -> None:
    lengths = {len(center) if isinstance(center, list | tuple) else 0 for center in centers}
    if len(lengths) != 1 or 0 in lengths:
        raise SettingError("centers must be points of one length, such as [(0, 0), (5, 5)]")
    for center in centers:
        for value in center:
            check_number("each coordinate of a centre", value)

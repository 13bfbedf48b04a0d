"""Figures, described as data. Making one costs nothing; only a page, a notebook or `save` draws it.

>>> Bars("Three rules", "accuracy", "rule", ["a", "b"], {"accuracy": [0.6, 0.8]})
<Bars: Three rules>

These are plain classes because every lesson imports them, and a dataclass is slow to define.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import inf
from os import PathLike
from typing import Any, Self, TypeAlias

from mlbook.support.cells import Cell
from mlbook.support.display import show
from mlbook.support.errors import SettingError

Numbers: TypeAlias = Sequence[float]
Pair: TypeAlias = tuple[float, float]
Series: TypeAlias = Mapping[str, tuple[Numbers, Numbers]]  # each name's xs and ys
Mark: TypeAlias = tuple[float, str]  # a number to point out, and its name

MOST_IMAGES = 40


class Figure:
    """A picture. It shows itself in a notebook, and `save` writes it to a file."""

    def __init__(self, title: str, x_label: str = "", y_label: str = "") -> None:
        self.title, self.x_label, self.y_label = title, x_label, y_label
        self.x_range: Pair | None = None
        self.y_range: Pair | None = None
        self.note = ""

    def zoom(self, x: Pair | None = None, y: Pair | None = None) -> Self:
        """The same figure, with an axis running only from a low value to a high one."""
        for ends in (x, y):
            if ends is not None and not _is_range(ends):
                raise SettingError(f"zoom takes a low and a high, as in x=(0, 1), not {ends!r:.40}")
        x, y = (ends if ends and ends[0] < ends[1] else None for ends in (x, y))  # not to a point
        return self._but(x_range=x or self.x_range, y_range=y or self.y_range)

    def noting(self, note: str) -> Self:
        """The same figure, with a few words below it on what is not drawn."""
        return self._but(note=note)

    def _but(self, **changes: object) -> Self:
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def save(self, path: str | PathLike[str]) -> None:
        """Write the figure to a file whose name ends in .svg, .png or .pdf."""
        _canvas().save(self, path)

    def _repr_svg_(self) -> str:
        return str(_canvas().to_svg(self, titled=True))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        svg = self._repr_svg_()
        return {"image/svg+xml": svg, "text/html": _canvas().as_image(svg, show(self.title))}

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {show(self.title)}>"


class Bars(Figure):
    """Horizontal bars: for each of `labels`, one bar from each series."""

    def __init__(
        self,
        title: str,
        x_label: str,
        y_label: str,
        labels: Sequence[str],
        series: Mapping[str, Numbers],
    ) -> None:
        super().__init__(title, x_label, y_label)
        self.labels, self.series = labels, series


class Intervals(Figure):
    """For each name a low end, a value and a high end, as a dot on an error bar."""

    def __init__(
        self, title: str, x_label: str, intervals: Mapping[str, Numbers], mark: Mark | None = None
    ) -> None:
        super().__init__(title, x_label)
        self.intervals, self.mark = intervals, mark


class Lines(Figure):
    """Curves. `mark` is an x value to point out, and `guide` the slope of a line through (0, 0).

    `bands` gives the lows and highs to shade around a series. Behind the curves go `points`, and
    `faint` curves, which are many and share one name.
    """

    def __init__(
        self,
        title: str,
        x_label: str,
        y_label: str,
        series: Series,
        mark: Mark | None = None,
        *,
        guide: Mark | None = None,
        log_x: bool = False,
        log_y: bool = False,
        bands: Series | None = None,
        points: Series | None = None,
        faint: Mapping[str, Sequence[tuple[Numbers, Numbers]]] | None = None,
    ) -> None:
        super().__init__(title, x_label, y_label)
        self.series, self.mark, self.guide = series, mark, guide
        self.log_x, self.log_y = log_x, log_y
        self.bands, self.points, self.faint = bands or {}, points or {}, faint or {}


class Scatter(Figure):
    """Points. `guide` is the slope of a line through (0, 0). A series named "noise" is grey.

    `marked` points get a ring and `centers` a cross. Each of `ellipses` is a mean and a 2 by 2
    covariance. With `to_scale`, one unit is equally long on both axes.
    """

    def __init__(
        self,
        title: str,
        x_label: str,
        y_label: str,
        series: Series,
        guide: Mark | None = None,
        *,
        marked: Mapping[str, Sequence[Numbers]] | None = None,
        centers: Sequence[Numbers] = (),
        ellipses: Sequence[tuple[Numbers, Sequence[Numbers]]] = (),
        to_scale: bool = False,
    ) -> None:
        super().__init__(title, x_label, y_label)
        self.series, self.guide, self.marked = series, guide, marked or {}
        self.centers, self.ellipses, self.to_scale = centers, ellipses, to_scale


class Boundary(Figure):
    """Points over the regions where each series is predicted.

    `classify(xs, ys)` names the series predicted at each place. `score(xs, ys)` gives a number
    for each, and the margins are drawn where that is -1 and 1.
    """

    def __init__(
        self,
        points: Scatter,
        classify: Callable[[Numbers, Numbers], Sequence[str]],
        score: Callable[[Numbers, Numbers], Numbers] | None = None,
    ) -> None:
        super().__init__(points.title, points.x_label, points.y_label)
        self.points, self.classify, self.score = points, classify, score


class Histogram(Figure):
    """How often values fall in each range, for each series. `bins` is a count, or the edges."""

    def __init__(
        self,
        title: str,
        x_label: str,
        y_label: str,
        series: Mapping[str, Numbers],
        bins: int | Numbers = 16,
    ) -> None:
        super().__init__(title, x_label, y_label)
        self.series, self.bins = series, bins


class Grid(Figure):
    """A square of counts, with the same labels along both sides, and perhaps a note in each."""

    def __init__(
        self,
        title: str,
        x_label: str,
        y_label: str,
        labels: Sequence[str],
        counts: Sequence[Sequence[int]],
        notes: Sequence[Sequence[str]] = (),
    ) -> None:
        super().__init__(title, x_label, y_label)
        self.labels, self.counts, self.notes = labels, counts, notes


class Correlations(Figure):
    """A square of numbers from -1 to 1, or blanks, with the same labels along both sides."""

    def __init__(self, title: str, labels: Sequence[str], rows: Sequence[Sequence[Cell]]) -> None:
        super().__init__(title)
        self.labels, self.rows = labels, rows


class Dendrogram(Figure):
    """Merges, each two clusters and their distance.

    The n rows are clusters 0 to n - 1, and merge i makes cluster n + i. `labels` name the rows.
    """

    def __init__(
        self, title: str, merges: Sequence[Sequence[Any]], labels: Sequence[Cell] = ()
    ) -> None:
        super().__init__(title, "rows", "distance at which they merge")
        self.merges, self.labels = merges, labels


class Images(Figure):
    """Small pictures, each a list of pixels with `width` to a line. Negative pixels are red."""

    def __init__(
        self, title: str, images: Sequence[Numbers], labels: Sequence[Cell], width: int
    ) -> None:
        super().__init__(title)
        self.images, self.labels, self.width = images[:MOST_IMAGES], labels[:MOST_IMAGES], width


class TreeDrawing(Figure):
    """The top `depth` levels of a Tree.

    `class_names` maps labels to words. `dummies` maps a dummy to the column that it came from,
    the words for its being 0, and the words for its being 1.
    """

    def __init__(
        self,
        title: str,
        tree: Any,
        class_names: Mapping[Any, str],
        dummies: Mapping[str, tuple[str, str, str]],
        depth: int,
    ) -> None:
        super().__init__(title)
        self.tree, self.depth = tree, depth
        self.class_names, self.dummies = class_names, dummies


class Panels(Figure):
    """Figures that have axes, side by side under their own titles. They share colours and a key."""

    def __init__(self, title: str, figures: Iterable[Figure]) -> None:
        super().__init__(title)
        self.figures = list(figures)


def _is_range(ends: Any) -> bool:
    try:
        low, high = ends
        return bool(-inf < low <= high < inf)
    except (TypeError, ValueError):
        return False


def _canvas() -> Any:
    """The module that draws, which is imported only now because matplotlib takes a second."""
    from mlbook.support.extras import require

    require("matplotlib")
    from mlbook.figures.drawing import canvas

    return canvas


def by_group(
    groups: Iterable[Cell], xs: Iterable[float], ys: Iterable[float], name: str = "{}"
) -> Series:
    """Points sorted into one series a group, each called `name` with its group in place of {}.

    >>> by_group([1, 0, 1], [10, 20, 30], [4, 5, 6], "class {}")
    {'class 0': ([20], [5]), 'class 1': ([10, 30], [4, 6])}
    """
    points: dict[Cell, tuple[list[float], list[float]]] = {}
    for group, x, y in zip(groups, xs, ys, strict=True):
        group_xs, group_ys = points.setdefault(group, ([], []))
        group_xs.append(x)
        group_ys.append(y)
    return {name.format(group): points[group] for group in sorted(points)}

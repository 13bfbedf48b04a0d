"""Figures, described as data. Making one costs nothing; only a page, a notebook or `save` draws it.

>>> Bars("Three rules", "accuracy", "rule", ["a", "b"], {"accuracy": [0.6, 0.8]})
<Bars: Three rules>
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import Any, NamedTuple, Self, TypeAlias, dataclass_transform

from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.support.cells import Cell
from mlbook.support.display import show
from mlbook.support.errors import SettingError
from mlbook.support.extras import require
from mlbook.support.settings import is_number, plain_setting
from mlbook.words.outline import Branch

Numbers: TypeAlias = Sequence[float]
Pair: TypeAlias = tuple[float, float]
Series: TypeAlias = Mapping[str, tuple[Numbers, Numbers]]  # each name's xs and ys
Paths: TypeAlias = Mapping[str, Sequence[Sequence[Numbers]]]
Mark: TypeAlias = tuple[float, str]  # a number to point out, and its name


@dataclass(repr=False)
@dataclass_transform(field_specifiers=(field,))
class Figure:
    """A picture. It shows itself in a notebook, and `save` writes it to a file."""

    title: str
    x_range: Pair | None = field(default=None, kw_only=True)
    y_range: Pair | None = field(default=None, kw_only=True)
    note: str = field(default="", kw_only=True)  # a few words below it, on what is not drawn

    def __init_subclass__(cls) -> None:
        dataclass(cls, repr=False)

    def zoom(self, x: Pair | None = None, y: Pair | None = None) -> Self:
        """The same figure, with an axis running only from a low value to a high one."""
        for ends in (x, y):
            pair = (0, 0) if ends is None else plain_setting(ends)
            is_pair = isinstance(pair, Sequence) and len(pair) == 2 and all(map(is_number, pair))
            if not (is_pair and pair[0] <= pair[1]):
                raise SettingError(f"zoom takes a low and a high, as in x=(0, 1), not {ends!r:.40}")
        x, y = (ends if ends and ends[0] < ends[1] else None for ends in (x, y))  # not to a point
        return replace(self, x_range=x or self.x_range, y_range=y or self.y_range)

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


class Chart(Figure):
    """A figure that has axes."""

    x_label: str
    y_label: str


class Bars(Chart):
    """Horizontal bars: for each of `labels`, one bar from each series."""

    labels: Sequence[str]
    series: Mapping[str, Numbers]


class Intervals(Chart):
    """For each name a low end, a value and a high end, as a dot on an error bar."""

    intervals: Mapping[str, Numbers]
    mark: Mark | None = None


class Lines(Chart):
    """Curves. Behind them go `points`, and `faint` curves, which are many and share one name."""

    series: Series
    mark: Mark | None = None  # an x value
    guide: Mark | None = None  # the slope of a line through (0, 0)
    log_x: bool = False
    log_y: bool = False
    bands: Series = field(default_factory=dict)  # the lows and highs to shade around a series
    points: Series = field(default_factory=dict)
    faint: Mapping[str, Sequence[tuple[Numbers, Numbers]]] = field(default_factory=dict)


class Scatter(Chart):
    """Points. A series named "noise" is grey. `marked` points get a ring and `centers` a cross."""

    series: Series
    guide: Mark | None = None  # the slope of a line through (0, 0)
    marked: Mapping[str, Sequence[Numbers]] = field(default_factory=dict)
    centers: Sequence[Numbers] = ()
    ellipses: Sequence[tuple[Numbers, Sequence[Numbers]]] = ()  # means and their covariances
    to_scale: bool = False  # whether one unit is equally long on both axes


class Boundary(Scatter):
    """Points over the regions where each series is predicted.

    `classify(xs, ys)` names the series predicted at each place. `score(xs, ys)` gives a number
    for each, and the margins are drawn where that is -1 and 1.
    """

    classify: Callable[[Numbers, Numbers], Sequence[str]] = field(kw_only=True)
    score: Callable[[Numbers, Numbers], Numbers] | None = None


class Label(NamedTuple):
    """Words "above", "below", "left" of, "right" of or "on" a point."""

    point: Numbers
    text: str
    side: str = "above"


class Diagram(Scatter):
    """Points, with what explains them. Each name has a list of paths, and each path its points."""

    labels: Sequence[Label] = ()
    lines: Paths = field(default_factory=dict)
    arrows: Paths = field(default_factory=dict)
    regions: Paths = field(default_factory=dict)


class Histogram(Chart):
    """How often values fall in each range, for each series. `bins` is a count, or the edges."""

    series: Mapping[str, Numbers]
    bins: int | Numbers = 16


class Grid(Chart):
    """A square of counts, with the same labels along both sides, and perhaps a note in each."""

    labels: Sequence[str]
    counts: Sequence[Sequence[int]]
    notes: Sequence[Sequence[str]] = ()


class Correlations(Chart):
    """A square of numbers from -1 to 1, or blanks, with the same labels along both sides."""

    labels: Sequence[str]
    rows: Sequence[Sequence[Cell]]


class Dendrogram(Chart):
    """Merges. The n rows, which `labels` name, are clusters 0 to n - 1, and merge i makes n + i."""

    merges: Sequence[Sequence[Any]]
    labels: Sequence[Cell] = ()


class Images(Figure):
    """Small pictures, each a list of pixels with `width` to a line. Negative pixels are red."""

    images: Sequence[Numbers]
    labels: Sequence[Cell]
    width: int


class TreeDrawing(Figure):
    """The top of a tree, as words/outline.py gives it."""

    branches: Sequence[Branch]


class Panels(Figure):
    """Charts, side by side under their own titles. They share colours and a key."""

    figures: Sequence[Any]


class Steps(Panels):
    """Charts on the same axes, each with a sentence. Without a slider, a few are its panels."""

    frames: Sequence[Any]
    sentences: Sequence[str]


def _canvas() -> Any:
    """The module that draws, which is imported only now because matplotlib takes a second."""
    require("matplotlib")
    from mlbook.figures.drawing import canvas

    return canvas


def by_group(groups: Sequence[Cell], xs: Numbers, ys: Numbers, name: str = "{}") -> Series:
    """Points sorted into one series a group, each called `name` with its group in place of {}.

    >>> by_group([1, 0, 1], [10, 20, 30], [4, 5, 6], "class {}")
    {'class 0': ([20], [5]), 'class 1': ([10, 30], [4, 6])}
    """
    rows = sorted(rows_by_key(groups).items())
    return {name.format(g): ([xs[i] for i in own], [ys[i] for i in own]) for g, own in rows}

"""Figures, described as data. A lesson makes these, and only the HTML report draws them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from mlbook.models.trees.nodes import Tree
from mlbook.support.cells import Cell

Series: TypeAlias = Mapping[str, tuple[Sequence[float], Sequence[float]]]


class Bars(NamedTuple):
    """Horizontal bars: for each of `labels`, one bar from each series."""

    title: str
    x_label: str
    y_label: str
    labels: Sequence[str]
    series: Mapping[str, Sequence[float]]


class Lines(NamedTuple):
    """Curves. `mark` is an x value to point out, and its name."""

    title: str
    x_label: str
    y_label: str
    series: Series
    mark: tuple[float, str] | None = None
    log_x: bool = False


class Scatter(NamedTuple):
    """Points. `guide` is the slope of a line through the origin, and its name."""

    title: str
    x_label: str
    y_label: str
    series: Series
    guide: tuple[float, str] | None = None


class Histogram(NamedTuple):
    """How often values fall in each range, for each series."""

    title: str
    x_label: str
    y_label: str
    series: Mapping[str, Sequence[float]]


class Grid(NamedTuple):
    """A square of counts, with the same labels along both sides."""

    title: str
    x_label: str
    y_label: str
    labels: Sequence[str]
    counts: Sequence[Sequence[int]]


class TreeDrawing(NamedTuple):
    """The top of a fitted tree."""

    title: str
    tree: Tree


Figure: TypeAlias = Bars | Lines | Scatter | Histogram | Grid | TreeDrawing


def by_group(groups: Iterable[Cell], xs: Iterable[float], ys: Iterable[float], name: str) -> Series:
    """Points sorted into one series a group, each called `name` with its group in place of {}."""
    points: dict[Cell, tuple[list[float], list[float]]] = {}
    for group, x, y in zip(groups, xs, ys, strict=True):
        group_xs, group_ys = points.setdefault(group, ([], []))
        group_xs.append(x)
        group_ys.append(y)
    return {name.format(group): points[group] for group in sorted(points)}

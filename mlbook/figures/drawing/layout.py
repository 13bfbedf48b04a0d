"""Gives a figure a canvas of the size that it needs, with its panels, title and key.

A canvas is as wide as a phone, so that its text can be read there. Only trees and panels have a
second, wide layout, and only many correlations need more room.
"""

from collections.abc import Sequence
from math import ceil
from typing import Any

from matplotlib.artist import getp
from matplotlib.axes import Axes
from matplotlib.collections import PathCollection
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from mlbook.figures import kinds
from mlbook.figures.drawing import charts, diagrams, points
from mlbook.figures.drawing.key import Key, two_lines, wrapped
from mlbook.figures.drawing.trees import tree
from mlbook.figures.kinds import Figure
from mlbook.support.display import shortened, show, width
from mlbook.support.errors import SettingError

NARROW, WIDE, LINE, LETTER = 346, 540, 30, 6.6  # points, of which an inch has 72
MOST_IN_KEY = 30
DRAW: dict[type, Any] = {
    kinds.Bars: charts.bars,
    kinds.Boundary: points.boundary,
    kinds.Correlations: charts.correlations,
    kinds.Dendrogram: charts.dendrogram,
    kinds.Diagram: diagrams.diagram,
    kinds.Grid: charts.grid,
    kinds.Histogram: charts.histogram,
    kinds.Intervals: charts.intervals,
    kinds.Lines: charts.lines,
    kinds.Scatter: points.scatter,
}


def lay_out(
    figure: Figure, narrow: bool = False, titled: bool = False, key: Key | None = None
) -> Canvas:
    """Draw the figure on a canvas of the size that it needs, with its key below."""
    canvas, key = Canvas(layout="constrained"), key or Key()
    if isinstance(figure, kinds.TreeDrawing):
        across, down = tree(canvas.subplots(), figure, key, narrow)
    elif isinstance(figure, kinds.Images):
        across, down = NARROW, _images(canvas, figure)
    elif isinstance(figure, kinds.Panels):
        across = NARROW if narrow else WIDE
        down = _panels(canvas, figure, key, narrow)
    else:
        _plot(canvas.subplots(), figure, key, letters=44)
        squares = len(figure.labels) if isinstance(figure, kinds.Correlations) else 0
        across, down = max(NARROW, 140 + 32 * squares), _height(figure)
    down += _show_key(canvas, key, across)
    if titled:
        title = wrapped(figure.title, int(across / LETTER / 1.2))
        canvas.suptitle("\n".join(title), size=12, weight="bold")
        down += LINE * len(title) + 4
    canvas.set_size_inches(across / 72, down / 72)
    return canvas


def key_of_all(figures: Sequence[Figure]) -> Key:
    """One key for several figures, so that each has the same colours and the same room."""
    key = Key()
    for figure in figures:
        _plot(Canvas().subplots(), figure, key, letters=44)
    return key


def _plot(axes: Axes, figure: Figure, key: Key, letters: int) -> None:
    if not isinstance(figure, kinds.Chart):
        raise SettingError(f"a panel must be a figure with axes, not {figure!r:.60}")
    axes.set_xlabel(two_lines(figure.x_label, letters))
    axes.set_ylabel(two_lines(figure.y_label, min(letters, 32)))
    DRAW[type(figure)](axes, figure, key)
    if figure.note:
        axes.set_xlabel(f"{axes.get_xlabel()}\n({figure.note})".strip())
    if figure.x_range:
        axes.set_xlim(figure.x_range)
    if figure.y_range:
        axes.set_ylim(figure.y_range)
    if isinstance(locator := axes.xaxis.get_major_locator(), MaxNLocator):
        longest = max(len(f"{tick:.9g}") for tick in axes.get_xticks())
        if longest > 4:  # so many long numbers would run into each other
            locator.set_params(nbins=max(2, min(letters // (longest + 3), 4)))


def _height(figure: Figure) -> float:
    if isinstance(figure, kinds.Correlations):
        return 130 + 26 * len(figure.labels)
    if isinstance(figure, kinds.Bars):
        return _height_of_rows(figure.labels, 5 + 15 * len(figure.series))
    if isinstance(figure, kinds.Intervals):
        return _height_of_rows(list(figure.intervals), 24)
    if isinstance(figure, kinds.Grid):
        return 200 if len(figure.labels) <= 3 else 320
    if isinstance(figure, kinds.Diagram) and figure.x_label and not figure.y_label:
        return 150  # a number line
    return 260 if isinstance(figure, kinds.Scatter) else 230


def _height_of_rows(names: Sequence[str], each: float) -> float:
    shown = names[: charts.MOST_BARS]
    some_wrap = any(width(name) > charts.ROW_NAME for name in shown)
    return 56 + len(shown) * max(each, 28 if some_wrap else 0)


def _panels(canvas: Canvas, figure: kinds.Panels, key: Key, narrow: bool) -> float:
    """Points go two or three to a row. Other figures need more room, and go one or two."""
    parts = figure.figures
    are_points = all(isinstance(part, kinds.Scatter) for part in parts)
    most = (1 if narrow else 2) + are_points
    rows = ceil(len(parts) / most)
    columns = ceil(len(parts) / rows)
    across = (NARROW if narrow else WIDE) / columns
    canvas.set_layout_engine("constrained", h_pad=0.08)
    all_axes = [canvas.add_subplot(rows, columns, i + 1) for i in range(len(parts))]
    heights = []
    for axes, part in zip(all_axes, parts, strict=True):
        axes.set_title(two_lines(part.title, int(across / LETTER / 1.2)), weight="bold")
        if isinstance(part, kinds.TreeDrawing):
            heights.append(tree(axes, part, key, narrow=True)[1] + 2 * LINE)
        else:
            _plot(axes, part, key, letters=int(across / LETTER) - 5)
            heights.append(_height(part))
    if are_points:  # an axis that its neighbour already names is left bare
        for i, axes in reversed(list(enumerate(all_axes))):
            if i % columns and _same_axis(axes, all_axes[i - 1], "y"):
                axes.set_ylabel("")
                axes.tick_params(labelleft=False)
        for i, axes in enumerate(all_axes[: (rows - 1) * columns]):
            if _same_axis(axes, all_axes[min(i + columns, len(parts) - 1)], "x"):
                axes.set_xlabel("")
                axes.tick_params(labelbottom=False)
        return rows * (min(across, 230) * 0.9 + 14) + 30
    return rows * max(heights)


def _same_axis(one: Axes, other: Axes, axis: str) -> bool:
    """Whether two panels have the same name and range along the axis "x" or "y"."""
    return all(getp(one, axis + part) == getp(other, axis + part) for part in ("label", "lim"))


def _images(canvas: Canvas, figure: kinds.Images) -> float:
    images = figure.images
    labels = [wrapped(show(label), 10) for label in figure.labels]
    longest = max((width(line) for lines in labels for line in lines), default=0)
    columns = 5 if longest > 5 or len(images) <= 10 else 8
    rows = ceil(len(images) / columns)
    signed = any(min(pixels) < 0 for pixels in images)
    for i, pixels in enumerate(images):
        axes = canvas.add_subplot(rows, columns, i + 1, xticks=[], yticks=[])
        lines = [pixels[j : j + figure.width] for j in range(0, len(pixels), figure.width)]
        top = max(map(abs, pixels)) or 1
        shades, bottom = ("RdBu", -top) if signed else ("Greys", 0)
        axes.imshow(lines, shades, vmin=bottom, vmax=top, interpolation="none")
        axes.spines[:].set(visible=True, color="#D5DAE0")
        if labels:
            axes.set_xlabel("\n".join(labels[i]), labelpad=2)
    return max(rows, 1) * (NARROW / columns + LINE * max(map(len, labels), default=0))


def _show_key(canvas: Canvas, key: Key, across: float) -> float:
    """Name the series if there are several, or any other line, and return the height taken."""
    if len(key.samples) < 2 and not key.is_needed:
        return 0
    names = [shortened(name, 40) for name in key.samples][:MOST_IN_KEY]
    columns = len(names)
    while columns > 1 and _key_width(names, columns) > across:
        columns -= 1
    rows = ceil(len(names) / columns)
    look: Any = {"handlelength": 1.6, "handletextpad": 0.4, "columnspacing": 1.1, "borderpad": 0}
    samples = list(key.samples.values())[:MOST_IN_KEY]
    legend = canvas.legend(
        samples, names, loc="outside lower center", ncols=ceil(len(names) / rows), **look
    )
    for sample in legend.legend_handles:
        if isinstance(sample, PathCollection):
            sample.set_sizes([45])
    return LINE * rows + 4


def _key_width(names: list[str], columns: int) -> float:
    longest = sorted(map(width, names), reverse=True)[:columns]
    return sum(longest) * LETTER * 0.92 + 33 * columns - 8

"""Figures as SVG. This is the only module that imports matplotlib.

Text stays text in the SVG, so the browser's own fonts show Japanese. The colours are Okabe and
Ito's, which colour-blind readers can tell apart, and series also differ in their line or marker.
"""

import io
from itertools import cycle
from textwrap import fill
from typing import Any
from warnings import catch_warnings, filterwarnings

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import FormatStrFormatter, MaxNLocator

from mlbook.apps.lessons.figures import Bars, Figure, Grid, Histogram, Lines, Scatter, TreeDrawing
from mlbook.models.trees.nodes import Leaf, Node, Tree
from mlbook.support.display import show

COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000"]
DASHES = ["-", "--", ":", "-."]
MARKERS = "os^Dv<>P"
GREY = "#666666"
STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "mlbook",  # the same ids on every run
    "text.parse_math": False,  # a $ in a column's name is only a $
    "font.size": 11,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "legend.frameon": False,
}
MOST_SERIES, MOST_BARS, MOST_POINTS, DRAWN_DEPTH = 14, 30, 2000, 3


def draw(figure: Figure) -> str:
    """The figure as an <svg> element."""
    with rc_context(STYLE), catch_warnings():
        filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        canvas = Canvas(figsize=(5.4, 3.4))
        axes = canvas.subplots()
        if isinstance(figure, TreeDrawing):
            canvas.set_size_inches(8.5, _tree(axes, figure.tree))
        else:
            if isinstance(figure, Bars):
                bars = min(len(figure.labels), MOST_BARS) * len(figure.series)
                canvas.set_size_inches(4.6, 0.9 + 0.26 * bars)
            _legend(axes, _plot(axes, figure))
            axes.set(xlabel=_label(figure.x_label, 50), ylabel=_label(figure.y_label, 50))
        svg = io.StringIO()
        metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
        canvas.savefig(svg, format="svg", bbox_inches="tight", metadata=metadata)
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def _plot(axes: Axes, figure: Bars | Lines | Scatter | Histogram | Grid) -> dict[str, Any]:
    """Draw, and return what the legend should show for each name."""
    match figure:
        case Bars():
            return _bars(axes, figure)
        case Lines():
            return _lines(axes, figure)
        case Scatter():
            return _scatter(axes, figure)
        case Histogram():
            colours = COLOURS[: len(figure.series)]
            bars: Any = axes.hist(list(figure.series.values()), bins=16, color=colours)[2]
            return dict(zip(figure.series, bars, strict=False))
        case _:
            return _grid(axes, figure)


def _bars(axes: Axes, figure: Bars) -> dict[str, Any]:
    labels, height, drawn = figure.labels[:MOST_BARS], 0.8 / len(figure.series), {}
    digits = 1 if max(map(max, figure.series.values())) > 1 else 3
    for i, (name, values) in enumerate(figure.series.items()):
        places = [row - 0.4 + (i + 0.5) * height for row in range(len(labels))]
        drawn[name] = axes.barh(places, values[:MOST_BARS], height, color=COLOURS[i])
        axes.bar_label(
            drawn[name],
            fmt=lambda value: show(round(value, digits)),
            padding=3,
            fontsize=9,
        )
    axes.set_yticks(range(len(labels)), [_label(label) for label in labels])
    axes.set(ylim=(len(labels) - 0.5, -0.5), xlim=(0, None))
    return drawn


def _lines(axes: Axes, figure: Lines) -> dict[str, Any]:
    by_size = sorted(figure.series, key=lambda name: -max(map(abs, figure.series[name][1])))
    names = [name for name in figure.series if name in by_size[:MOST_SERIES]]
    drawn = {}
    for name, colour, dash in zip(names, cycle(COLOURS), cycle(DASHES)):
        xs, ys = figure.series[name]
        marker = "o" if len(xs) <= 25 and len(names) <= 4 else ""
        (drawn[name],) = axes.plot(
            xs, ys, color=colour, linestyle=dash, marker=marker, markersize=4
        )
    if figure.mark:
        x, name = figure.mark
        drawn[f"{name}: {show(x)}"] = axes.axvline(x, color=GREY, linewidth=1)
    if figure.log_x:
        axes.set_xscale("log")
        axes.xaxis.set_major_formatter(FormatStrFormatter("%g"))
    elif all(isinstance(x, int) for xs, _ in figure.series.values() for x in xs):
        axes.xaxis.set_major_locator(MaxNLocator(7, integer=True, steps=[1, 2, 5, 10]))
    return drawn


def _scatter(axes: Axes, figure: Scatter) -> dict[str, Any]:
    drawn: dict[str, Any] = {}
    for (name, (xs, ys)), colour, marker in zip(
        figure.series.items(), cycle(COLOURS), cycle(MARKERS)
    ):
        some = slice(None, None, len(xs) // MOST_POINTS + 1)
        drawn[name] = axes.scatter(
            xs[some], ys[some], 16, colour, marker=marker, alpha=0.7, linewidths=0
        )
    if figure.guide:
        slope, name = figure.guide
        ends = axes.get_xlim()
        (drawn[name],) = axes.plot(ends, [slope * x for x in ends], color=GREY, linewidth=1)
    return drawn


def _grid(axes: Axes, figure: Grid) -> dict[str, Any]:
    axes.pcolormesh(figure.counts, cmap="Blues", vmin=0)
    most = max(map(max, figure.counts))
    for i, row in enumerate(figure.counts):
        for j, count in enumerate(row):
            ink = "white" if count > most * 0.55 else "black"
            axes.text(
                j + 0.5, i + 0.5, str(count), ha="center", va="center", color=ink, fontsize=14
            )
    middles, labels = [i + 0.5 for i in range(len(figure.labels))], list(map(_label, figure.labels))
    axes.set_xticks(middles, labels)
    axes.set_yticks(middles, labels)
    axes.invert_yaxis()
    return {}


def _tree(axes: Axes, tree: Tree) -> float:
    """Draw the top of a tree from left to right, and return the height in inches that it needs."""
    ends = 0
    deepest = min(tree.depth, DRAWN_DEPTH)

    def place(index: int, depth: int) -> float:
        nonlocal ends
        node = tree.nodes[index]
        if isinstance(node, Node) and depth < DRAWN_DEPTH:
            heights = place(node.left, depth + 1), place(node.right, depth + 1)
            y, text = sum(heights) / 2, f"{node.split.text(left=True)}?"
            for answer, child in zip(("yes", "no"), heights, strict=True):
                axes.plot([depth, depth, depth + 1], [y, child, child], color=GREY, linewidth=1)
                axes.text(
                    depth + 0.25, child, answer, ha="center", va="bottom", color=GREY, fontsize=10
                )
        else:
            y, ends = ends, ends + 1
            text = f"predict {node.text()}" if isinstance(node, Leaf) else "more questions"
        colour = "#FCE9BF" if isinstance(node, Leaf) else "#D9ECF7"
        box = {"boxstyle": "round", "facecolor": colour, "edgecolor": GREY}
        text = "\n(".join(fill(part, 20) for part in _label(text, 70).rsplit(" (", 1))
        axes.text(depth, y, text, ha="center", va="center", bbox=box, fontsize=10)
        return y

    place(0, 0)
    axes.set(xlim=(-0.45, deepest + 0.45), ylim=(ends - 0.5, -0.5))
    axes.set_axis_off()
    return 0.85 * ends


def _legend(axes: Axes, drawn: dict[str, Any]) -> None:
    if len(drawn) > 1:
        labels = list(map(_label, drawn))
        columns = 3 if max(map(len, labels)) <= 12 else 2
        where: dict[str, Any] = {"loc": "lower left", "bbox_to_anchor": (0, 1), "fontsize": 10}
        axes.legend(drawn.values(), labels, ncols=columns, **where)


def _label(text: str, most: int = 30) -> str:
    return show(text if len(text) <= most else text[: most - 1] + "…")

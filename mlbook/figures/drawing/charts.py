"""Bars, error bars, curves, histograms, squares of numbers and dendrograms."""

from math import isfinite, nan
from typing import Any

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.ticker import FormatStrFormatter, LogLocator, MaxNLocator, NullFormatter

from mlbook.figures.drawing.key import COLOURS, GREY, INK, PALE, Key, say_if_cut, two_lines
from mlbook.figures.kinds import Bars, Correlations, Dendrogram, Grid, Histogram, Intervals, Lines
from mlbook.support.display import shortened, show, width

MOST_BARS, MOST_CURVES, MOST_CLASSES, MOST_NAMED_ROWS, MOST_MERGES = 30, 14, 12, 20, 199
ROW_NAME = 20  # places on one line


def _decimal_format(largest: float) -> str:
    """A format with more decimals, the smaller the values are."""
    if largest > 1:
        return "z,.1f"
    return "z.3f" if largest > 0.01 else "z.2g"


def bars(axes: Axes, figure: Bars, key: Key) -> None:
    labels, height = figure.labels[:MOST_BARS], 0.8 / len(figure.series)
    every = [value for values in figure.series.values() for value in values[:MOST_BARS]]
    whole = all(value == round(value) for value in every)
    form = "z,.0f" if whole else _decimal_format(max(map(abs, every)))
    for i, (name, values) in enumerate(figure.series.items()):
        places = [row - 0.4 + (i + 0.5) * height for row in range(len(labels))]
        drawn = axes.barh(places, values[:MOST_BARS], height * 0.92, color=key.colour(name))
        texts = [format(value, form) for value in values[:MOST_BARS]]
        for place, value, text in zip(places, values, texts, strict=False):
            beside: Any = {"xytext": (3, 0), "textcoords": "offset points", "va": "center"}
            axes.annotate(text, (max(value, 0), place), **beside)
        key.samples[name] = drawn
    _name_rows(axes, list(labels))
    say_if_cut(axes, "first", len(labels), len(figure.labels), "bars")
    axes.set_xlim(min([0, *every]) * 1.1, max([0, *every]) * 1.2 or 1)
    axes.xaxis.set_major_locator(MaxNLocator(4, integer=whole, steps=[1, 2, 2.5, 5, 10]))


def intervals(axes: Axes, figure: Intervals, key: Key) -> None:
    names = list(figure.intervals)[:MOST_BARS]
    for row, name in enumerate(names):
        low, value, high = figure.intervals[name]
        axes.plot([low, high], [row, row], color=COLOURS[0], marker="|", markersize=9)
        axes.plot([value], [row], color=COLOURS[0], marker="o")
    key.mark(axes, figure.mark)
    _name_rows(axes, names)
    say_if_cut(axes, "first", len(names), len(figure.intervals), "intervals")
    axes.locator_params("x", nbins=4)


def _name_rows(axes: Axes, names: list[str]) -> None:
    axes.set_yticks(range(len(names)), [two_lines(name, ROW_NAME) for name in names], linespacing=1)
    axes.set(ylim=(len(names) - 0.45, -0.55), ylabel="")
    axes.tick_params("y", length=0)


def lines(axes: Axes, figure: Lines, key: Key) -> None:
    for name, curves in figure.faint.items():
        for xs, ys in curves:
            (key.samples[name],) = axes.plot(xs, ys, color=PALE, linewidth=0.8, zorder=1)
    for name, (xs, ys) in figure.points.items():
        key.samples[name] = axes.scatter(xs, ys, 12, INK, alpha=0.5, linewidths=0)
    size = {name: max(map(abs, ys), default=0) for name, (_, ys) in figure.series.items()}
    largest = sorted(size, key=size.__getitem__, reverse=True)[:MOST_CURVES]
    for name in (name for name in figure.series if name in largest):
        xs, ys = figure.series[name]
        dot = "o" if len(xs) <= 25 and len(largest) <= 4 else ""
        look = {"color": key.colour(name), "linestyle": key.dash(name), "markersize": 4}
        (key.samples[name],) = axes.plot(xs, ys, marker=dot, **look)
        if name in figure.bands:
            axes.fill_between(xs, *figure.bands[name], color=key.colour(name), alpha=0.16, lw=0)
    key.mark(axes, figure.mark)
    key.guide(axes, figure.guide)
    say_if_cut(axes, "largest", len(largest), len(size), "curves")
    if all(isinstance(x, int) for xs, _ in figure.series.values() for x in xs):
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    for log, axis, scale in [(figure.log_x, axes.xaxis, "x"), (figure.log_y, axes.yaxis, "y")]:
        if log:
            axes.set(**{f"{scale}scale": "log"})
            low, high = axis.get_view_interval()
            axis.set_major_locator(LogLocator(subs=[1] if high > 300 * low else [1, 2, 5]))
            axis.set_major_formatter(FormatStrFormatter("%g"))
            axis.set_minor_formatter(NullFormatter())


def histogram(axes: Axes, figure: Histogram, key: Key) -> None:
    values = [list(map(float, filter(isfinite, each))) for each in figure.series.values()]
    colours = list(map(key.colour, figure.series))
    drawn: Any = axes.hist(values, figure.bins, range=figure.x_range, color=colours, rwidth=0.9)[2]
    key.samples.update(zip(figure.series, drawn if len(values) > 1 else [drawn], strict=True))
    axes.locator_params("y", integer=True)
    axes.locator_params("x", integer=not isinstance(figure.bins, int), min_n_ticks=1)


def grid(axes: Axes, figure: Grid, key: Key) -> None:
    """Of very many classes, only the commonest are drawn."""
    commonest = sorted(range(len(figure.labels)), key=lambda i: -sum(figure.counts[i]))
    shown = sorted(commonest[:MOST_CLASSES])
    counts = [[figure.counts[i][j] for j in shown] for i in shown]
    most = max(map(max, counts))
    axes.pcolormesh(counts, cmap="Blues", vmin=0, vmax=most * 1.1, edgecolors="white", lw=1)
    for i, row in enumerate(counts):
        for j, count in enumerate(row):
            text = f"{figure.notes[i][j]}  {count:,}" if figure.notes else str(count)
            ink = INK if count or figure.notes else PALE
            if count > most * 0.66:  # the cell is dark
                ink = "white"
            size = 15 if len(shown) <= 4 else 11
            axes.text(j + 0.5, i + 0.5, text, ha="center", va="center", color=ink, size=size)
    labels = [
        two_lines(figure.labels[i], 11) if len(shown) <= 6 else shortened(figure.labels[i], 11)
        for i in shown
    ]
    _name_squares(axes, labels)
    say_if_cut(axes, "commonest", len(shown), len(figure.labels), "classes")


def correlations(axes: Axes, figure: Correlations, key: Key) -> None:
    shades = [[nan if r is None else r for r in row] for row in figure.rows]
    axes.pcolormesh(shades, cmap="RdBu", vmin=-1.1, vmax=1.1, edgecolors="white", lw=1)
    size = 11 if len(shades) <= 5 else 9
    for i, row in enumerate(figure.rows):
        for j, r in enumerate(row):
            text, ink = ("none", GREY) if r is None else (f"{r:z.2f}", INK)
            ink = "white" if abs(r or 0) > 0.66 else ink
            axes.text(j + 0.5, i + 0.5, text, ha="center", va="center", color=ink, size=size)
    _name_squares(axes, [shortened(label, 18) for label in figure.labels])


def _name_squares(axes: Axes, labels: list[str]) -> None:
    middles = [i + 0.5 for i in range(len(labels))]
    crowded = max(map(width, labels)) * len(labels) > 32
    axes.set_xticks(middles, labels, rotation=90 if crowded else 0)
    axes.set_yticks(middles, labels)
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)


def dendrogram(axes: Axes, figure: Dendrogram, key: Key) -> None:
    """Each merge is an arch over its two clusters. Of very many, only the last are drawn."""
    n = len(figure.merges) + 1
    first = max(0, len(figure.merges) - MOST_MERGES)
    feet, pending = [], [2 * n - 2]
    while pending:
        cluster = pending.pop()
        if cluster < n + first:
            feet.append(cluster)
        else:
            pending += reversed(figure.merges[cluster - n][:2])
    tops = {cluster: (float(place), 0.0) for place, cluster in enumerate(feet)}
    arches = []
    for cluster, (left, right, height, *_) in enumerate(figure.merges[first:], n + first):
        (x1, y1), (x2, y2) = tops[left], tops[right]
        arches.append([(x1, y1), (x1, height), (x2, height), (x2, y2)])
        tops[cluster] = ((x1 + x2) / 2, height)
    axes.add_collection(
        LineCollection(arches, colors=COLOURS[0], linewidths=1.5 if n < 50 else 0.8)
    )
    axes.set(xlim=(-1, len(feet)), ylim=(0, max(y for _, y in tops.values()) * 1.05 or 1))
    axes.set_xticks([])
    if n <= MOST_NAMED_ROWS:
        names = [shortened(show((figure.labels or range(n))[row]), 14) for row in feet]
        crowded = max(map(width, names)) * n > 36
        axes.set_xticks(range(n), names, rotation=90 if crowded else 0)
    else:
        axes.set_xlabel(f"{n:,} rows" + (f", from {len(feet)} clusters up" if first else ""))

"""Points with the lines, arrows, regions and labels that explain them."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon

from mlbook.figures.drawing.key import GREY, PALE, Key
from mlbook.figures.drawing.points import scatter
from mlbook.figures.kinds import Diagram

# For each side of its point, a label's offset in points, and how its text is aligned.
SIDES = {
    "above": ((0, 6), "center", "bottom"),
    "below": ((0, -7), "center", "top"),
    "left": ((-7, 0), "right", "center"),
    "right": ((7, 0), "left", "center"),
    "on": ((0, 0), "center", "center"),
}


def diagram(axes: Axes, figure: Diagram, key: Key) -> None:
    scatter(axes, figure, key)
    _regions(axes, figure, key)
    _lines(axes, figure, key)
    for (x, y), text, side in figure.labels:
        offset, across, up = SIDES[side]
        look: Any = {"ha": across, "va": up, "textcoords": "offset points", "zorder": 5}
        axes.annotate(text, (x, y), offset, annotation_clip=False, **look)
        axes.update_datalim([(x, y)])
    axes.margins(0.12)
    axes.autoscale_view()
    for name, axis, spine in [
        (figure.x_label, axes.xaxis, "bottom"),
        (figure.y_label, axes.yaxis, "left"),
    ]:
        axis.set_visible(bool(name))
        axes.spines[spine].set_visible(bool(name))


def _is_in_key(name: str) -> bool:
    return not name.startswith("_")


def _regions(axes: Axes, figure: Diagram, key: Key) -> None:
    for name, shapes in figure.regions.items():
        look: Any = (
            {"fc": key.tint(name), "lw": 0} if _is_in_key(name) else {"fc": "#F3F5F7", "ec": PALE}
        )
        for corners in shapes:
            patch = axes.add_patch(Polygon(corners, zorder=0, **look))
            if _is_in_key(name):
                key.samples.setdefault(name, patch)


def _lines(axes: Axes, figure: Diagram, key: Key) -> None:
    drawn = [(name, paths, False) for name, paths in figure.lines.items()]
    drawn += [(name, paths, True) for name, paths in figure.arrows.items()]
    for name, paths, are_arrows in drawn:
        look: Any = {"color": GREY, "linewidth": 1}
        if _is_in_key(name):
            dash = "-" if are_arrows else key.line_dash(name)
            look = {"color": key.colour(name), "linestyle": dash, "linewidth": 1.8}
            key.samples.setdefault(name, Line2D([], [], **look))
        for path in paths:
            points = [(x, y) for x, y in path]
            if are_arrows:
                head = {"arrowstyle": "-|>", "shrinkA": 0, "shrinkB": 0, **look}
                axes.annotate("", points[-1], points[0], arrowprops=head, annotation_clip=False)
                axes.update_datalim(points)
            else:
                axes.plot(*zip(*points, strict=True), zorder=1, **look)

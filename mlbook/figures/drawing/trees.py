"""A tree as boxes: from left to right where there is room, and as an indented list where not.

Everything here is measured in points, from the top left corner.
"""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch
from matplotlib.transforms import Affine2D, ScaledTranslation

from mlbook.figures.drawing.key import GREY, INK, PALE, Key, wrapped
from mlbook.figures.kinds import TreeDrawing
from mlbook.support.display import width
from mlbook.words.outline import Branch

LETTER, LINE, PAD, GAP, STEP = 6.3, 14, 5, 7, 20
Text = tuple[str, str, str]  # a line's words, colour and weight


def tree(axes: Axes, figure: TreeDrawing, key: Key, narrow: bool) -> tuple[float, float]:
    """Draw the tree from the axes' top left corner, and return the width and height it takes."""
    branches = figure.branches
    texts = [_lines(branch, _letters_in_a_line(branch, narrow)) for branch in branches]
    widths = [max(width(line[0]) for line in lines) * LETTER + 2 * PAD + 4 for lines in texts]
    heights = [len(lines) * LINE + 2 * PAD for lines in texts]
    parents = _parents(branches)
    if narrow:
        lefts = [float(STEP * branch.depth) for branch in branches]
        middles = [sum(heights[:i]) + GAP * i + heights[i] / 2 for i in range(len(branches))]
    else:
        lefts, middles = _left_to_right(branches, parents, widths, heights)

    inches = axes.figure.dpi_scale_trans
    box: Any = axes.transAxes
    place = Affine2D().scale(1 / 72, -1 / 72) + inches + ScaledTranslation(0, 1, box)
    look: Any = {"transform": place, "clip_on": False, "in_layout": False}
    for label in sorted({b.label for b in branches} - {None}):
        key.colour(str(label))
    for i, branch in enumerate(branches):
        tint = "white" if branch.label is None else key.tint(str(branch.label))
        _box(axes, lefts[i], middles[i] - heights[i] / 2, widths[i], texts[i], tint, look)
        if i:
            start = lefts[parents[i]] + STEP / 2
            bend = start if narrow else lefts[i] - STEP / 2
            ys = [middles[parents[i]]] * 2 + [middles[i]] * 2
            axes.plot([start, bend, bend, lefts[i]], ys, color=GREY, linewidth=1, zorder=0, **look)
    right = max(left + w for left, w in zip(lefts, widths, strict=True))
    bottom = max(middle + h / 2 for middle, h in zip(middles, heights, strict=True))
    axes.set_axis_off()
    return right + 10, bottom + 10


def _letters_in_a_line(branch: Branch, narrow: bool) -> int:
    if narrow:
        return 44 - 3 * branch.depth  # each level is indented
    return 32 if branch.outcome else 19


def _lines(branch: Branch, most: int) -> list[Text]:
    return [
        *((line, INK, "normal") for line in wrapped(branch.answer, most, lines=3)),
        *((line, INK, "bold") for line in wrapped(branch.outcome, most - 4)),
        *((line, "#444C56", "normal") for line in wrapped(branch.detail, most)),
    ]


def _parents(branches: Sequence[Branch]) -> list[int]:
    """Each branch's parent is the last before it that is one question nearer the root."""
    last, parents = {-1: -1}, []
    for i, branch in enumerate(branches):
        parents.append(last[branch.depth - 1])
        last[branch.depth] = i
    return parents


def _left_to_right(
    branches: Sequence[Branch], parents: list[int], widths: list[float], heights: list[int]
) -> tuple[list[float], list[float]]:
    """Ends are stacked one under another, and every other box is midway between its two."""
    questions = [i for i, branch in enumerate(branches) if not branch.outcome]
    columns = [0.0] * len(branches)
    for i in questions:
        columns[branches[i].depth] = max(columns[branches[i].depth], widths[i] + STEP)
    middles, top = [0.0] * len(branches), 0.0
    for i, branch in enumerate(branches):
        if branch.outcome:
            middles[i], top = top + heights[i] / 2, top + heights[i] + GAP
    for i in reversed(questions):
        middles[i] = sum(middles[j] for j, parent in enumerate(parents) if parent == i) / 2
    return [sum(columns[: branch.depth]) for branch in branches], middles


def _box(
    axes: Axes,
    left: float,
    top: float,
    across: float,
    lines: Sequence[Text],
    tint: str | tuple[float, float, float],
    look: Any,
) -> None:
    down, corners = len(lines) * LINE + 2 * PAD, "round,pad=0,rounding_size=4"
    box = FancyBboxPatch((left, top), across, down, corners, fc=tint, ec=PALE, lw=0.8, **look)
    axes.add_artist(box)
    for i, (words, colour, weight) in enumerate(lines):
        place = left + PAD + 2, top + PAD + LINE * (i + 0.78)
        axes.text(*place, words, color=colour, weight=weight, **look)

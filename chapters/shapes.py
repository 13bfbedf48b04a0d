"""Shapes for the chapters' pictures, as the lists of corners that `plot_diagram` takes."""

from mlbook.figures.kinds import Pair


def rectangle(across: Pair, up: Pair) -> list[Pair]:
    """The rectangle that covers these two ranges."""
    (left, right), (bottom, top) = across, up
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def box(x: float, y: float, width: float, height: float) -> list[Pair]:
    """The rectangle of this size around a point."""
    return rectangle((x - width / 2, x + width / 2), (y - height / 2, y + height / 2))

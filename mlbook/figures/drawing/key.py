"""Colours and labels, and the key that says which series has which.

The colours are Okabe and Ito's, which colour-blind readers can tell apart, and series also differ
in their line or marker.
"""

import re
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import to_rgb

from mlbook.figures.kinds import Mark
from mlbook.support.display import shortened, show, width

COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#7A6A00"]
DASHES = ["-", "--", ":", "-."]
MARKERS = "os^Dv<>P"
INK, GREY, PALE = "#22272E", "#5F6872", "#B9C0C8"
NOISE = "noise"


class Key:
    """Gives each name the same look wherever it is drawn, and remembers a sample of each."""

    def __init__(self) -> None:
        self.samples: dict[str, Any] = {}
        self.is_needed = False  # a lone series needs no key, but a lone mark does
        self._numbers: dict[str, int] = {}
        self._lines: dict[str, int] = {}

    def colour(self, name: str) -> str:
        return GREY if name == NOISE else COLOURS[self._number(name) % len(COLOURS)]

    def tint(self, name: str) -> tuple[float, float, float]:
        """The name's colour, pale enough to go behind points and text."""
        red, green, blue = (0.8 + 0.2 * part for part in to_rgb(self.colour(name)))
        return red, green, blue

    def dash(self, name: str) -> Any:
        return DASHES[self._number(name) % len(DASHES)]

    def line_dash(self, name: str) -> Any:
        """In a diagram, the first line is solid, however many kinds of point came before it."""
        return DASHES[self._lines.setdefault(name, len(self._lines)) % len(DASHES)]

    def marker(self, name: str) -> str:
        return "X" if name == NOISE else MARKERS[self._number(name) % len(MARKERS)]

    def mark(self, axes: Axes, mark: Mark | None) -> None:
        """A line that points out one value."""
        if mark:
            value, name = mark
            self.is_needed = True
            shown = show(float(f"{value:.4g}"))
            self.samples[f"{name}: {shown}"] = axes.axvline(value, color=GREY, linewidth=1)

    def guide(self, axes: Axes, guide: Mark | None) -> None:
        """A line through (0, 0) with the given slope, right across the axes."""
        if guide:
            slope, name = guide
            ends = axes.get_xlim()
            (self.samples[name],) = axes.plot(
                ends, [slope * x for x in ends], color=GREY, linewidth=1, scalex=False, zorder=1
            )

    def _number(self, name: str) -> int:
        return self._numbers.setdefault(name, len(self._numbers))


def say_if_cut(axes: Axes, which: str, shown: int, total: int, things: str) -> None:
    """Add a line below the axes, such as "(first 30 of 45 bars)"."""
    if shown < total:
        axes.set_xlabel(f"{axes.get_xlabel()}\n({which} {shown:,} of {total:,} {things})")


def wrapped(text: str, most: int, lines: int = 2) -> list[str]:
    """Text on at most `lines` lines of at most `most` places, broken after a space, "_" or "-".

    >>> wrapped("one two three four", 9), wrapped("Embarked_Q", 9)
    (['one two', 'three fo…'], ['Embarked_', 'Q'])
    """
    done: list[str] = []
    words = re.split(r"(?<= )|(?<=\w[_-])", show(text))
    while words and len(done) < lines - 1:
        line = words.pop(0)
        while words and width((line + words[0]).rstrip()) <= most:
            line += words.pop(0)
        done.append(line.rstrip())
    return [shortened(line, most) for line in [*done, "".join(words)] if line]


def two_lines(text: str, most: int) -> str:
    return "\n".join(wrapped(text, most))

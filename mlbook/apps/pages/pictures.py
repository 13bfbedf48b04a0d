"""The pictures in the chapters' texts. `make pictures` draws them all again.

A text shows pictures/NAME.svg, which the function NAME in the chapter's pictures.py makes. The
file is committed, so that GitHub shows it. A page draws the figure afresh, to suit its width.
"""

import re
import sys
from dataclasses import fields
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from mlbook.apps.catalog import CHAPTERS, Chapter, find_chapter, import_from_chapter, locate
from mlbook.apps.pages.reading import read
from mlbook.figures.kinds import Boundary, Figure
from mlbook.files.writing import write_atomically

IMAGE = r"!\[([^\]]+)\]\(pictures/(\w+)\.svg\)"


class TextPicture(NamedTuple):
    chapter: Chapter
    name: str
    description: str  # for a reader who cannot see it

    @property
    def path(self) -> Path:
        return Path(locate(self.chapter.text)).with_name("pictures") / f"{self.name}.svg"

    def figure(self) -> Figure:
        made: Figure = getattr(import_from_chapter(self.chapter, "pictures"), self.name)()
        return made

    def stamp(self) -> str:
        """A comment that changes with the picture's data, and not with matplotlib's version."""
        data = repr([self.description, _data_of(self.figure())])
        return f"<!-- data {sha256(data.encode()).hexdigest()[:16]} -->"

    def svg(self) -> str:
        """It is laid out for a phone, which also suits GitHub's column."""
        from mlbook.figures.drawing.canvas import to_svg

        figure = self.figure()
        opening, rest = to_svg(figure, narrow=True, titled=True).split(">", 1)
        words = f"<title>{escape(figure.title)}</title>\n<desc>{escape(self.description)}</desc>"
        return f'{opening} role="img">\n{words}\n{self.stamp()}{rest}'


def pictures_in(chapter: Chapter) -> list[TextPicture]:
    found = re.findall(IMAGE, read(chapter.text))
    return [TextPicture(chapter, name, " ".join(words.split())) for words, name in found]


def _data_of(value: Any) -> Any:
    """A figure as plain values. Numbers are rounded, since their last digits vary with Python."""
    if isinstance(value, Figure):
        parts = {field.name: getattr(value, field.name) for field in fields(value)}
        if isinstance(value, Boundary):
            parts |= _sampled(value)
        return _data_of(parts)
    if isinstance(value, dict):
        return _data_of(list(value.items()))
    if isinstance(value, list | tuple | range):
        return [_data_of(item) for item in value]
    return f"{round(value, 9):z.5g}" if isinstance(value, float) else value


def _sampled(figure: Boundary) -> dict[str, Any]:
    """What a boundary's functions give on a grid of its points' coordinates."""
    across = [x for xs, _ in figure.series.values() for x in xs]
    up = [y for _, ys in figure.series.values() for y in ys]
    xs, ys = [x for x in across for _ in up], [y for _ in across for y in up]
    return {"classify": figure.classify(xs, ys), "score": figure.score and figure.score(xs, ys)}


def redraw(numbers: list[str]) -> None:
    """Draw the pictures of these chapters, or of all."""
    for chapter in map(find_chapter, numbers) if numbers else CHAPTERS:
        for picture in pictures_in(chapter):
            write_atomically(picture.path, picture.svg().encode())
            print(f"Wrote {picture.path}")


if __name__ == "__main__":
    redraw(sys.argv[1:])

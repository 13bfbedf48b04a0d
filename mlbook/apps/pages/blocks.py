"""A report's blocks as HTML, for a page or a notebook. All of their text is escaped."""

import re
from collections.abc import Callable, Sequence
from html import escape

from mlbook.apps.lessons.figures import Panels, TreeDrawing
from mlbook.apps.lessons.report import Block, Picture, Rows, Words
from mlbook.support.display import holds_figures, show, width

PHONE, LETTER, PADDING = 358, 8.6, 12  # pixels: for a table, for one letter, and around a cell
MOST_STACKED_CELLS = 80


class Writer:
    """Collects HTML. `prose` makes a paragraph's text safe, and may add links to it."""

    def __init__(self, prose: Callable[[str], str], for_phones: bool = True) -> None:
        self.prose, self.for_phones = prose, for_phones
        self.parts: list[str] = []
        self.headings: list[tuple[str, str]] = []  # each one's id and text

    def add(self, block: Block) -> None:
        match block:
            case Words("heading", text):
                self.heading(text)
            case Words("text", text):
                self.parts.append(f"<p>{self.prose(text)}</p>")
            case Words(_, text):
                self.parts.append(_code(text))
            case Rows():
                self.parts.append(_table(block))
            case Picture():
                self.parts.append(self._figure(block))

    def heading(self, text: str) -> None:
        name = f"part-{len(self.headings) + 1}"
        self.headings.append((name, text))
        self.parts.append(f'<h2 id="{name}">{escape(text)}</h2>')

    def _figure(self, picture: Picture) -> str:
        from mlbook.apps.drawing.canvas import to_svg  # text alone needs no matplotlib

        figure = picture.make()
        if not isinstance(figure, Panels | TreeDrawing):
            layouts = {"plain": to_svg(figure)}
        elif self.for_phones:
            layouts = {"wide": to_svg(figure), "narrow": to_svg(figure, narrow=True)}
        else:
            layouts = {"only": to_svg(figure)}
        alternative = f'role="img" aria-label="{escape(picture.caption)}"'
        drawn = [f'<div class="{name}" {alternative}>{svg}</div>' for name, svg in layouts.items()]
        caption = f"<b>{escape(show(figure.title))}</b> <span>{self.prose(picture.caption)}</span>"
        return f"<figure><figcaption>{caption}</figcaption>{''.join(drawn)}</figure>"


def scrolling(html: str) -> str:
    """A box that scrolls sideways if it must, by touch or by keyboard, and then says so."""
    return f'<div class="scroll" tabindex="0">{html}</div>'


def _code(text: str) -> str:
    """Lines may wrap, unless they hold columns or more than one level of indentation."""
    text = "\n".join(map(show, text.split("\n")))
    keeps_shape = re.search(r"\S {2,}\S|^ {4,}\S", text, re.MULTILINE)
    return scrolling(f'<pre class="{"shaped" if keeps_shape else "wraps"}">{escape(text)}</pre>')


def _table(table: Rows) -> str:
    """On a phone, a small table that is too wide has each row stacked; a large one scrolls."""
    header, *rows = ([show(cell) for cell in row] for row in [table.header, *table.rows])
    columns = [[row[j] for row in rows] for j in range(len(header))]
    kinds = list(map(_kind, columns))
    needed = sum(_narrowest([name, *column]) for name, column in zip(header, columns, strict=True))
    stacks = needed > PHONE and len(header) * len(rows) <= MOST_STACKED_CELLS
    names = [f"<th{kind}>{escape(name)}</th>" for name, kind in zip(header, kinds, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for j, text in enumerate(row):
            tag = "td" if j else "th"
            name = f' data-name="{escape(header[j])}"' if stacks else ""
            cells.append(f"<{tag}{kinds[j]}{name}>{escape(text)}</{tag}>")
        lines.append(f"<tr>{''.join(cells)}</tr>")
    start = '<table class="stacks">' if stacks else "<table>"
    head, body = f"<thead><tr>{''.join(names)}</tr></thead>", f"<tbody>{''.join(lines)}</tbody>"
    return scrolling(f"{start}{head}{body}</table>")


def _kind(column: Sequence[str]) -> str:
    """Figures line up on the right, and in a stacked row, long text gets a line to itself."""
    if max(map(width, column), default=0) > 24:
        return ' class="long"'
    return ' class="figures"' if holds_figures(column) else ""


def _narrowest(texts: Sequence[str]) -> float:
    """About how many pixels a column needs, if its text wraps at every space."""
    return (
        max((width(word) for text in texts for word in text.split()), default=0) * LETTER + PADDING
    )

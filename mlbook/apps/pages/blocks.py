"""A report's blocks as HTML, for a page or a notebook. All of their text is escaped."""

import re
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path

from mlbook.apps.lessons.report import Block, Picture, Rows, Words
from mlbook.apps.pages.cache import Cache
from mlbook.figures.kinds import Figure, Panels, Steps, TreeDrawing
from mlbook.support.display import holds_figures, show, width

PHONE, LETTER, PADDING = 358, 7.7, 12  # pixels: for a table, for one letter, and around a cell
BOLD = 1.1  # how much wider a heading's letters are
MOST_STACKED_CELLS = 80


class Writer:
    """Collects HTML. `prose` makes a paragraph's text safe, and may add links to it."""

    def __init__(
        self, prose: Callable[[str], str], in_notebook: bool = False, cache: Cache | None = None
    ) -> None:
        self.prose, self.in_notebook, self.cache = prose, in_notebook, cache or Cache()
        self.parts: list[str] = []

    def add(self, block: Block) -> None:
        match block:
            case Words("heading", text):
                self.parts.append(f"<h3>{escape(text)}</h3>")
            case Words("text", text):
                self.parts.append(f"<p>{self.prose(text)}</p>")
            case Words(_, text):
                self.parts.append(_code(text))
            case Rows(header, rows, note):
                texts = [[show(cell) for cell in row] for row in [header, *rows]]
                html = table_html([[cell_text(text) for text in row] for row in texts], texts)
                below = f'<p class="note">{escape(note)}</p>' if note else ""
                self.parts.append(html + below)
            case Picture():
                self.parts.append(
                    self.figure(block.make(), self.prose(block.caption), block.caption)
                )

    def figure(self, figure: Figure, caption: str, description: str) -> str:
        """`caption` is HTML. `description` is text, for a reader who cannot see the figure."""
        from mlbook.figures.drawing.canvas import as_image, to_svg  # text needs no matplotlib

        above = (
            f"<figcaption><b>{escape(show(figure.title))}</b> <span>{caption}</span></figcaption>"
        )
        if self.in_notebook:  # which strips an <svg>, unless it is trusted
            return f"<figure>{above}{as_image(to_svg(figure), description)}</figure>"
        if isinstance(figure, Steps):
            return _steps(figure, above)
        layouts = ["wide", "narrow"] if isinstance(figure, Panels | TreeDrawing) else ["plain"]
        drawn = [
            _image(name, to_svg(figure, narrow=name == "narrow"), description) for name in layouts
        ]
        return f"<figure>{above}{''.join(drawn)}</figure>"


def _image(layout: str, svg: str, description: str) -> str:
    return f'<div class="{layout}" role="img" aria-label="{escape(description)}">{svg}</div>'


def _steps(steps: Steps, caption: str) -> str:
    """Every frame with its sentence. The script that follows them adds the slider."""
    from mlbook.figures.drawing.canvas import frames_as_svg

    frames = [
        f'<div class="frame">{_image("plain", svg, sentence)}<p>{escape(sentence)}</p></div>'
        for svg, sentence in zip(frames_as_svg(steps), steps.sentences, strict=True)
    ]
    slider = f'<input type="range" max="{len(frames) - 1}" value="0" autocomplete="off">'
    body = f'{caption}<label>Step {slider}</label><div class="frames">{"".join(frames)}</div>'
    script = Path(__file__).with_name("steps.js").read_text(encoding="utf-8")
    return f'<figure class="steps">{body}</figure><script type="text/javascript">{script}</script>'


def scrolling(html: str) -> str:
    """A box that scrolls sideways if it must, by touch or by keyboard, and then says so."""
    look = "scroll shaded" if html.startswith("<pre") else "scroll"
    return f'<div class="{look}" tabindex="0">{html}</div>'


def _code(text: str) -> str:
    """A line may wrap, unless it holds columns."""
    lines = [
        f'<span class="{"columns" if "  " in line.strip() else "wraps"}">{escape(line)}\n</span>'
        for line in map(show, text.split("\n"))
    ]
    return scrolling(f"<pre>{''.join(lines)}</pre>")


def cell_text(text: str) -> str:
    """Escaped text that may wrap after an underscore."""
    return escape(text).replace("_", "_<wbr>")


def table_html(cells: list[list[str]], texts: list[list[str]]) -> str:
    """A table from its cells as HTML, and as plain text. The first row of each is the header.

    On a phone, a small table that is too wide has each row stacked; a large one scrolls.
    """
    header, *rows = texts
    columns = [[row[j] for row in rows] for j in range(len(header))]
    kinds = list(map(_kind, columns))
    titles = [re.sub(r"(?<=[a-z]-)(?=[a-z])", " ", name) for name in header]  # wrap at hyphens
    needs = [max(_pixels([n]) * BOLD, _pixels(c)) for n, c in zip(titles, columns, strict=True)]
    is_wide = sum(needs) + PADDING * len(needs) > PHONE
    stacks = is_wide and len(header) * len(rows) <= MOST_STACKED_CELLS

    def cell(tag: str, j: int, html: str) -> str:
        name = f' data-name="{escape(header[j])}"' if stacks else ""
        return f"<{tag}{kinds[j]}{name}>{html}</{tag}>"

    head = "".join(cell("th", j, html) for j, html in enumerate(cells[0]))
    lines = [[cell("td" if j else "th", j, c) for j, c in enumerate(row)] for row in cells[1:]]
    body = "".join(f"<tr>{''.join(line)}</tr>" for line in lines)
    look = ""
    if stacks:
        short = [j for j in range(1, len(header)) if "long" not in kinds[j]]
        widest = max(
            (_pixels([header[j].replace("_", "-"), *columns[j]]) for j in short), default=0
        )
        look = f' class="stacks" style="--cell: {min(widest, PHONE):.0f}px"'
    return scrolling(f"<table{look}><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>")


def _kind(column: Sequence[str]) -> str:
    """Figures line up on the right, and in a stacked row, long text gets a line to itself."""
    if max(map(width, column), default=0) > 24:
        return ' class="long"'
    return ' class="figures"' if holds_figures(column) else ""


def _pixels(texts: Sequence[str]) -> float:
    """About how wide these must be on a phone, if they wrap after every space and underscore."""
    words = [word for text in texts for word in text.replace("_", "_ ").split()]
    return max((LETTER * width(word) for word in words), default=0)

"""A lesson's report as one HTML page that needs no other file. All text is escaped here."""

import re
from collections.abc import Callable, Collection, Sequence
from html import escape
from keyword import kwlist
from pathlib import Path

from mlbook.apps.catalog import CHAPTERS, Chapter, locate
from mlbook.apps.lessons.figures import Figure
from mlbook.apps.lessons.report import Block, Rows, Words
from mlbook.apps.lessons.runner import import_lesson
from mlbook.support.display import holds_figures, show

TAGS = {"heading": "h2", "text": "p", "code": "pre"}
PYTHON = re.compile(
    r'(?P<string>"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|\'(?:\\.|[^\'\\\n])*\')'
    rf"|(?P<comment>#.*)|(?P<keyword>\b(?:{'|'.join(kwlist)})\b)|[<>&]"
)


def page_name(chapter: Chapter) -> str:
    return f"ch{chapter.number}.html"


def chapter_page(chapter: Chapter, blocks: Sequence[Block], draw: Callable[[Figure], str]) -> str:
    """What the chapter teaches, its report, and then the source on its reading list."""
    docstring = str(import_lesson(chapter).__doc__)
    _, summary, reading = docstring.split("\n\n", 2)
    paths = [*re.findall(r"mlbook/[\w/]+\.py", reading), f"chapters/{chapter.lesson}.py"]
    order = [f"<li>{escape(item)}</li>" for item in reading.split("\n- ")[1:]]
    return _document(
        chapter.heading,
        '<p><a href="index.html">All chapters</a></p>',
        f"<p>{escape(summary)}</p>",
        *(_block(block, draw) for block in blocks),
        f"<h2>The source</h2><p>Read in this order:</p><ol>{''.join(order)}</ol>",
        *map(_source, dict.fromkeys(paths)),
    )


def index_page(written: Collection[str]) -> str:
    """Every chapter, with a link to each whose page is among the files `written`."""
    items = []
    for chapter in CHAPTERS:
        text = escape(chapter.heading)
        if page_name(chapter) in written:
            text = f'<a href="{page_name(chapter)}">{text}</a>'
        items.append(f"<li>{text}{escape(chapter.note)}</li>")
    return _document("mlbook", "<p>Machine learning from scratch.</p>", "<ul>", *items, "</ul>")


def _document(title: str, *body: str) -> str:
    style = Path(__file__).with_name("style.css").read_text(encoding="utf-8")
    head = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape(title)}</title>\n<style>{style}</style>\n<h1>{escape(title)}</h1>",
    ]
    return "\n".join([*head, *body, "</html>\n"])


def _block(block: Block, draw: Callable[[Figure], str]) -> str:
    if isinstance(block, Words):
        return f"<{TAGS[block.style]}>{escape(block.text)}</{TAGS[block.style]}>"
    if isinstance(block, Rows):
        return _table(block)
    figure = block.make()
    return f"<figure><figcaption>{escape(figure.title)}</figcaption>{draw(figure)}</figure>"


def _table(table: Rows) -> str:
    columns = [[row[j] for row in table.rows] for j in range(len(table.header))]
    classes = [' class="figures"' if holds_figures(column) else "" for column in columns]
    lines = []
    for tag, row in [("th", table.header), *(("td", row) for row in table.rows)]:
        cells = [
            f"<{tag}{c}>{escape(show(cell))}</{tag}>" for cell, c in zip(row, classes, strict=True)
        ]
        lines.append(f"<tr>{''.join(cells)}</tr>")
    return f'<div class="scroll"><table>{"".join(lines)}</table></div>'


def _source(path: str) -> str:
    def coloured(match: re.Match[str]) -> str:
        text = escape(match[0])
        return f'<span class="{match.lastgroup}">{text}</span>' if match.lastgroup else text

    code = PYTHON.sub(coloured, Path(locate(path)).read_text(encoding="utf-8"))
    return f"<details><summary>{path}</summary><pre>{code}</pre></details>"

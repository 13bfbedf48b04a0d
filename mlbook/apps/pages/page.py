"""What every page has around its content: styles, a title, and ways to the other pages."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from mlbook.apps.catalog import CHAPTERS, FIRST_SUPPLEMENT, Chapter
from mlbook.apps.pages.links import address, link, page_name

Neighbour = tuple[str, str] | None  # the address and the title of another page
INTRODUCTION = (
    "Machine learning written from scratch in pure Python. Each page is one lesson's run, with "
    "its figures, and links to the code that produced it."
)
BOOK = (
    'k2works’ test-first book <span lang="ja">機械学習から始めるプログラミング入門</span> '
    "(An introduction to programming that starts from machine learning)"
)
SUPPLEMENTS = [c for c in CHAPTERS if c.number.isdigit() and c.number >= FIRST_SUPPLEMENT]
BESIDE_THE_BOOK = [chapter for chapter in CHAPTERS if chapter not in SUPPLEMENTS]
ORDER = BESIDE_THE_BOOK + SUPPLEMENTS  # so the book's appendix follows the book's last chapter


def stylesheet(name: str) -> str:
    return f"<style>{Path(__file__).with_name(name).read_text(encoding='utf-8')}</style>"


def document(title: str, body: Iterable[str], trail: Iterable[str] = (), look: str = "") -> str:
    """A page that needs no other file. `trail` holds links to the pages above it."""
    above = " / ".join(trail)
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f"<title>{escape(title)}</title>",
            stylesheet("lesson.css") + stylesheet("page.css"),
            f'<body class="mlbook {look}">',
            f"<header>{above}</header>" if above else "",
            f"<main><h1>{escape(title).replace('/', '/<wbr>')}</h1>",
            *body,
            "</main></body></html>\n",
        ]
    )


def chapter_document(chapter: Chapter, title: str, body: Iterable[str]) -> str:
    """A page that ends with the previous and the next chapter, and a list of them all."""
    here = [i for i, other in enumerate(ORDER) if page_name(other) == page_name(chapter)]
    before, after = (
        (address(ORDER[i]), ORDER[i].heading) if 0 <= i < len(ORDER) else None
        for i in (here[0] - 1, here[-1] + 1)
    )
    items = [
        f"<li{' aria-current=page' * (i in here)}>{_entry(other)}</li>"
        for i, other in enumerate(ORDER)
    ]
    contents = f'<nav class="contents"><h2>Contents</h2><ol>{"".join(items)}</ol></nav>'
    return document(title, [*body, pager(before, after), contents], [link("index.html", "mlbook")])


def pager(before: Neighbour, after: Neighbour) -> str:
    links = [
        f'<a rel="{rel}" href="{escape(page[0])}"><small>{words}</small>{escape(page[1])}</a>'
        for rel, words, page in [("prev", "Previous", before), ("next", "Next", after)]
        if page
    ]
    return f'<nav class="pager">{"".join(links)}</nav>'


def index_page() -> str:
    """Every chapter, with the data that it runs on and the data that the book uses."""
    return document(
        "mlbook",
        [
            f'<p class="summary">{INTRODUCTION}</p>',
            f"<h2>Beside the book</h2><p>These follow the Ruby edition of {BOOK}. The book’s own "
            "files cannot be shared, so unless you give them with <code>--data</code>, the lessons "
            "run on open data that comes with mlbook.</p>",
            _listing(BESIDE_THE_BOOK),
            "<h2>Supplements</h2><p>These go beyond the book, to the rest of a first course.</p>",
            _listing(SUPPLEMENTS),
        ],
    )


def _listing(chapters: Iterable[Chapter]) -> str:
    items = []
    for chapter in chapters:
        data = f"Data: {', '.join(chapter.data)}." if chapter.data else ""
        book = f" The book’s: {', '.join(chapter.book)}." if chapter.book else ""
        note = data + book if chapter.lesson else "Tooling, with no algorithm to run."
        items.append(f"<li>{_entry(chapter)}<small>{escape(note)}</small></li>")
    return f'<ol class="chapters">{"".join(items)}</ol>'


def _entry(chapter: Chapter) -> str:
    return f'<a href="{address(chapter)}"><span>{chapter.number}</span> {escape(chapter.title)}</a>'

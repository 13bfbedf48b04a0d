"""What every page has around its content: styles, a title, and ways to the other pages."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.pages.links import TERMS, address, link, page_name, prose
from mlbook.apps.pages.live import SCRIPTS

Neighbour = tuple[str, str] | None  # the address and the title of another page
OWN_FILE = (
    "Choose a file and the column to predict. Train says what it decided about the other columns, "
    "fits a model, and scores it on rows held back. Compare ranks all the models. The file never "
    "leaves your browser."
)
NO_SCRIPTS = (
    "This needs scripts, and a page that comes from a web server. In a terminal, the same is "
    "`python3 -m mlbook train data/penguins.csv --target species`."
)


def stylesheet(name: str) -> str:
    return f"<style>{Path(__file__).with_name(name).read_text(encoding='utf-8')}</style>"


def document(
    title: str, body: Iterable[str], trail: Iterable[str] = (), look: str = "", up: str = ""
) -> str:
    """A page that needs no other file.

    `trail` holds links to the pages above it, and `up` leads from its folder to the index's.
    """
    above = f"<span>{' / '.join(trail)}</span>{link(up + TERMS, 'Terms A to Z')}"
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            '<link rel="icon" href="data:,">',  # or a browser asks the host for one
            f"<title>{escape(title)}</title>",
            stylesheet("lesson.css") + stylesheet("page.css"),
            f'<body class="mlbook {look}">',
            f"<header>{above}</header>",
            f"<main><h1>{escape(title).replace('/', '/<wbr>')}</h1>",
            *body,
            "</main></body></html>\n",
        ]
    )


def chapter_document(chapter: Chapter, title: str, body: Iterable[str]) -> str:
    """A page that ends with the previous and the next chapter, and a list of them all."""
    here = [i for i, other in enumerate(CHAPTERS) if page_name(other) == page_name(chapter)]
    stops = [(address(other), other.heading) for other in CHAPTERS]
    ends: list[Neighbour] = [None, *stops, ("index.html#afterwards", "After the last chapter")]
    before, after = ends[here[0]], ends[here[-1] + 2]
    items = [
        f"<li{' aria-current=page' if i in here else ''}>{chapter_link(other)}</li>"
        for i, other in enumerate(CHAPTERS)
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


def own_data_page() -> str:
    """The site's page for a reader's own CSV file. Its script adds the form."""
    body = [
        f'<p class="summary">{prose(OWN_FILE)}</p>',
        f'<div id="own-data"><p>{prose(NO_SCRIPTS)}</p></div>',
    ]
    return document("Try your own CSV file", [*body, SCRIPTS], [link("index.html", "mlbook")])


def chapter_link(chapter: Chapter) -> str:
    return f'<a href="{address(chapter)}"><span>{chapter.number}</span> {escape(chapter.title)}</a>'

"""What every page has around its content: styles, a title, and ways to the other pages."""

from collections.abc import Iterable
from html import escape
from pathlib import Path

from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.pages.links import address, link, page_name, prose
from mlbook.apps.pages.live import IN_THE_PAGE, SCRIPTS
from mlbook.apps.pages.reading import summary

Neighbour = tuple[str, str] | None  # the address and the title of another page
INTRODUCTION = (
    "Machine learning written from scratch in pure Python. Each chapter works its method by hand, "
    "shows the code that does the same, and runs it on real data."
)
THE_CODE = (
    "These pages are made from the mlbook repository, so clone it or ask your teacher for a copy. "
    "With Python 3.11 or later, `make run CH=01` in its folder runs the first lesson, and has "
    "nothing to install. Each algorithm is one file in `mlbook/algorithms/`."
)
PRACTICE = (
    "`make practice CH=01` gives you a chapter’s code with the bodies of its functions left out. "
    "Write one, and run the command again to have it marked; `HINT=1` gives a hint."
)
AFTERWARDS = (
    "Try a table of your own. `python3 -m mlbook compare data/penguins.csv --target species` "
    "scores these chapters’ models on it, with your file and column in place of those. `train` in "
    "place of `compare` fits one, and prints the Python that does the same, for you to improve."
)
OWN_FILE = (
    "Choose a file and the column to predict. Train says what it decided about the other columns, "
    "fits a model, and scores it on rows held back. Compare ranks all the models. The file never "
    "leaves your browser."
)
NO_SCRIPTS = (
    "This needs scripts, and a page that comes from a web server. In a terminal, the same is "
    "`python3 -m mlbook train data/penguins.csv --target species`."
)
BOOK = (
    'k2works’ test-first book <span lang="ja">機械学習から始めるプログラミング入門</span> '
    "(An introduction to programming that starts from machine learning)"
)


def stylesheet(name: str) -> str:
    return f"<style>{Path(__file__).with_name(name).read_text(encoding='utf-8')}</style>"


def document(title: str, body: Iterable[str], trail: Iterable[str] = (), look: str = "") -> str:
    """A page that needs no other file. `trail` holds links to the pages above it."""
    above = " / ".join(trail)
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            '<link rel="icon" href="data:,">',  # or a browser asks the host for one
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
    here = [i for i, other in enumerate(CHAPTERS) if page_name(other) == page_name(chapter)]
    stops = [(address(other), other.heading) for other in CHAPTERS]
    ends: list[Neighbour] = [None, *stops, ("index.html#afterwards", "After the last chapter")]
    before, after = ends[here[0]], ends[here[-1] + 2]
    items = [
        f"<li{' aria-current=page' * (i in here)}>{_entry(other)}</li>"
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


def index_page(is_live: bool = False) -> str:
    """How to start, and every chapter with what it teaches."""
    return document(
        "mlbook",
        [
            f'<p class="summary">{INTRODUCTION}</p>',
            *([IN_THE_PAGE, SCRIPTS] if is_live else []),
            f"<h2>Getting the code</h2><p>{prose(THE_CODE)}</p>",
            f"<h2>Practising</h2><p>{prose(PRACTICE)}</p>",
            f"<h2>Beside the book</h2><p>These follow {BOOK}, and can be read without it. "
            "The book’s own files cannot be shared, so unless you give their folder as "
            "<code>DATA</code>, the lessons run on open data that comes with mlbook.</p>",
            _listing(chapter for chapter in CHAPTERS if not chapter.is_supplement),
            "<h2>Supplements</h2><p>These go beyond the book, to the rest of a first course.</p>",
            _listing(chapter for chapter in CHAPTERS if chapter.is_supplement),
            f'<h2 id="afterwards">After the last chapter</h2><p>{prose(AFTERWARDS)}</p>',
        ],
    )


def own_data_page() -> str:
    """The site's page for a reader's own CSV file. Its script adds the form."""
    body = [
        f'<p class="summary">{prose(OWN_FILE)}</p>',
        f'<div id="own-data"><p>{prose(NO_SCRIPTS)}</p></div>',
    ]
    return document("Try your own CSV file", [*body, SCRIPTS], [link("index.html", "mlbook")])


def _listing(chapters: Iterable[Chapter]) -> str:
    items = []
    for chapter in chapters:
        note = summary(chapter) if chapter.lesson else "The tools around the code; no algorithm."
        entry = f"{_entry(chapter)}<small>{prose(note)}</small>"
        items.append(f'<li data-chapter="{chapter.number}">{entry}</li>')
    return f'<ol class="chapters">{"".join(items)}</ol>'


def _entry(chapter: Chapter) -> str:
    return f'<a href="{address(chapter)}"><span>{chapter.number}</span> {escape(chapter.title)}</a>'

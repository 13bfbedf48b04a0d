"""The first page: every chapter with what it teaches, how to start, and the manual."""

from collections.abc import Iterable

from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.pages.links import link, manual_page_name, prose
from mlbook.apps.pages.live import IN_THE_PAGE, SCRIPTS
from mlbook.apps.pages.page import chapter_link, document
from mlbook.apps.pages.reading import manual, read, summary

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
BOOK = (
    'k2works’ test-first book <span lang="ja">機械学習から始めるプログラミング入門</span> '
    "(An introduction to programming that starts from machine learning)"
)
DATA = {
    "Titanic": ["01", "08", "11", "15", "23"],
    "penguins": ["02", "22"],
    "iris": ["03", "10"],
    "cars": ["07", "09", "11", "12", "15", "23"],
    "Austen's novels": ["19"],
    "wine": ["13", "16", "19"],
    "wholesale": ["14"],
    "census": ["A", "17", "18"],
    "digits": ["20", "21"],
}


def index_page(is_live: bool = False) -> str:
    """The chapters come first, so that a phone's first screen has some."""
    shortcuts = [link("#the-code", "Getting the code"), link("#manual", "The manual")]
    pages = [f"<li>{link(manual_page_name(path), _title(path))}</li>" for path in manual()]
    return document(
        "mlbook",
        [
            f'<p class="summary">{INTRODUCTION}</p>',
            *([IN_THE_PAGE, SCRIPTS] if is_live else []),
            _listing(chapter for chapter in CHAPTERS if not chapter.is_supplement),
            "<h2>Supplements</h2><p>These go beyond the book, to the rest of a first course.</p>",
            _listing(chapter for chapter in CHAPTERS if chapter.is_supplement),
            f"<h2>Beside the book</h2><p>Chapters 01 to 15 and the appendix follow {BOOK}, and can "
            "be read without it. The book’s own files cannot be shared, so unless you give their "
            "folder as <code>DATA</code>, the lessons run on open data that comes with mlbook.</p>",
            f'<h2 id="the-code">Getting the code</h2><p>{prose(THE_CODE)}</p>',
            f"<h2>Practising</h2><p>{prose(PRACTICE)}</p>",
            f'<h2 id="afterwards">After the last chapter</h2><p>{prose(AFTERWARDS)}</p>',
            f'<h2 id="manual">The manual</h2><ul class="pages">{"".join(pages)}</ul>',
        ],
        trail=[" · ".join(shortcuts)],
    )


def data_of(chapter: Chapter) -> list[str]:
    """The bundled tables that its lesson runs on."""
    return [name for name, numbers in DATA.items() if chapter.number in numbers]


def _listing(chapters: Iterable[Chapter]) -> str:
    items = []
    for chapter in chapters:
        note = "The tools around the code; no algorithm."
        if chapter.lesson:
            note = f"{summary(chapter)} Data: {', '.join(data_of(chapter))}."
        entry = f"{chapter_link(chapter)}<small>{prose(note)}</small>"
        items.append(f'<li data-chapter="{chapter.number}">{entry}</li>')
    return f'<ol class="chapters">{"".join(items)}</ol>'


def _title(path: str) -> str:
    """The READMEs go by their files' names, since both have the project's as their title."""
    return path if path.startswith("README") else read(path).partition("\n")[0].lstrip("# ")

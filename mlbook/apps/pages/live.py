"""What a page of `mlbook site` adds to a report's: its script, and what that needs to know."""

import json

from mlbook.apps.catalog import Chapter
from mlbook.apps.pages.reading import read
from mlbook.apps.practice.exercises import Practice, every_practice
from mlbook.apps.practice.pieces import pieces_of
from mlbook.apps.practice.worksheet import handed_out

FOLDER = "python"  # in the site, for all but its pages
OWN_DATA = "try-your-data.html"
SCRIPTS = (
    f'<link rel="stylesheet" href="{FOLDER}/page.css">'
    f'<script type="module" src="{FOLDER}/page.js"></script>'
)
IN_THE_PAGE = (
    '<p class="live" hidden>Python runs in these pages, with nothing to install. Run and edit any '
    "example, or turn on <b>Practise</b> and write a chapter’s code yourself. Your work is kept in "
    f'this browser. You can also <a href="{OWN_DATA}">try your own CSV file</a>.</p>'
)


def chapter_scripts(chapter: Chapter) -> str:
    """The script, with the lesson's source and the chapter's worksheets as JSON."""
    lesson = f"chapters/{chapter.lesson}/lesson.py"
    own = [practice for practice in every_practice() if practice.chapter == chapter]
    facts = {
        "number": chapter.number,
        "lesson": {"path": lesson, "text": read(lesson)},
        "worksheets": [_worksheet(practice) for practice in own],
    }
    text = json.dumps(facts).replace("<", "\\u003c")  # so that nothing in it can end the element
    return f'<script type="application/json" id="chapter">{text}</script>{SCRIPTS}'


def _worksheet(practice: Practice) -> dict[str, object]:
    pieces = [piece._asdict() for piece in pieces_of(practice, handed_out(practice))]
    return {"name": practice.name, "isProgram": bool(practice.parts), "pieces": pieces}

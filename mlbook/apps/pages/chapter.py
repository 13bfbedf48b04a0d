"""A whole chapter as HTML, for a page or a notebook: its text, its results, and what to do next."""

import re
from collections.abc import Sequence
from html import escape

from mlbook.apps.catalog import Chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.pages.blocks import Writer
from mlbook.apps.pages.code import definitions, link_definitions
from mlbook.apps.pages.links import prose
from mlbook.apps.pages.reading import READING_LIST, Reading, read, reading_list, to_do_list
from mlbook.apps.pages.text import PageFor, Text, chapter_text
from mlbook.apps.practice.exercises import practice_for

AFTER_THE_RESULTS = "<h2>Try it</h2>"
OTHER_RESULTS = "The text describes the lesson as it comes. These results are for your own choices."


def whole_chapter(chapter: Chapter, options: Options, writer: Writer, page_for: PageFor) -> Text:
    """Run the lesson, and put its results after the text's part on real data."""
    title, html = chapter_text(chapter, page_for)
    if chapter.lesson is None:
        return Text(title, html)
    run_chapter(chapter, options, writer.add)
    before, heading, after = html.partition(AFTER_THE_RESULTS)
    is_changed = options.data or options.chooses_columns or options.edition != Options().edition
    opening = "<h2>Results</h2>" + f"<p>{OTHER_RESULTS}</p>" * bool(is_changed)
    parts = [before, opening, *writer.parts, heading]
    parts += [*after.partition(f"<h2>{READING_LIST}</h2>")[:2], "<p>In this order:</p>"]
    parts += [_listing(reading_list(chapter), page_for), _practice(chapter)]
    if tests := to_do_list(chapter):
        parts += [
            "<h2>The to-do list</h2><p>Each item is a file of tests, simplest first. "
            f"<code>make test CH={chapter.number}</code> runs them.</p>",
            _listing(tests, page_for),
        ]
    return Text(title, "\n".join(parts))


def _practice(chapter: Chapter) -> str:
    practice = practice_for(chapter.number)
    asked = ", ".join(f"`{exercise.name}`" for exercise in practice.exercises)
    words = (
        f"`make practice CH={chapter.number}` gives you a worksheet with the bodies of its "
        f"functions left out, and marks it each time that you run it. It asks for {asked}. For "
        "the main ones you write a test first."
    )
    return f"<h2>Write it yourself</h2><p>{prose(words)}</p>"


def _listing(readings: Sequence[Reading], page_for: PageFor) -> str:
    items = []
    for path, note in readings:
        name, words = escape(path).replace("/", "/<wbr>"), prose(as_sentence(note))
        if page := page_for(path):
            words = link_definitions(words, page, definitions(path, read(path)))
            items.append(f'<li><a class="path" href="{page}">{name}</a> {words}</li>')
        else:
            items.append(f"<li><code>{name}</code>: {words}</li>")
    return f'<ol class="reading">{"".join(items)}</ol>'


def as_sentence(note: str) -> str:
    """A note with a capital letter, unless it starts with what may be a name in the code."""
    return re.sub(r"^[a-z](?=[a-z]*,? )", lambda first: first[0].upper(), note)

"""A whole chapter as HTML, for a page or a notebook: its text, its results, and what to do next."""

import os
import re
from collections.abc import Sequence
from contextlib import chdir
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

from mlbook.apps.catalog import Chapter
from mlbook.apps.lessons.book import BOOK_FILES
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.pages.blocks import Writer
from mlbook.apps.pages.cache import digest_of
from mlbook.apps.pages.code import definition_addresses
from mlbook.apps.pages.links import prose
from mlbook.apps.pages.reading import READING_LIST, Reading, read, reading_list, to_do_list
from mlbook.apps.pages.text import PageFor, Section, Text, chapter_text
from mlbook.apps.practice.exercises import practice_for

AFTER_THE_RESULTS = "Try it"
TO_DO_LIST = "The to-do list"
OTHER_RESULTS = "The text describes the lesson as it comes. These results are for your own choices."


def whole_chapter(chapter: Chapter, options: Options, writer: Writer, page_for: PageFor) -> Text:
    """Run the lesson, and put its results after the text's part on real data."""
    text = chapter_text(chapter, page_for, writer)
    if chapter.lesson is None:
        return text
    sections = []
    for section in text.sections:
        if section.heading == AFTER_THE_RESULTS:
            sections.append(_results(chapter, options, writer))
        if section.heading == READING_LIST:
            listing = _listing(reading_list(chapter), page_for)
            section = Section(READING_LIST, f"<p>In this order:</p>{listing}")
        sections.append(section)
    sections.append(_practice(chapter))
    if tests := to_do_list(chapter):
        command = f"make test CH={chapter.number}"
        words = f"Each item is a file of tests, simplest first. `{command}` runs them."
        sections.append(Section(TO_DO_LIST, f"<p>{prose(words)}</p>{_listing(tests, page_for)}"))
    return text._replace(sections=sections)


def _results(chapter: Chapter, options: Options, writer: Writer) -> Section:
    """For a page, the lesson runs in a folder of its own, so it leaves no file."""
    data = os.path.abspath(options.data) if options.data else None

    def run() -> str:
        with TemporaryDirectory() as folder, chdir("." if writer.in_notebook else folder):
            run_chapter(chapter, options._replace(data=data), writer.add)
        return "\n".join(writer.parts)

    given = [options._replace(every_core=False), digest_of(_files_at(data))]
    html = writer.cache.html(
        f"ch{chapter.number}", f"chapters/{chapter.lesson}/lesson.py", given, run
    )
    if options.data or options.chooses_columns or options.edition != Options().edition:
        html = f"<p>{OTHER_RESULTS}</p>\n{html}"
    return Section("Results", f'<div class="results">{html}</div>')


def _files_at(data: str | None) -> list[Path]:
    """The reader's file, and any of the book's that are beside it or in the reader's folder."""
    if data is None:
        return []
    folder = Path(data) if os.path.isdir(data) else Path(data).parent
    return [path for path in [Path(data), *map(folder.joinpath, BOOK_FILES)] if path.is_file()]


def _practice(chapter: Chapter) -> Section:
    practice = practice_for(chapter.number)
    asked = ", ".join(f"`{exercise.name}`" for exercise in practice.exercises)
    words = (
        f"`make practice CH={chapter.number}` gives you a worksheet with the bodies of its "
        f"functions left out, and marks it each time that you run it. It asks for {asked}. For "
        "the main ones you write a test first."
    )
    return Section("Write it yourself", f'<div class="practice"><p>{prose(words)}</p></div>')


def _listing(readings: Sequence[Reading], page_for: PageFor) -> str:
    items = []
    for path, note in readings:
        if page := page_for(path):
            name = escape(path).replace("/", "/<wbr>")
            words = prose(as_sentence(note), definition_addresses(page, path, read(path)))
            items.append(f'<li><a class="path" href="{page}">{name}</a> {words}</li>')
        else:
            items.append(f"<li><code>{escape(path)}</code>: {prose(as_sentence(note))}</li>")
    return f'<ol class="reading">{"".join(items)}</ol>'


def as_sentence(note: str) -> str:
    """A note with a capital letter, unless it starts with what may be a name in the code."""
    return re.sub(r"^[a-z](?=[a-z]*,? )", lambda first: first[0].upper(), note)

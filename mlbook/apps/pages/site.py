"""The pages of a chapter: its own, and one for each file that it links to."""

import re
from collections.abc import Sequence

from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.pages.blocks import Writer, scrolling
from mlbook.apps.pages.chapter import as_sentence, whole_chapter
from mlbook.apps.pages.code import definitions, highlighted, link_definitions
from mlbook.apps.pages.links import anchor, link, linking_prose, page_name
from mlbook.apps.pages.live import chapter_scripts
from mlbook.apps.pages.page import chapter_document, document, pager
from mlbook.apps.pages.reading import Reading, read, reading_list, source_file, to_do_list
from mlbook.apps.pages.text import Section


def chapter_pages(chapter: Chapter, options: Options, is_live: bool = False) -> dict[str, str]:
    """Run the lesson, and make its pages. They are returned by their paths in the site."""
    texts = {other.text: page_name(other) for other in CHAPTERS}
    linked: dict[str, None] = {}

    def page_for(path: str) -> str | None:
        if path in texts or not ((found := source_file(path)) and found.is_file()):
            return texts.get(path)
        linked[path] = None
        return _code_page_name(chapter, path)

    text = whole_chapter(chapter, options, Writer(linking_prose(chapter)), page_for)
    series = [reading_list(chapter), to_do_list(chapter)] if chapter.lesson else []
    listed = {path for readings in series for path, _ in readings}
    opening, *sections = text.sections
    body = [opening.html, _contents(sections), *(section.html for section in sections)]
    if is_live and chapter.lesson:
        body.append(chapter_scripts(chapter))
    pages = {page_name(chapter): chapter_document(chapter, text.title, body)}
    for readings in [*series, [Reading(path, "") for path in linked if path not in listed]]:
        pages |= _code_pages(chapter, text.title, readings)
    return pages


def page_not_run(chapter: Chapter, is_live: bool = False) -> str:
    """What stands in for a lesson until it is run, so that no link leads nowhere."""
    command = f"<code>make {'site' if is_live else 'report'} CH={chapter.number}</code>"
    words = f"This lesson has not been run yet. Run {command}, then reload the page."
    return chapter_document(chapter, chapter.heading, [f'<p class="summary">{words}</p>'])


def _contents(sections: list[Section]) -> str:
    """The list of a page's parts, each with its topics."""

    def item(heading: str, topics: Sequence[str] = ()) -> str:
        below = f"<ol>{''.join(map(item, topics))}</ol>" if topics else ""
        return f"<li>{link('#' + anchor(heading), heading)}{below}</li>"

    items = "".join(item(section.heading, section.topics) for section in sections)
    return f'<nav class="parts" aria-label="On this page"><ol>{items}</ol></nav>'


def _code_pages(chapter: Chapter, title: str, readings: list[Reading]) -> dict[str, str]:
    """A page for each file, leading to the next. The first and last lead back to the chapter."""
    home = f"../{page_name(chapter)}"
    stops = [(f"../{_code_page_name(chapter, path)}", path) for path, _ in readings]
    stops = [(home, title), *stops, (home, title)]
    pages = {}
    for i, (path, note) in enumerate(readings):
        text, language = read(path), re.split("[./]", path.lower())[-1]
        words = linking_prose(None, up="../")(as_sentence(note))
        body = [
            f'<p class="summary">{link_definitions(words, "", definitions(path, text))}</p>',
            scrolling(highlighted(text, language, numbered=True)),
            pager(stops[i], stops[i + 2]),
        ]
        trail = [link("../index.html", "mlbook"), link(home, title)]
        pages[_code_page_name(chapter, path)] = document(path, body, trail, look="code")
    return pages


def _code_page_name(chapter: Chapter, path: str) -> str:
    return f"{page_name(chapter).removesuffix('.html')}/{path.lstrip('.').replace('/', '-')}.html"

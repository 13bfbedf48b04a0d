"""The pages of a chapter: its lesson's run, and one for each file that it gives to read.

Each function returns pages by their paths in the site.
"""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from mlbook.apps.catalog import Chapter, locate
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.pages.blocks import Writer
from mlbook.apps.pages.code import definitions, highlighted, link_definitions
from mlbook.apps.pages.links import link, linking_prose, page_name
from mlbook.apps.pages.page import chapter_document, document, pager
from mlbook.apps.pages.reading import Reading, reading_list, source_file, summary, to_do_list
from mlbook.apps.pages.tooling import tooling


def chapter_pages(chapter: Chapter, options: Options) -> dict[str, str]:
    """Run the lesson, and make its pages."""
    if chapter.lesson is None:
        return tooling_pages(chapter)
    writer = Writer(linking_prose(chapter))
    run_chapter(chapter, options, writer.add)
    sources, tests = reading_list(chapter), to_do_list(chapter)
    writer.heading("Read the code")
    writer.parts += ["<p>In this order:</p>", _listing(chapter, sources)]
    if tests:
        writer.heading("The to-do list")
        writer.parts += [
            "<p>Each item is a file of tests, simplest first. To write the code that passes them "
            f"yourself, run <code>mlbook practice {chapter.number}</code>.</p>",
            _listing(chapter, tests),
        ]
    parts = "".join(f"<li>{link(f'#{name}', text)}</li>" for name, text in writer.headings)
    opening = [
        f'<p class="summary">{writer.prose(summary(chapter))}</p>',
        f'<nav class="parts" aria-label="On this page"><ol>{parts}</ol></nav>',
    ]
    page = chapter_document(chapter, chapter.heading, [*opening, *writer.parts])
    return {
        page_name(chapter): page,
        **_code_pages(chapter, chapter.heading, sources),
        **_code_pages(chapter, chapter.heading, tests),
    }


def tooling_pages(chapter: Chapter) -> dict[str, str]:
    """The page of the chapters that have no lesson, and one for each file that it links to."""
    files: dict[str, Reading] = {}

    def page_for(path: str) -> str | None:
        found = source_file(path)
        if not (found and found.is_file()):
            return None
        files[path] = Reading(path, "")
        return _code_page_name(chapter, path)

    title, html = tooling(page_for)
    page = chapter_document(chapter, title, [html])
    return {page_name(chapter): page, **_code_pages(chapter, title, list(files.values()))}


def page_not_run(chapter: Chapter) -> str:
    """What stands in for a lesson until it is run, so that no link leads nowhere."""
    commands = [
        f"<code>{start}{chapter.number}</code>" for start in ("make report CH=", "mlbook report ")
    ]
    words = f"This lesson has not been run yet. Run {' or '.join(commands)}, then reload the page."
    return chapter_document(chapter, chapter.heading, [f'<p class="summary">{words}</p>'])


def _listing(chapter: Chapter, readings: Sequence[Reading]) -> str:
    items = []
    for path, note in readings:
        page = _code_page_name(chapter, path)
        words = link_definitions(linking_prose(chapter)(_sentence(note)), page, _definitions(path))
        name = escape(path).replace("/", "/<wbr>")
        items.append(f'<li><a class="path" href="{page}">{name}</a> {words}</li>')
    return f'<ol class="reading">{"".join(items)}</ol>'


def _code_pages(chapter: Chapter, title: str, readings: Sequence[Reading]) -> dict[str, str]:
    """A page for each file, leading to the next. The first and last lead back to the chapter."""
    home = f"../{page_name(chapter)}"
    stops = [(f"../{_code_page_name(chapter, path)}", path) for path, _ in readings]
    stops = [(home, title), *stops, (home, title)]
    pages = {}
    for i, (path, note) in enumerate(readings):
        lines = _definitions(path)
        words = link_definitions(linking_prose(None, up="../")(_sentence(note)), "", lines)
        body = [
            f'<p class="summary">{words}</p>',
            highlighted(path, _text(path)),
            pager(stops[i], stops[i + 2]),
        ]
        trail = [link("../index.html", "mlbook"), link(home, title)]
        pages[_code_page_name(chapter, path)] = document(path, body, trail, look="code")
    return pages


def _code_page_name(chapter: Chapter, path: str) -> str:
    return f"{page_name(chapter).removesuffix('.html')}/{path.lstrip('.').replace('/', '-')}.html"


def _sentence(note: str) -> str:
    """A note with a capital letter, unless it starts with what may be a name in the code."""
    first = note.split(" ")[0].rstrip(",")
    return note[0].upper() + note[1:] if first.isalpha() and first.islower() else note


def _definitions(path: str) -> dict[str, int]:
    return definitions(path, _text(path))


def _text(path: str) -> str:
    return Path(locate(path)).read_text(encoding="utf-8")

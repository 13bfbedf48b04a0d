"""The pages of a chapter or of the manual: each text's own, and one for each file it links to."""

import re
from collections.abc import Sequence
from html import escape

from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.pages.blocks import Writer, scrolling
from mlbook.apps.pages.cache import Cache
from mlbook.apps.pages.chapter import TO_DO_LIST, as_sentence, whole_chapter
from mlbook.apps.pages.code import definition_addresses, highlighted
from mlbook.apps.pages.links import TERMS, anchor, link, linking_prose, manual_page_name, page_name
from mlbook.apps.pages.live import chapter_scripts
from mlbook.apps.pages.page import chapter_document, document, pager
from mlbook.apps.pages.reading import (
    READING_LIST,
    Reading,
    manual,
    read,
    reading_list,
    source_file,
    to_do_list,
)
from mlbook.apps.pages.tested import files_testing
from mlbook.apps.pages.text import Renderer, Section, Text


def chapter_pages(
    chapter: Chapter, options: Options, is_live: bool = False, cache: Cache | None = None
) -> dict[str, str]:
    """Run the lesson, and make its pages. They are returned by their paths in the site."""
    files = FilePages(page_name(chapter))
    text = whole_chapter(
        chapter, options, Writer(linking_prose(chapter), cache=cache), files.page_for
    )
    body = _body(text)
    if chapter.lesson:
        files.lists = {READING_LIST: reading_list(chapter), TO_DO_LIST: to_do_list(chapter)}
        files.tests = {path: files_testing(chapter, path) for path, _ in reading_list(chapter)}
    if is_live and chapter.lesson:
        body.append(chapter_scripts(chapter))
    return {files.home: chapter_document(chapter, text.title, body), **files.pages(text)}


def manual_pages() -> dict[str, str]:
    """Every page of the manual, and the A to Z."""
    pages: dict[str, str] = {}
    trail = [link("index.html", "mlbook"), link("index.html#manual", "The manual")]
    for path in manual():
        files = FilePages(manual_page_name(path))
        text = Renderer(path, files.page_for).text()
        body = _body(text)
        if path.endswith(".ja.md"):
            body = ['<div lang="ja">', *body, "</div>"]
        look = "terms" if files.home == TERMS else "manual"
        pages |= {files.home: document(text.title, body, trail, look), **files.pages(text)}
    return pages


def page_not_run(chapter: Chapter, is_live: bool = False) -> str:
    """What stands in for a lesson until it is run, so that no link leads nowhere."""
    command = f"<code>make {'site' if is_live else 'report'} CH={chapter.number}</code>"
    words = f"This lesson has not been run yet. Run {command}, then reload the page."
    return chapter_document(chapter, chapter.heading, [f'<p class="summary">{words}</p>'])


def _body(text: Text) -> list[str]:
    opening, *sections = text.sections
    return [opening.html, _contents(sections), *(section.html for section in sections)]


def _contents(sections: Sequence[Section]) -> str:
    """The list of a page's parts, each with its topics."""
    items = []
    for heading, _, topics in sections:
        part = link(f"#{anchor(heading)}", heading)
        below = "".join(f"<li>{link(f'#{topic.anchor}', topic.words)}</li>" for topic in topics)
        if below:
            items.append(f'<li class="has-topics">{part}<ol>{below}</ol></li>')
        else:
            items.append(f"<li>{part}</li>")
    if not items:
        return ""
    return f'<nav class="parts" aria-label="On this page"><ol>{"".join(items)}</ol></nav>'


class FilePages:
    """The pages of the files that the page `home` links to, in a folder of the same name."""

    def __init__(self, home: str) -> None:
        self.home = home
        self.lists: dict[str, list[Reading]] = {}  # the files that it lists, under each heading
        self.tests: dict[str, list[str]] = {}  # the test files of some of them
        self._texts = {path: manual_page_name(path) for path in manual()}
        self._texts |= {chapter.text: page_name(chapter) for chapter in CHAPTERS}
        self._linked: dict[str, None] = {}

    def page_for(self, path: str) -> str | None:
        """A text has a page already. A notebook, whose source is JSON, gets none."""
        if path in self._texts:
            return self._texts[path]
        found = source_file(path)
        if not found or not found.is_file() or found.suffix == ".ipynb":
            return None
        self._linked[path] = None
        return self._name(path)

    def pages(self, text: Text) -> dict[str, str]:
        """A listed file leads to the next in its list, and any other to where it is mentioned."""
        places = {mention.path: mention.place for mention in reversed(text.mentions)}
        tests = [test for found in self.tests.values() for test in found]
        pages: dict[str, str] = {}
        for heading, readings in self.lists.items():
            pages |= self._series(text, readings, anchor(heading))
        for path in [*self._linked, *tests]:
            if self._name(path) not in pages:
                place = places.get(path, anchor(READING_LIST))
                pages |= self._series(text, [Reading(path, "")], place)
        return pages

    def _name(self, path: str) -> str:
        return f"{self.home.removesuffix('.html')}/{path.lstrip('.').replace('/', '-')}.html"

    def _series(self, text: Text, readings: list[Reading], place: str) -> dict[str, str]:
        """A page for each file. The first and the last lead back to this place in the text."""
        back = (f"../{self.home}#{place}".removesuffix("#"), text.title)
        stops = [back, *((f"../{self._name(path)}", path) for path, _ in readings), back]
        trail = [link("../index.html", "mlbook"), link(*back)]
        pages = {}
        for i, (path, note) in enumerate(readings):
            body = [*self._file(text, path, note), pager(stops[i], stops[i + 2])]
            pages[self._name(path)] = document(path, body, trail, look="code", up="../")
        return pages

    def _file(self, text: Text, path: str, note: str) -> list[str]:
        """What the file holds, its tests, and its lines. One that the text links to links back."""
        source, language = read(path), re.split("[./]", path.lower())[-1]
        words = linking_prose(None, "../", definition_addresses("", path, source))
        parts = [f'<p class="summary">{words(as_sentence(note))}</p>']
        if tests := self.tests.get(path):
            links = [link(f"../{self._name(test)}", test) for test in tests]
            parts.append(f"<p>Its tests: {', '.join(links)}.</p>")
        backs = {
            mention.line: self._back_to(mention.place)
            for mention in text.mentions
            if mention.path == path and mention.line
        }
        return [*parts, scrolling(highlighted(source, language, numbered=True, above=backs))]

    def _back_to(self, place: str) -> str:
        """The style sheet shows its words, so that they are not copied with the code."""
        target = escape(f"../{self.home}#{place}")
        return f'<a class="back" href="{target}" aria-label="Back to this in the chapter"></a>'

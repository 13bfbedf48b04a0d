"""A chapter's Markdown as HTML. This is the only module that imports the libraries for that."""

import posixpath
import re
from collections.abc import Callable
from html import unescape
from typing import Any, NamedTuple
from urllib.parse import unquote

from latex2mathml.converter import convert
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from mlbook.apps.catalog import Chapter
from mlbook.apps.pages.blocks import scrolling, table_html
from mlbook.apps.pages.code import definitions, highlighted
from mlbook.apps.pages.links import link
from mlbook.apps.pages.reading import read, tests_of

PageFor = Callable[[str], str | None]  # the address of a file's page, if it has one

LINK = r'<a href="(?!https?:|#)([^"#]*)[^"]*">(.*?)</a>'
FUNCTION = r'<p><a href="([^"]*\.py)">([\w.]+)</a></p>'  # a link on a line of its own


class Text(NamedTuple):
    title: str
    html: str


def chapter_text(chapter: Chapter, page_for: PageFor) -> Text:
    """The text, with its formulas typeset and each function that it links to shown in place."""
    title, markdown = read(chapter.text).split("\n", 1)

    def path(address: str) -> str:
        return posixpath.normpath(posixpath.join(chapter.text, "..", unquote(address)))

    def linked(match: re.Match[str]) -> str:
        page = page_for(path(match[1]))
        return f'<a href="{page}">{match[2]}</a>' if page else match[2]

    def in_place(match: re.Match[str]) -> str:
        if match[1]:
            return _function(chapter, path(match[1]), match[2], page_for)
        return re.sub(LINK, linked, match[0], flags=re.DOTALL)

    reader = MarkdownIt("commonmark", {"highlight": _example}).enable("table")
    html = reader.use(dollarmath_plugin, renderer=_formula).render(markdown)
    html = re.sub(r"<pre.*?</pre>", lambda match: scrolling(match[0]), html, flags=re.DOTALL)
    html = re.sub(r"<table>.*?</table>", _table, html, flags=re.DOTALL)
    html = re.sub(f"{FUNCTION}|{LINK}", in_place, html, flags=re.DOTALL)
    return Text(title.lstrip("# "), re.sub(r"<h2>(\d+)", r'<h2 id="ch\1">\1', html))


def _formula(latex: str, options: dict[str, Any]) -> str:
    latex = re.sub(r"(\\(ln|log|exp)(_\w)?) ", r"\1\\, ", latex)  # browsers leave no gap there
    if not options["display_mode"]:
        return convert(latex)
    return scrolling(convert(latex, display="block"))


def _example(code: str, language: str, _: str) -> str:
    return highlighted(code, language or "text")


def _table(match: re.Match[str]) -> str:
    """A Markdown table, laid out as a lesson's is."""
    rows = re.findall(r"<tr>(.*?)</tr>", match[0], re.DOTALL)
    cells = [re.findall(r"<t[hd][^>]*>(.*?)</t[hd]>", row, re.DOTALL) for row in rows]
    return table_html(cells, [[unescape(re.sub("<[^>]*>", "", c)) for c in row] for row in cells])


def _function(chapter: Chapter, path: str, name: str, page_for: PageFor) -> str:
    """A function's source, below links to its file and its tests."""
    lines = definitions(path, read(path))[name]
    source = "\n".join(read(path).split("\n")[lines.start - 1 : lines.stop - 1])
    page, tests = page_for(path), tests_of(chapter, name.rpartition(".")[2])
    above = [link(f"{page}#line-{lines.start}", path) if page else path]
    if tests and (page := page_for(tests)):
        above.append(link(page, "its tests"))
    code = scrolling(highlighted(source, "python"))
    return f'<div class="function"><small>{" · ".join(above)}</small>{code}</div>'

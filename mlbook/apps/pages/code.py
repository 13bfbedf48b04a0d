"""A source file as HTML. This is the only module that imports Pygments."""

import ast
import re
from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_for_filename
from pygments.util import ClassNotFound

from mlbook.apps.pages.blocks import scrolling


def highlighted(path: str, text: str) -> str:
    """The text in colour, with numbered lines. Line 7 has the id "line-7"."""
    try:
        html = highlight(text, get_lexer_for_filename(path), HtmlFormatter(nowrap=True))
    except ClassNotFound:
        html = escape(text)
    lines = enumerate(html.rstrip("\n").split("\n"), start=1)
    numbered = "".join(f'<span class="line" id="line-{n}">{line}\n</span>' for n, line in lines)
    return scrolling(f'<pre class="source">{numbered}</pre>')


def definitions(path: str, text: str) -> dict[str, int]:
    """The line on which each of a Python file's top-level functions and classes starts.

    >>> definitions("a.py", "x = 1\\ndef f(): pass")
    {'f': 2}
    """
    nodes = ast.parse(text).body if path.endswith(".py") else []
    return {n.name: n.lineno for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)}


def link_definitions(html: str, page: str, lines: dict[str, int]) -> str:
    """HTML in which each name that is set as code, and is among `lines`, links to its line."""

    def linked(match: re.Match[str]) -> str:
        line = lines.get(match[1])
        return f'<a href="{page}#line-{line}">{match[0]}</a>' if line else match[0]

    return re.sub(r"<code>(\w+)</code>", linked, html)

"""Source code as HTML. This is the only module that imports Pygments."""

import ast
import re
from textwrap import dedent

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound


def highlighted(text: str, language: str, numbered: bool = False) -> str:
    """The text in colour. A long line wraps below its own indentation, unless it holds columns.

    If the lines are numbered, line 7 has the id "line-7".
    """
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        lexer = TextLexer(stripnl=False)
    text = dedent(text).rstrip("\n")
    coloured = highlight(text, lexer, HtmlFormatter(nowrap=True)).split("\n")
    lines = []
    for n, (plain, html) in enumerate(zip(text.split("\n"), coloured, strict=False), start=1):
        is_output = language in ("text", "pycon") and not plain.startswith((">>>", "..."))
        look = "columns" if is_output and "  " in plain.strip() else "wraps"
        indent = len(plain) - len(plain.lstrip())
        name = f' id="line-{n}"' * numbered
        lines.append(f'<span class="{look}"{name} style="--indent: {indent}ch">{html}\n</span>')
    return f'<pre class="source{" numbered" * numbered}">{"".join(lines)}</pre>'


def definitions(path: str, text: str) -> dict[str, range]:
    """The lines of each function, class and method in a Python file.

    >>> definitions("a.py", "x = 1\\nclass A:\\n  def f(): pass")
    {'A': range(2, 4), 'A.f': range(3, 4)}
    """
    return _defined_in(ast.parse(text).body) if path.endswith(".py") else {}


def _defined_in(nodes: list[ast.stmt], prefix: str = "") -> dict[str, range]:
    found = {}
    for node in nodes:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            first = min(part.lineno for part in [node, *node.decorator_list])
            found[prefix + node.name] = range(first, (node.end_lineno or first) + 1)
        if isinstance(node, ast.ClassDef):
            found |= _defined_in(node.body, f"{node.name}.")
    return found


def link_definitions(html: str, page: str, lines: dict[str, range]) -> str:
    """HTML in which each name that is set as code, and is among `lines`, links to its line."""

    def linked(match: re.Match[str]) -> str:
        found = lines.get(match[1])
        return f'<a href="{page}#line-{found.start}">{match[0]}</a>' if found else match[0]

    return re.sub(r"<code>(\w+)</code>", linked, html)

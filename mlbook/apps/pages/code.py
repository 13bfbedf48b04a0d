"""Source code as HTML. This is the only module that imports Pygments."""

import ast
from collections.abc import Mapping
from textwrap import dedent

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.util import ClassNotFound

WITH_OUTPUT = ("text", "pycon", "console")


def highlighted(
    text: str, language: str, numbered: bool = False, above: Mapping[int, str] = {}
) -> str:
    """The text in colour. A long line wraps below its own indentation, unless it holds columns.

    If the lines are numbered, line 7 has the id "line-7". `above[7]` is HTML to put above it.
    """
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        lexer = TextLexer(stripnl=False)
    text = dedent(text).rstrip("\n")
    coloured = highlight(text, lexer, HtmlFormatter(nowrap=True)).split("\n")
    lines = []
    for n, (plain, html) in enumerate(zip(text.split("\n"), coloured, strict=False), start=1):
        is_output = language in WITH_OUTPUT and not plain.startswith((">>>", "...", "$ "))
        look = "columns" if is_output and "  " in plain.strip() else "wraps"
        indent = len(plain) - len(plain.lstrip())
        name = f' id="line-{n}"' if numbered else ""
        lines.append(above.get(n, ""))
        lines.append(f'<span class="{look}"{name} style="--indent: {indent}ch">{html}\n</span>')
    kind = "source numbered" if numbered else "source"
    return f'<pre class="{kind}">{"".join(lines)}</pre>'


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


def definition_addresses(page: str, path: str, text: str) -> dict[str, str]:
    """Where each of a file's definitions is, on the file's page."""
    return {name: f"{page}#line-{lines.start}" for name, lines in definitions(path, text).items()}

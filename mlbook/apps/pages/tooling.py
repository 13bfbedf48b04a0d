"""docs/tooling.md as HTML. This is the only module that imports the Markdown library."""

import posixpath
import re
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

from mlbook.apps.catalog import locate
from mlbook.apps.pages.blocks import scrolling


def tooling(page_for: Callable[[str], str | None]) -> tuple[str, str]:
    """The title and the rest. A link to a file goes to `page_for(path)`, or becomes plain text."""
    title, text = Path(locate("docs/tooling.md")).read_text(encoding="utf-8").split("\n", 1)
    html = MarkdownIt("commonmark", {"html": False}).enable("table").render(text)

    def linked(match: re.Match[str]) -> str:
        page = page_for(posixpath.normpath(f"docs/{unquote(match[1])}"))
        return f'<a href="{page}">{match[2]}</a>' if page else match[2]

    html = re.sub(r'<a href="(?!https?:)([^"#]*)[^"]*">(.*?)</a>', linked, html, flags=re.S)
    html = re.sub(r"<h2>(\d+)", r'<h2 id="ch\1">\1', html)
    html = re.sub(r"<(table|pre)>.*?</\1>", lambda match: scrolling(match[0]), html, flags=re.S)
    return title.lstrip("# "), html

"""Where each page is, and text made safe for a page, with its mentions of chapters as links."""

import re
from collections.abc import Callable
from html import escape

from mlbook.apps.catalog import CHAPTERS, Chapter

TOOLING = "tooling.html"
_NUMBER = r"\d\d?\b(?![.,]\d|%)"
MENTION = re.compile(
    rf"(?<!book's )\b(?:(?:chapter|lesson) {_NUMBER}|(?-i:[Aa]ppendix A)\b"
    rf"|(?:chapters|lessons) {_NUMBER}(?:(?:,|,? and|,? or| to) {_NUMBER})*)",
    re.IGNORECASE,
)


def page_name(chapter: Chapter) -> str:
    """The chapters that have no lesson share one page."""
    return f"ch{chapter.number}.html" if chapter.lesson else TOOLING


def address(chapter: Chapter) -> str:
    return page_name(chapter) + ("" if chapter.lesson else f"#ch{chapter.number}")


def anchor(heading: str) -> str:
    """A heading's id, as GitHub makes it, unless it starts with a chapter's number.

    >>> anchor("Which tree is better?"), anchor("04: version control")
    ('which-tree-is-better', 'ch04')
    """
    if number := re.match(r"(\d\d):", heading):
        return f"ch{number[1]}"
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def link(target: str, text: str) -> str:
    return f'<a href="{escape(target)}">{escape(text)}</a>'


def prose(text: str) -> str:
    """Escaped text, with what is between backticks set as code.

    >>> prose("Is `a < b`?")
    'Is <code>a &lt; b</code>?'
    """
    return re.sub("`([^`]+)`", r"<code>\1</code>", escape(text, quote=False))


def linking_prose(here: Chapter | None, up: str = "") -> Callable[[str], str]:
    """Like `prose`, but a mention of any chapter other than `here` is a link.

    >>> linking_prose(None)("As in chapter 8.")
    'As in <a href="ch08.html">chapter 8</a>.'
    """
    others = {c.number.lstrip("0"): up + address(c) for c in CHAPTERS if c != here}

    def linked(match: re.Match[str]) -> str:
        target = others.get(match[1].lstrip("0"))
        return link(target, match[0]) if target else match[0]

    def mention(match: re.Match[str]) -> str:
        return re.sub(r"(?:^\w+ )?\b(\d+|A)\b", linked, match[0])

    return lambda text: MENTION.sub(mention, prose(text))

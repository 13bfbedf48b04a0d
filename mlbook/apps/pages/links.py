"""Where each page is, and text made safe for a page, with its mentions of chapters as links."""

import re
from collections.abc import Callable, Mapping
from html import escape

from mlbook.apps.catalog import CHAPTERS, Chapter

TOOLING = "tooling.html"
TERMS, TERMS_TEXT = "terms.html", "docs/terms.md"
_NUMBER = r"\d\d?\b(?![.,]\d|%)"
MENTION = re.compile(
    rf"(?<!book's )\b(?:(?:chapter|lesson) {_NUMBER}|(?-i:[Aa]ppendix A)\b"
    rf"|(?:chapters|lessons) {_NUMBER}(?:(?:,|,? and|,? or| to) {_NUMBER})*)",
    re.IGNORECASE,
)


def page_name(chapter: Chapter) -> str:
    """The chapters that have no lesson share one page."""
    return f"ch{chapter.number}.html" if chapter.lesson else TOOLING


def manual_page_name(path: str) -> str:
    """
    >>> manual_page_name("docs/your-data.md"), manual_page_name("data/README.md")
    ('manual-your-data.html', 'manual-data-readme.html')
    """
    name = path.removeprefix("docs/").removesuffix(".md").replace("/", "-").lower()
    return TERMS if path == TERMS_TEXT else f"manual-{name}.html"


def address(chapter: Chapter) -> str:
    if chapter.lesson:
        return page_name(chapter)
    return f"{TOOLING}#{anchor(f'{chapter.number}: {chapter.title}')}"


def anchor(heading: str) -> str:
    """A heading's id, as GitHub makes it.

    >>> anchor("Which tree is better?"), anchor("04: version control")
    ('which-tree-is-better', '04-version-control')
    """
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def link(target: str, text: str) -> str:
    return f'<a href="{escape(target)}">{escape(text)}</a>'


def prose(text: str, names: Mapping[str, str] = {}, words: Callable[[str], str] = str) -> str:
    """Escaped text, with what is between backticks set as code.

    Code that is among `names` links to its address there. `words` may add links to the rest.

    >>> prose("Is `a < b` in `f`?", {"f": "#line-7"})
    'Is <code>a &lt; b</code> in <a href="#line-7"><code>f</code></a>?'
    """
    parts = []
    for i, part in enumerate(re.split("`([^`]+)`", text)):
        safe = escape(part, quote=False)
        if i % 2 == 0:
            parts.append(words(safe))
        elif part in names:
            parts.append(f'<a href="{escape(names[part])}"><code>{safe}</code></a>')
        else:
            parts.append(f"<code>{safe}</code>")
    return "".join(parts)


def linking_prose(
    here: Chapter | None, up: str = "", names: Mapping[str, str] = {}
) -> Callable[[str], str]:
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

    return lambda text: prose(text, names, lambda words: MENTION.sub(mention, words))

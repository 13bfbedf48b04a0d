"""The A to Z, made from the chapters' tables of terms and their words in bold.

It is committed, so that GitHub shows it. `make terms` writes it again.
"""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from mlbook.apps.catalog import CHAPTERS, Chapter, locate
from mlbook.apps.pages.links import TERMS_TEXT
from mlbook.apps.pages.text import Heading, Passage, passages
from mlbook.files.writing import write_atomically

OPENING = """\
# Terms A to Z

Each term links to the chapter and the topic that explain it. The chapter's own table of terms also
gives its name in the code. `make terms` writes this page from the chapters' texts.
"""
JAPANESE_ORDER = "英字、かな、漢字の順です。漢字は、おもに先頭の字の音読みの順に並びます。"
ENDINGS = r"(ation|ings|ing|ed|es|e|s)\b"
AFTERWARDS = ("Try it", "Check yourself", "Terms", "Read the code")  # these only use terms


class Term(NamedTuple):
    """A term as one chapter uses it. `heading` is where that explains it."""

    english: str
    japanese: Sequence[str]
    chapter: Chapter
    heading: Heading

    @property
    def link(self) -> str:
        path = posixpath.relpath(self.chapter.text, "docs")
        if not self.heading.anchor:
            return f"[{self.chapter.number}: {self.chapter.title}]({path})"
        topic = re.sub(r"^\d+[.:] ", "", self.heading.words)  # a second number would confuse
        number = self.chapter.number if self.chapter.lesson else "04 to 06"
        return f"[{number}: {topic}]({path}#{self.heading.anchor})"


def terms_of(chapter: Chapter) -> list[Term]:
    """The terms in the chapter's table, and then any others that it sets in bold."""
    parts = passages(chapter.text)
    rows = [row for part in parts if part.heading.words == "Terms" for row in part.tables[0][1:]]
    words = " ".join(part.words for part in parts)
    bold = [term for part in parts for term in part.bold if not term.endswith((".", ":", "?"))]
    found: dict[str, Term] = {}
    for english, japanese, *_ in [*rows, *([_uncapitalised(term, words), ""] for term in bold)]:
        pairs = pairs_in(english, japanese)
        for term, translations in pairs:
            heading = _heading_for([term, *dict(pairs)], parts)
            found.setdefault(stem(term), Term(term, translations, chapter, heading))
    return list(found.values())


def pairs_in(english: str, japanese: str) -> list[tuple[str, list[str]]]:
    """Each English term in a row of a table, with its Japanese. Lists of one length pair off.

    >>> pairs_in("split, threshold", "分割、境界")
    [('split', ['分割']), ('threshold', ['境界'])]
    >>> pairs_in("missing value, blank", "欠損値")
    [('missing value', ['欠損値']), ('blank', ['欠損値'])]
    """
    terms, words = english.split(", "), japanese.split("、") if japanese else []
    if len(terms) == len(words):
        return [(term, [word]) for term, word in zip(terms, words, strict=True)]
    return [(term, words) for term in terms]


def stem(words: str) -> str:
    """What the forms of a term have in common.

    >>> stem("Impute"), stem("imputation"), stem("log-odds")
    ('imput', 'imput', 'log odd')
    """
    return re.sub(rf"(?<=\w\w\w){ENDINGS}", "", " ".join(re.findall(r"[\w+]+", words.lower())))


def _uncapitalised(term: str, words: str) -> str:
    """A term that opens a sentence loses its capital, if the chapter also writes it without."""
    lower = term[0].lower() + term[1:]
    return lower if lower in words else term


def _heading_for(names: Sequence[str], parts: Sequence[Passage]) -> Heading:
    """Where a term is explained, by the first of its names that the text uses.

    Failing that, it is where a part of it is in bold, as "elbow" is of "elbow method", or the top.
    """
    opening, *topics = parts
    whole = [part for name in names for part in _parts_about(name, opening, topics)]
    partly = [part for part in topics if any(_holds(names[0], bold) for bold in part.bold)]
    return [*whole, *partly, opening][0].heading


def _parts_about(term: str, opening: Passage, topics: Sequence[Passage]) -> list[Passage]:
    """Those that may explain it, the likeliest first."""
    teaching = [part for part in topics if part.heading.words not in AFTERWARDS]
    return [
        *(part for part in topics if stem(term) in map(stem, part.bold)),
        *(part for part in teaching if _holds(part.heading.words, term)),
        *(part for part in [opening, *topics] if any(_holds(bold, term) for bold in part.bold)),
        *(part for part in teaching if _holds(part.words, term)),
    ]


def _holds(words: str, term: str) -> bool:
    return f" {stem(term)} " in f" {stem(words)} "


def a_to_z() -> str:
    """The page, as Markdown."""
    texts = {chapter.text: chapter for chapter in CHAPTERS}
    terms = [term for chapter in texts.values() for term in terms_of(chapter)]
    lines = [OPENING, "## English", *_english(terms), "", "## 日本語", "", JAPANESE_ORDER, ""]
    return "\n".join([*lines, *_japanese(terms), ""])


def _english(terms: Iterable[Term]) -> Iterator[str]:
    """The Japanese follows each link, since one word may mean two things in two chapters."""
    entries = _grouped(terms, lambda term: [term.english.lower().replace("-", " ").rstrip("s")])
    ordered = sorted(entries.values(), key=lambda same: same[0].english.lower().replace("-", " "))
    for letter, under in groupby(ordered, key=lambda same: same[0].english[0].upper()):
        yield f"\n### {letter}\n"
        for same in under:
            uses = [f"{term.link} {'、'.join(term.japanese)}".strip() for term in same]
            yield f"- **{same[0].english}** {'; '.join(uses)}"


def _japanese(terms: Iterable[Term]) -> Iterator[str]:
    """EUC-JP has the kana in their usual order, and then the common kanji by their readings."""
    entries = _grouped(terms, lambda term: term.japanese)
    for word in sorted(entries, key=lambda word: word.upper().encode("euc_jp", "replace")):
        names = ", ".join(dict.fromkeys(term.english for term in entries[word]))
        links = "; ".join(dict.fromkeys(term.link for term in entries[word]))
        yield f"- **{word}** {names}: {links}"


def _grouped(terms: Iterable[Term], keys: Callable[[Term], Iterable[str]]) -> dict[str, list[Term]]:
    groups: dict[str, list[Term]] = {}
    for term in terms:
        for key in keys(term):
            groups.setdefault(key, []).append(term)
    return groups


if __name__ == "__main__":
    write_atomically(locate(TERMS_TEXT), a_to_z().encode())
    print(f"Wrote {TERMS_TEXT}")

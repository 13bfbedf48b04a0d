"""A lesson's data: the bundled file, the book's or the reader's, and whose numbers to expect."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mlbook.apps.catalog import Chapter, locate
from mlbook.apps.lessons.book import BOOK_FILES, book_files, verdict
from mlbook.apps.lessons.options import Options
from mlbook.apps.lessons.report import Block, Report
from mlbook.editions import GENERATORS
from mlbook.files.blanks import check_labels
from mlbook.files.columns import read_columns
from mlbook.files.numeric import Rule
from mlbook.support.cells import Kind, Label, Labels
from mlbook.support.display import counted
from mlbook.support.errors import ColumnError, DataError, some_of
from mlbook.table import Table

Kinds = Mapping[str, Kind | None]

DIFFER = "The numbers will differ from the book's."
EDITED = "The lesson has been edited, so the numbers will differ from the book's."

# The values that lessons' sentences are about, for the files that stand in for these.
CODINGS: dict[str, dict[str, Labels]] = {
    "titanic.csv": {"Survived": [0, 1], "Sex": ["female", "male"]},
    "adult.csv": {"income_class": ["<=50K", ">50K", "<=50K.", ">50K.", 0, 1], "y": [0, 1]},
}


class Loader(Report):
    """A report that can load a chapter's data, and says where each table came from.

    A file of the reader's own takes the place of the first of the chapter's files from the book.
    `edition` is the one whose random numbers to draw.
    """

    def __init__(self, emit: Callable[[Block], None], options: Options, chapter: Chapter) -> None:
        super().__init__(emit)
        self.options, self.chapter = options, chapter
        # Only the Python edition has the appendix, and the others send their readers to it.
        asked = "python" if chapter.number == "A" else options.edition.strip().lower()
        self.edition = asked if asked in GENERATORS else "ruby"
        self._verdict = verdict(chapter.number, asked)
        data, encoding = options.data, options.reading.get("encoding") or "utf-8"
        self._book_paths = book_files(data, encoding) if data else {}
        self.rules: dict[str, Rule] = {}  # how each column was read
        self.own_file: str | None = None
        if data and not self.has_book_data:
            if not os.path.isdir(data):
                self.own_file = data
            elif chapter.book:
                needed = chapter.book[0]
                raise DataError(f"this chapter needs the book's {needed}, which is not in {data}")

    def has(self, book: str) -> bool:
        """Whether the reader gave this file of the book's, alone or in its folder."""
        return book in self._book_paths

    @property
    def has_book_data(self) -> bool:
        """Whether the reader gave any of the book's files for this chapter."""
        return any(self.has(book) for book in self.chapter.book)

    def refuse_book_files(self, but: Sequence[str] = ()) -> None:
        """Stop if the reader gave the book's file for another chapter, and chose no columns."""
        wrong = [name for name, path in self._book_paths.items() if path == self.own_file]
        if wrong and wrong[0] not in but and not self.options.chooses_columns:
            needed = " or ".join(self.chapter.book)
            raise DataError(
                f"this chapter needs the book's {needed}, not its {wrong[0]}; "
                "give that file, or the folder that holds them all"
            )

    def load(
        self,
        file: str,
        source: str | None = None,
        match: bool = False,
        kinds: Kinds | None = None,
        book: str | None = None,
        but: str = "",
        edited: bool = False,
    ) -> Table:
        """The reader's file or else the bundled `file`, announced in the lesson's opening line.

        `book` is the book's file for this part of the lesson. A supplement that follows an article
        names the article's data as `source` instead. `match` says whether the bundled file gives
        the same numbers as that, and `but` which of an article's differ even so. `kinds` names the
        columns to read; None reads them all. `edited` says that a "Try it" has changed the lesson's
        settings, so that no file can give the book's numbers.
        """
        if book and self.has(book):
            table = self.load_book(book, kinds, edited)
            _check_codings(file, table)
            return table
        bundled = locate(f"data/{file}")
        own = self.own_file if book is None or book == self.chapter.book[0] else None
        if own:
            name, table = os.path.basename(own), self._read_own(own, kinds)
        else:
            reading = {} if self.options.data else self.options.reading
            name, table = f"data/{file}", self._read(bundled, kinds, reading)
        if match and (own or self.options.reading):
            match = _is_part_of(table, Table.load(bundled))
        if edited:
            self.text(f"Data: {name}. {EDITED}")
        elif book:
            self.text(f"Data: {name}, {self._beside_the_book(name, book, match)}")
        elif source:
            self.text(f"Data: {name}. {_beside_the_article(source, match, but)}")
        else:
            self.text(f"Data: {name}.")
        _check_codings(file, table)
        return table

    def _beside_the_book(self, name: str, book: str, match: bool) -> str:
        if match:
            return f"the same as the book's {book}. {self._verdict}"
        if os.path.basename(name) == book:
            return f"in place of the book's own {book}. {DIFFER}"
        return f"in place of the book's {book}. {DIFFER}"

    def load_bundled(self, file: str, kinds: Kinds | None = None) -> Table:
        """A further bundled file, which the reader's file never replaces."""
        self.text(f"Data: data/{file}.")
        return self._read(locate(f"data/{file}"), kinds, {})

    def load_book(self, book: str, kinds: Kinds | None = None, edited: bool = False) -> Table:
        """One of the book's files, which the reader must have given."""
        if not self.has(book):
            raise DataError(f"this chapter also needs the book's {book}, in the same folder")
        path, known = self._book_paths[book], BOOK_FILES[book]
        reading = dict(self.options.reading)
        if path != self.options.data or known.encoding != "utf-8":
            reading["encoding"] = known.encoding
        table = self._read(path, kinds, reading)
        if edited:
            said = EDITED
        elif len(table) != known.rows:
            said = f"The book's has {known.rows:,}. {DIFFER}"
        elif self.options.chooses_columns and book == self.chapter.book[0]:
            said = "For the book's numbers, leave out --target and --features."
        else:
            said = self._verdict
        self.text(f"Data: {os.path.basename(path)}, {counted(len(table), 'row')}. {said}")
        return table

    def separate(self, table: Table, target: str) -> tuple[Table, list[Label]]:
        """The features and the labels, without the rows that have no label."""
        if target in self.rules and self.rules[target].kind != "text":
            check_labels(target, table.cells(target))
        if unlabelled := table.cells(target).count(None):
            self.text(f"Rows with no {target} are left out: {unlabelled} of {len(table)}.")
            table = table.filter(lambda row: not row.missing(target))
        return table.drop(target), table.column(target)

    def _read(self, path: str, kinds: Kinds | None, reading: Mapping[str, Any]) -> Table:
        """`Table.load`, remembering how each column was read."""
        columns, rules = read_columns(path, kinds=kinds, **reading)
        self.rules |= rules
        if len(table := Table.of_typed(columns)) == 0:
            raise DataError(f"{path} has a header but no rows")
        return table

    def _read_own(self, path: str, kinds: Kinds | None) -> Table:
        try:
            return self._read(path, kinds, self.options.reading)
        except (ColumnError, DataError) as error:
            if self.chapter.book:
                self.refuse_book_files()
            if not kinds or isinstance(error, DataError):
                raise
            needs = f"the book's {self.chapter.book[0]}, or " if self.chapter.book else ""
            advice = f"This lesson needs {needs}a file with the columns {some_of(kinds, 20)}"
            raise ColumnError(f"{error}. {advice}".replace("?.", "?")) from None


def _beside_the_article(source: str, match: bool, but: str) -> str:
    follows = f"This supplement follows an article, which uses {source}."
    if not match:
        return f"{follows} The numbers will differ from the article's."
    if but:
        return f"{follows} The numbers should equal the article's, except {but}."
    return f"{follows} The numbers should equal the article's."


def _is_part_of(table: Table, whole: Table) -> bool:
    """Whether each of the table's columns is in `whole`, with the same cells."""
    return all(name in whole and whole.cells(name) == table.cells(name) for name in table.names)


def _check_codings(file: str, table: Table) -> None:
    for name, expected in CODINGS.get(file, {}).items():
        if name not in table:
            continue
        for value in dict.fromkeys(table.cells(name)):
            if value is not None and value not in expected:
                raise DataError(
                    f"this lesson needs {name!r} as one of {some_of(expected)}, not {value!r}"
                )

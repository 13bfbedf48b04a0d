"""What every lesson is given: a report to write to, and the reader's choices of data and folder."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from mlbook import FittedPipeline, Table, fast, load_model
from mlbook.apps.catalog import Chapter, locate
from mlbook.apps.lessons.book import BOOK_FILES, book_files, verdict
from mlbook.apps.lessons.report import Block, Report
from mlbook.editions import GENERATORS
from mlbook.files.blanks import check_labels
from mlbook.files.columns import read_columns, with_rules
from mlbook.files.model_file import is_saved_by_lesson, save_for_lesson
from mlbook.files.numeric import Rule
from mlbook.support.cells import Kind, Label, Labels
from mlbook.support.display import counted
from mlbook.support.errors import ColumnError, DataError, some_of

Fitted = TypeVar("Fitted")
Job = TypeVar("Job")
Result = TypeVar("Result")
Kinds = Mapping[str, Kind | None]

DIFFER = "The numbers will differ from the book's."

# The values that lessons' sentences are about, for the files that stand in for these.
CODINGS: dict[str, dict[str, Labels]] = {
    "titanic.csv": {"Survived": [0, 1], "Sex": ["female", "male"]},
    "adult.csv": {"income_class": ["<=50K", ">50K", "<=50K.", ">50K.", 0, 1], "y": [0, 1]},
}


class Options(NamedTuple):
    """The options of `mlbook run`. `reading` holds those that go to `Table.load`."""

    data: str | None = None
    out: str = "model"
    full: bool = False
    target: str | None = None
    features: Sequence[str] | None = None
    reading: Mapping[str, Any] = {}
    edition: str = "ruby"
    every_core: bool = False
    has_sockets: bool = True  # a browser's Python has none
    reduced: bool = False  # lessons 17, 18 and A on so little that plain code is quick enough

    @property
    def chooses_columns(self) -> bool:
        return bool(self.target or self.features)


class Lesson(Report):
    """A report that can also load the lesson's data and save its pipeline.

    A file of the reader's own takes the place of the first of the chapter's files from the book.
    `edition` is the one whose random numbers to draw.
    """

    def __init__(self, emit: Callable[[Block], None], options: Options, chapter: Chapter) -> None:
        super().__init__(emit)
        self.options, self._number = options, chapter.number
        self._book = book = chapter.book
        # Only the Python edition has the appendix, and the others send their readers to it.
        self._asked = "python" if chapter.number == "A" else options.edition.strip().lower()
        self.edition = self._asked if self._asked in GENERATORS else "ruby"
        data = options.data
        self._given = book_files(data, options.reading.get("encoding") or "utf-8") if data else {}
        self._rules: dict[str, Rule] = {}
        self._own: str | None = None
        if data and not any(map(self.has, book)):
            if not os.path.isdir(data):
                self._own = data
            elif book:
                raise DataError(f"this chapter needs the book's {book[0]}, which is not in {data}")

    def has(self, book: str) -> bool:
        """Whether the reader gave this file of the book's, alone or in its folder."""
        return book in self._given

    def refuse_book_files(self, but: Sequence[str] = ()) -> None:
        """Stop if the reader gave the book's file for another chapter, and chose no columns."""
        wrong = [name for name, path in self._given.items() if path == self._own]
        if wrong and wrong[0] not in but and not self.options.chooses_columns:
            raise DataError(
                f"this chapter needs the book's {' or '.join(self._book)}, not its {wrong[0]}; "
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
    ) -> Table:
        """The reader's file or else the bundled `file`, announced in the lesson's opening line.

        `book` is the book's file for this part of the lesson. A supplement that follows an article
        names the article's data as `source` instead. `match` says whether the bundled file gives
        the same numbers as that, and `but` which of an article's differ even so. `kinds` names the
        columns to read; None reads them all.
        """
        if book and self.has(book):
            table = self.load_book(book, kinds)
        else:
            bundled = locate(f"data/{file}")
            own = self._own if book is None or book == self._book[0] else None
            reading = {} if self.options.data else self.options.reading
            table = self._read_own(own, kinds) if own else self._read(bundled, kinds, reading)
            if match and (own or self.options.reading):
                usual = Table.load(bundled)
                match = all(n in usual and usual.cells(n) == table.cells(n) for n in table.names)
            name = os.path.basename(own) if own else f"data/{file}"
            self.text(f"Data: {name}{self._whose_numbers(name, match, book, source, but)}")
        for name, expected in CODINGS.get(file, {}).items():
            for value in dict.fromkeys(table.cells(name)) if name in table else ():
                if value is not None and value not in expected:
                    raise DataError(
                        f"this lesson needs {name!r} as one of {some_of(expected)}, not {value!r}"
                    )
        return table

    def _whose_numbers(
        self, name: str, match: bool, book: str | None, source: str | None, but: str
    ) -> str:
        if book and match:
            return f", the same as the book's {book}. {verdict(self._number, self._asked)}"
        if book:
            own = "own " * (os.path.basename(name) == book)
            return f", in place of the book's {own}{book}. {DIFFER}"
        equal = f"should equal the article's{but and f', except {but}'}"
        expect = equal if match else "will differ from the article's"
        article = f" This supplement follows an article, which uses {source}. The numbers {expect}."
        return "." + article * bool(source)

    def load_bundled(self, file: str, kinds: Kinds | None = None) -> Table:
        """A further bundled file, which the reader's file never replaces."""
        self.text(f"Data: data/{file}.")
        return self._read(locate(f"data/{file}"), kinds, {})

    def load_book(self, book: str, kinds: Kinds | None = None) -> Table:
        """One of the book's files, which the reader must have given."""
        if not self.has(book):
            raise DataError(f"this chapter also needs the book's {book}, in the same folder")
        path, known = self._given[book], BOOK_FILES[book]
        reading = dict(self.options.reading)
        if path != self.options.data or known.encoding != "utf-8":
            reading["encoding"] = known.encoding
        table = self._read(path, kinds, reading)
        if len(table) != known.rows:
            said = f"The book's has {known.rows:,}. {DIFFER}"
        elif self.options.chooses_columns and book == self._book[0]:
            said = "For the book's numbers, leave out --target and --features."
        else:
            said = verdict(self._number, self._asked)
        self.text(f"Data: {os.path.basename(path)}, {counted(len(table), 'row')}. {said}")
        return table

    def separate(self, table: Table, target: str) -> tuple[Table, list[Label]]:
        """The features and the labels, without the rows that have no label."""
        if target in self._rules and self._rules[target].kind != "text":
            check_labels(target, table.cells(target))
        if unlabelled := table.cells(target).count(None):
            self.text(f"Rows with no {target} are left out: {unlabelled} of {len(table)}.")
            table = table.filter(lambda row: not row.missing(target))
        return table.drop(target), table.column(target)

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
        """`function(job)` for each job, on every core if the options allow. See `apps/cores.py`."""
        if not self.options.every_core:
            return [function(job) for job in jobs]
        from mlbook.apps.cores import map_on_cores

        done = list(map_on_cores(partial(_noting_quick_steps, function), jobs))
        fast.used |= any(used for _, used in done)
        return [result for result, _ in done]

    def path_of(self, name: str) -> str:
        """Where the pipeline of this name is saved: never over a file that no lesson saved."""
        path = self._usual_path(name)
        while os.path.lexists(path) and not is_saved_by_lesson(path):
            folder, file = os.path.split(path)
            path = os.path.join(folder, "lesson", file)
        return path

    def _usual_path(self, name: str) -> str:
        """Other data has a folder of its own."""
        if self._own:
            folder = _file_name(os.path.splitext(os.path.basename(self._own))[0])
        elif self.options.chooses_columns or self.options.reading.get("missing"):
            folder = "chosen"
        else:
            folder = "book" if any(map(self.has, self._book)) else ""
        return os.path.join(self.options.out, folder, f"{_file_name(name)}.pkl")

    def save_and_load(self, fitted: Fitted, name: str, target: str | None = None) -> Fitted:
        """Save a fitted pipeline, and return what loading that file gives.

        The file also records its `target` and how its columns were read, for `mlbook predict`.
        """
        if isinstance(fitted, FittedPipeline):
            fitted = with_rules(fitted, target, self._rules)
        usual, path = self._usual_path(name), self.path_of(name)
        if path != usual:
            self.text(f"{usual} is kept, since it may be your own.")
        save_for_lesson(fitted, path)
        loaded: Fitted = load_model(path)
        self.text(f"Saved to {path}, and loaded again. Equal to the original: {loaded == fitted}.")
        return loaded

    def _read(self, path: str, kinds: Kinds | None, reading: Mapping[str, Any]) -> Table:
        """`Table.load`, remembering how each column was read."""
        columns, rules = read_columns(path, kinds=kinds, **reading)
        self._rules |= rules
        if len(table := Table.of_typed(columns)) == 0:
            raise DataError(f"{path} has a header but no rows")
        return table

    def _read_own(self, path: str, kinds: Kinds | None) -> Table:
        try:
            return self._read(path, kinds, self.options.reading)
        except (ColumnError, DataError) as error:
            if self._book:
                self.refuse_book_files()
            if not kinds or isinstance(error, DataError):
                raise
            needs = f"the book's {self._book[0]}, or " if self._book else ""
            advice = f"This lesson needs {needs}a file with the columns {some_of(kinds, 20)}"
            raise ColumnError(f"{error}. {advice}".replace("?.", "?")) from None


def _noting_quick_steps(function: Callable[[Job], Result], job: Job) -> tuple[Result, bool]:
    return function(job), fast.used


def _file_name(text: str) -> str:
    """A column's or a file's name with nothing in it that a path or a shell would act on."""
    return re.sub(r"\W", "_", text)[:60]

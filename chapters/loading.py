"""For the lessons that take any file: which columns are the features, and which the label."""

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.apps.own_data.useless import useless_columns
from mlbook.files.names import match_column


def load_labelled(lesson: Lesson, file: str, edited: bool = False) -> ml.Table:
    """The bundled `file`, the book's iris.csv, or any other table whose last column is a label."""
    lesson.refuse_book_files(but=["KvsT.csv", "Bank.csv"])
    table = lesson.load(file, book="iris.csv", edited=edited)
    if len(table.names) < 2:
        raise ml.DataError("this lesson needs a column of features, and then the label's column")
    return table


def follows_book(lesson: Lesson, book: str) -> bool:
    """Whether the lesson has this file of the book's, and the reader chose no other columns."""
    return lesson.has(book) and not lesson.options.chooses_columns


def load_regression(
    lesson: Lesson, book: str, its: list[str], cars: list[str]
) -> tuple[ml.Table, str]:
    """A table of the features and then the target, and the target's name.

    The columns are `its` for the `book` file and otherwise the `cars`', with the target last,
    unless --features or --target name others. Given only --target, every useful column is used.
    """
    *features, target = its if lesson.has(book) else cars
    target, names = lesson.options.target or target, lesson.options.features
    if lesson.options.target and not names:
        table = lesson.load("cars.csv", book=book)
        target = match_column(target, table.names)
        table = table.select([*useful(lesson, table.drop(target)).names, target])
    else:
        others = [name for name in names or features if name.casefold() != target.casefold()]
        table = lesson.load("cars.csv", book=book, kinds=dict.fromkeys([*others, target]))
    if table.kind(target) == "text":
        raise ml.DataError(f"this lesson predicts a number, and {target!r} is text; see --target")
    return table, target


def useful(lesson: Lesson, x: ml.Table) -> ml.Table:
    """The features without IDs, free text and constants."""
    if useless := useless_columns(x):
        lesson.text(f"Left out: {', '.join(f'{name} ({why})' for name, why in useless.items())}.")
    return x.drop(useless)

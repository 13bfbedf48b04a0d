"""Running a lesson on the learner's own functions, from its chapter and from earlier ones."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack, redirect_stdout
from traceback import walk_tb

from mlbook import DataError, MlbookError, fast
from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import Block, Words, print_block
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.practice.exercises import Function, practice_for
from mlbook.apps.practice.loading import Worksheet
from mlbook.apps.practice.output import Output
from mlbook.apps.practice.problems import brief, line_of, quoted_line
from mlbook.apps.practice.progress import path_of, progress_of
from mlbook.apps.practice.swap import in_environment, swapped
from mlbook.apps.practice.worksheet import text_of


def run_lesson(chapter: Chapter, options: Options) -> None:
    """Run the lesson in this process, with each function that passes in place of ours."""
    console, output = sys.stdout, Output(sys.stdout)

    def emit(block: Block) -> None:
        with redirect_stdout(console):
            print_block(block)

    with ExitStack() as stack:
        sheets = [stack.enter_context(sheet) for sheet in _worksheets_up_to(chapter)]
        own: dict[Function, Function] = {}
        for sheet in sheets:
            passing = progress_of(sheet.practice).passing
            with output.hidden():
                sheet.load(sheet.parse())
            own |= _replacements(sheet, passing)
        stack.enter_context(in_environment({fast.SWITCH: "0"}))  # or a quick step might stand in
        try:
            with swapped(own) as called, output.shown("Your code prints:"):
                run_chapter(chapter, options, emit)
        except BrokenPipeError:
            raise
        except Exception as error:
            raise _blamed(error, sheets) from None
    emit(Words("text", _what_ran(sheets, called)))


def _worksheets_up_to(chapter: Chapter) -> list[Worksheet]:
    chapters = [each for each in CHAPTERS[: CHAPTERS.index(chapter) + 1] if each.lesson]
    practices = [practice_for(each.number) for each in chapters]
    begun = [practice for practice in practices if progress_of(practice).passing]
    return [Worksheet(each, text_of(path_of(each)), str(path_of(each))) for each in begun]


def _replacements(sheet: Worksheet, passing: Sequence[str]) -> dict[Function, Function]:
    found = {}
    for exercise in sheet.practice.exercises:
        if exercise.name in passing:
            own = sheet.written[exercise.function]
            found[exercise.function] = exercise.for_lessons(own) if exercise.for_lessons else own
    return found


def _blamed(error: Exception, sheets: Sequence[Worksheet]) -> Exception:
    """The error to report: at the learner's line, unless it is about the options or the data."""
    paths = [sheet.path for sheet in sheets]
    files = [frame.f_code.co_filename for frame, _ in walk_tb(error.__traceback__)]
    own_files = [file for file in files if file in paths]
    if isinstance(error, MlbookError) and not own_files:
        return error
    message = f"your code passes its tests, but fails on the lesson's data: {brief(error)}"
    if own_files:
        (line,) = quoted_line(own_files[-1], line_of(error, own_files[-1]))
        message += f" ({line})"
    return DataError(message)


def _what_ran(sheets: Sequence[Worksheet], called: set[Function]) -> str:
    chapters = []
    for sheet in sheets:
        if names := [e.name for e in sheet.practice.exercises if e.function in called]:
            chapters.append(f"{', '.join(names)} ({sheet.path})")
    if not chapters:
        return "That ran on our code alone, since it calls none of your functions that pass."
    return f"That ran on your own {'; '.join(chapters)}."

"""Running a lesson on the learner's own functions, from its chapter and from earlier ones."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from mlbook import DataError, MlbookError, fast
from mlbook.apps.catalog import CHAPTERS, Chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import Block, Words
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.practice.exercises import Function, Practice, practice_for
from mlbook.apps.practice.loading import Worksheet
from mlbook.apps.practice.output import Output
from mlbook.apps.practice.problems import brief, own_line
from mlbook.apps.practice.swap import swapped


class Work(NamedTuple):
    """A worksheet's text, and the names of its functions that pass."""

    text: str
    passing: Sequence[str]


def practices_up_to(chapter: Chapter) -> list[Practice]:
    chapters = CHAPTERS[: CHAPTERS.index(chapter) + 1]
    return [practice_for(each.number) for each in chapters if each.lesson]


def run_lesson(
    chapter: Chapter,
    options: Options,
    work: Mapping[str, Work],
    emit: Callable[[Block], None],
    output: Output,
) -> None:
    """Run the lesson, with each function that passes in place of ours. `work` goes by name."""
    practices = [p for p in practices_up_to(chapter) if p.name in work and work[p.name].passing]
    with ExitStack() as stack:
        own: dict[Function, Function] = {}
        for practice in practices:
            text, passing = work[practice.name]
            sheet = stack.enter_context(Worksheet(practice, text, practice.path))
            with output.hidden():
                sheet.load(sheet.parse())
            own |= _replacements(sheet, passing)
        stack.enter_context(fast.turned_off())
        try:
            with swapped(own) as called:
                run_chapter(chapter, options, emit)
        except BrokenPipeError:
            raise
        except Exception as error:
            raise _blamed(error) from None
    emit(Words("text", _what_ran(practices, called)))


def _replacements(sheet: Worksheet, passing: Sequence[str]) -> dict[Function, Function]:
    found = {}
    for exercise in sheet.practice.exercises:
        if exercise.name in passing:
            own = sheet.written[exercise.function]
            found[exercise.function] = exercise.for_lessons(own) if exercise.for_lessons else own
    return found


def _blamed(error: Exception) -> Exception:
    """The error to report: at the learner's line, unless it is about the options or the data."""
    line = own_line(error)
    if isinstance(error, MlbookError) and not line:
        return error
    message = f"your code passes its tests, but fails on the lesson's data: {brief(error)}"
    return DataError(f"{message} ({line[0]})" if line else message)


def _what_ran(practices: Sequence[Practice], called: set[Function]) -> str:
    chapters = []
    for practice in practices:
        if names := [e.name for e in practice.exercises if e.function in called]:
            chapters.append(f"{', '.join(names)} ({practice.path})")
    if not chapters:
        return "That ran on our code alone, since it calls none of your functions that pass."
    return f"That ran on your own {'; '.join(chapters)}."

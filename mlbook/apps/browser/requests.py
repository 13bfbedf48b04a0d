"""Answering the page. Each request names one of the functions in `ANSWERS`, and its arguments.

What only some requests need is imported by them, so that the first result comes soon.
"""

import json
import os
import shlex
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import chdir
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from mlbook import DataError, MlbookError
from mlbook.apps.browser.edits import Edit, applied, needs_plain_code
from mlbook.apps.browser.events import Console, Send, printing_to_page, send_block
from mlbook.apps.browser.examples import run_examples
from mlbook.apps.catalog import find_chapter
from mlbook.apps.practice.exercises import practice_named
from mlbook.apps.practice.output import Output
from mlbook.apps.practice.problems import remember_source, traced

FOR_A_HINT = "For a hint, press Hint."
SMALLER = "With no quick steps this lesson would take too long, so it runs at a reduced size."


class Page(NamedTuple):
    """The ways back to the page, while one request is answered."""

    send: Send
    output: Output


def answer(request: str, send: Send) -> str:
    """From a request to its result, both as JSON. The result of one that fails is null."""
    arguments = json.loads(request)
    with printing_to_page(send) as output:
        try:
            return json.dumps(ANSWERS[arguments.pop("do")](Page(send, output), **arguments))
        except MlbookError as error:
            send("error", traced(error, or_else=str(error)))
        except (Exception, SystemExit) as error:
            send("error", traced(error))
    return "null"


def examples(page: Page, sources: Sequence[str], edits: Sequence[Mapping[str, str]]) -> None:
    with applied([Edit(**edit) for edit in edits if edit["name"]]):
        run_examples(sources, page.send, page.output)


def lesson(page: Page, number: str, edits: Sequence[Mapping[str, str]]) -> None:
    from mlbook.apps.lessons.runner import run_chapter

    changes = [Edit(**edit) for edit in edits]
    options = _options(page, number, is_plain=needs_plain_code(changes))
    with applied(changes):
        run_chapter(find_chapter(number), options, partial(send_block, page.send))


def own_lesson(page: Page, number: str, work: Mapping[str, Mapping[str, Any]]) -> None:
    """The lesson on the functions that passed, in the worksheets as they were last checked."""
    from mlbook.apps.practice.own_library import Work, run_lesson

    checked = {name: Work(each["text"], each["passing"]) for name, each in work.items()}
    options = _options(page, number, is_plain=True)
    run_lesson(find_chapter(number), options, checked, partial(send_block, page.send), page.output)


def _options(page: Page, number: str, is_plain: bool) -> Any:
    from mlbook.apps.lessons.lesson import Options
    from mlbook.apps.lessons.runner import REDUCED

    if is_plain and number in REDUCED:
        page.send("text", SMALLER)
    return Options(has_sockets=False, reduced=is_plain)


def check(
    page: Page, name: str, text: str, hint_for: str | None, stopped: Mapping[str, str | None]
) -> dict[str, Any]:
    """Mark a worksheet, as `mlbook practice` does. A hint is for the box that it was asked in."""
    from mlbook.apps.practice.feedback import feedback
    from mlbook.apps.practice.marker import mark

    def announce(step: str, seconds: float) -> None:
        page.send("step", json.dumps([step, seconds]))

    practice = practice_named(name)
    marks = mark(practice, text, practice.path, Console(page.send), announce, stopped)
    hint = FOR_A_HINT if hint_for is None else None
    page.send("marks", feedback(practice, marks, practice.path, hint, about=hint_for or ""))
    return {"summary": marks.summary, "passing": marks.passing}


def program(page: Page, name: str, text: str) -> None:
    """Run the whole program by itself."""
    path, script = practice_named(name).path, ModuleType("__main__")
    script.__file__ = os.path.abspath(path)
    remember_source(path, text)
    ours = sys.modules["__main__"]
    sys.modules["__main__"] = script  # where pickle finds its classes
    try:
        exec(compile(text, path, "exec"), vars(script))
    finally:
        sys.modules["__main__"] = ours


def prepare_to_check(page: Page, name: str) -> None:
    """Import pytest and the chapter's tests, while the learner is still typing."""
    from mlbook.apps.practice.suite import with_suite

    practice = practice_named(name)
    with_suite(practice.name, [task.tests for task in practice.tasks], lambda suite: None)


def pieces(page: Page, name: str, path: str) -> list[dict[str, str]]:
    """A worksheet that the learner has loaded."""
    from mlbook.apps.practice.checking import worksheet_named_in
    from mlbook.apps.practice.pieces import pieces_of
    from mlbook.apps.practice.worksheet import text_of

    file = Path(path)
    if worksheet_named_in(path) not in ("", name):
        raise DataError(f"{file.name} is named for another worksheet, and this one is {name}.py")
    return [piece._asdict() for piece in pieces_of(practice_named(name), text_of(file))]


def columns(page: Page, path: str, options: str) -> list[str]:
    """The names in the header of the reader's own CSV file."""
    from mlbook.apps.arguments import build_parser
    from mlbook.apps.own_data.new_file import open_file

    folder, file = os.path.split(path)
    arguments = ["train", _as_argument(file), "--target=", *_split(options)]
    with chdir(folder):
        return list(open_file(build_parser("train").parse_known_args(arguments)[0]).names)


def command(page: Page, name: str, path: str, target: str, options: str) -> None:
    """`mlbook train` or `mlbook compare`, on the reader's own CSV file."""
    from mlbook.apps.cli import main

    folder, file = os.path.split(path)
    with chdir(folder):
        main([name, _as_argument(file), f"--target={target}", *_split(options)])


def _as_argument(file: str) -> str:
    return f"./{file}" if file.startswith("-") else file


def _split(options: str) -> list[str]:
    try:
        return shlex.split(options)
    except ValueError as error:
        raise DataError(f"cannot read the options: {error}") from None


ANSWERS: dict[str, Callable[..., Any]] = {
    function.__name__: function
    for function in (
        examples,
        lesson,
        own_lesson,
        check,
        program,
        prepare_to_check,
        pieces,
        columns,
        command,
    )
}

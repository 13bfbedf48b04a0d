"""`mlbook practice`: hand out a chapter's exercises, or mark them."""

import os
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from itertools import count
from pathlib import Path

from mlbook import SettingError
from mlbook.apps.catalog import locate
from mlbook.apps.practice.checking import check, worksheet_named_in
from mlbook.apps.practice.exercises import (
    PROGRAM_CHAPTER,
    PROGRAM_NAME,
    Practice,
    every_practice,
    practice_for,
)
from mlbook.apps.practice.feedback import feedback
from mlbook.apps.practice.output import Output
from mlbook.apps.practice.progress import (
    FOLDER,
    Progress,
    keep,
    mark_and_keep,
    path_of,
    progress_of,
)
from mlbook.apps.practice.worksheet import handed_out, text_of
from mlbook.files.writing import write_atomically
from mlbook.support.extras import require

FOR_A_HINT = "For a hint, add HINT=1 (or --hint without make)."


def main(args: Namespace) -> int:
    if not os.path.isdir(locate("tests/ch01")):
        raise SettingError("practice needs the chapters' tests; run it in a checkout of mlbook")
    require("pytest")
    wants_lesson = args.lesson or args.data or args.edition
    if not (args.chapter or args.scratch or args.reset or wants_lesson or args.check is not None):
        show_every_chapter()
        return 0
    practice = chosen_practice(args)
    path = path_of(practice)
    if args.check is not None:
        return check(practice, Path(args.check or path))
    hand_out(practice, args.reset)
    marks, progress = mark_and_keep(practice)
    print("\n" + feedback(practice, marks, str(path), None if args.hint else FOR_A_HINT))
    if wants_lesson or (marks.all_pass and practice.exercises and not progress.has_seen_lesson):
        show_lesson(practice, args)
        keep(
            practice, progress._replace(has_seen_lesson=progress.has_seen_lesson or marks.all_pass)
        )
    elif marks.all_pass and practice.parts:
        print(f"\nNow run it by itself: python3 -m {FOLDER}.{practice.name}")
    elif marks.all_pass:
        print("\nTo run the lesson on your code again, add LESSON=1 (or --lesson without make).")
    return 0


def chosen_practice(args: Namespace) -> Practice:
    """The worksheet that the options name, or else the one that a checked file is named for."""
    named = worksheet_named_in(args.check or "")
    if args.scratch or (named == PROGRAM_NAME and not os.path.isdir(args.check)):
        return practice_for(args.chapter or PROGRAM_CHAPTER, scratch=True)
    return practice_for(args.chapter or named.removeprefix("ch"))


def show_every_chapter() -> None:
    for practice in every_practice():
        title = "The whole program (SCRATCH=1)" if practice.parts else practice.chapter.title
        print(f"  {practice.chapter.number:>2}  {title:44}{progress_of(practice).summary}")
    print("\nTo work on one: make practice CH=01, or python3 -m mlbook practice 01")


def hand_out(practice: Practice, reset: bool) -> None:
    path = path_of(practice)
    if reset and path.exists():
        names = (path.with_suffix(f".old{n}.py") for n in count(1))
        free = next(name for name in names if not name.exists())
        print(f"Your earlier work is now {path.rename(free)}.")
    if not path.exists():
        write_atomically(path, handed_out(practice).encode())
        keep(practice, Progress())
        print(f"Wrote {path}. Write your code there, and run this command again to test it.")


def show_lesson(practice: Practice, args: Namespace) -> None:
    from mlbook.apps.lessons.lesson import Options
    from mlbook.apps.lessons.report import Block, print_block
    from mlbook.apps.lessons.runner import REDUCED
    from mlbook.apps.practice.own_library import Work, practices_up_to, run_lesson

    work = {}
    for each in practices_up_to(practice.chapter):
        if passing := progress_of(each).passing:
            work[each.name] = Work(text_of(path_of(each)), passing)
    size = " at a reduced size" if practice.chapter.number in REDUCED else ""
    print(f"\nHere is the lesson, running on your code{size}:\n")
    edition = args.edition or Options().edition
    options = Options(args.data, str(FOLDER / "model"), edition=edition, reduced=True)
    console, output = sys.stdout, Output(sys.stdout)

    def emit(block: Block) -> None:
        with redirect_stdout(console):  # the limit is on the learner's prints alone
            print_block(block)

    with output.shown("Your code prints:"):
        run_lesson(practice.chapter, options, work, emit, output)

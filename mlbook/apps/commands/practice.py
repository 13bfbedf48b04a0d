"""`mlbook practice`: hand out a chapter's exercises, or mark them."""

import os
from argparse import Namespace
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from textwrap import indent

from mlbook import DataError, SettingError, fast
from mlbook.apps.catalog import Chapter, find_chapter, locate
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import print_block
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.practice.calls import brief, last_line
from mlbook.apps.practice.checking import chapter_named_in, check
from mlbook.apps.practice.examiner import LOADING, TOGETHER, Mark, quoted_line
from mlbook.apps.practice.exercises import Practice, practice_for
from mlbook.apps.practice.marking import mark_worksheet
from mlbook.apps.practice.swap import load_worksheet, source_with_mistake, swapped
from mlbook.apps.practice.worksheet import worksheet
from mlbook.files.writing import write_atomically
from mlbook.support.display import counted, show

REDUCED = ("17", "18", "A")  # the lessons that heed `Options.reduced`


def main(args: Namespace) -> int:
    chapter = find_chapter(args.chapter or chapter_named_in(args.check or ""))
    practice = practice_for(chapter.number)
    if not practice.exercises:
        raise SettingError(f"chapter {chapter.number} has no algorithm, and so no exercises")
    if not (find_spec("pytest") and os.path.isdir(locate(f"tests/ch{chapter.number}"))):
        raise SettingError("practice needs pytest and the tests; run `make practice` in a checkout")
    path = Path("practice", f"ch{chapter.number}.py")
    if args.check is not None:
        return check(chapter.number, practice, Path(args.check or path))
    if args.reset and path.exists():
        names = (path.with_suffix(f".old{n}.py") for n in count(1))
        print(f"Your earlier work is now {path.rename(next(n for n in names if not n.exists()))}.")
    if not path.exists():
        write_atomically(path, worksheet(chapter, practice).encode())
        print(f"Wrote {path}. Fill in its functions, and run this command again to test them.")
    marks = mark_worksheet(chapter.number, practice, path)
    if marks[-1].name != LOADING:
        show_progress(chapter, practice, marks)
    if left := [mark for mark in marks if mark.state != "passes"]:
        show_next(min(left, key=lambda mark: mark.state != "fails"), practice, path, args.hint)
    else:
        size = " at a reduced size" if chapter.number in REDUCED else ""
        print(f"All pass. Here is the lesson, running on your code{size}:\n")
        run_lesson(chapter, practice, str(path))
    return 0


def show_progress(chapter: Chapter, practice: Practice, marks: list[Mark]) -> None:
    done = sum(mark.state == "passes" for mark in marks)
    print(f"\n{chapter.heading}\n{done} of {len(practice.exercises)} exercises pass.\n")
    for mark in marks:
        begun = mark.state == "fails" and mark.tests
        tests = f" ({mark.passed} of {counted(mark.tests, 'test')})" if begun else ""
        print(f"  {mark.state:7} {mark.name}{tests}")
    print()


def show_next(mark: Mark, practice: Practice, path: Path, hint: bool) -> None:
    """One red test, and what to do about it. A function that fails comes before an empty one."""
    if mark.test:
        print(f"Test {mark.passed + 1} of {mark.tests} for {mark.name} is red:\n")
        print(indent(mark.test.replace("pytest.approx", "approx"), "  "))  # as a worksheet has it
    if mark.problem:
        print(*(f"  {show(line)}" for line in mark.problem), sep="\n", end="\n\n")
    if mark.name == LOADING:
        print(f"Next: mend {path} so that it runs. Until then, nothing in it can be marked.")
    elif mark.name == TOGETHER:
        print(f"Next: each function in {path} passes alone; make them work with each other.")
    else:
        print(f"Next: {'write' if mark.state == 'to do' else 'mend'} {mark.name} in {path}.")
        (exercise,) = [exercise for exercise in practice.exercises if exercise.name == mark.name]
        if not hint:
            print("For a hint, add HINT=1 (or --hint without make).")
        elif exercise.task:
            print(f"Hint: find an example that this gets wrong:\n\n{source_with_mistake(exercise)}")
        else:
            print(f"Hint: {exercise.hint}")


def run_lesson(chapter: Chapter, practice: Practice, path: str) -> None:
    """The lesson, in this process, with every exercise replaced by the learner's function."""
    written = load_worksheet(path, practice)
    os.environ[fast.SWITCH] = "0"  # or a quick step might stand in for the learner's code
    options = Options(out=os.path.join("practice", "model"), reduced=True)
    try:
        with swapped({e.finished: written[e.name] for e in practice.functions}):
            run_chapter(chapter, options, print_block)
    except BrokenPipeError:
        raise
    except Exception as error:
        place = "".join(f" ({line})" for line in quoted_line(path, last_line(error, path)))
        raise DataError(
            f"your code passes its tests, but fails on the lesson's data: {brief(error)}{place}"
        ) from None

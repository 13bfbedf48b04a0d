"""`mlbook practice`: hand out a chapter's exercises, or mark them."""

import os
from argparse import Namespace
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from mlbook.apps.catalog import Chapter, find_chapter, locate
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import print_block
from mlbook.apps.lessons.runner import run_chapter
from mlbook.apps.practice.exercises import Exercise, exercises_for
from mlbook.apps.practice.marking import first_failure
from mlbook.apps.practice.swap import learners_code
from mlbook.apps.practice.worksheet import unwritten, worksheet
from mlbook.files.writing import write_atomically
from mlbook.support.errors import DataError, SettingError
from mlbook.support.progress import track


def main(args: Namespace) -> None:
    chapter = find_chapter(args.chapter)
    exercises = exercises_for(chapter.number)
    if not exercises:
        raise SettingError(f"chapter {chapter.number} has no algorithm, and so no exercises")
    if not (find_spec("pytest") and os.path.isdir(locate(f"tests/ch{chapter.number}"))):
        raise SettingError("practice needs pytest and the tests; run `make practice` in a checkout")
    path = Path("practice", f"ch{chapter.number}.py")
    if args.reset and path.exists():
        names = (path.with_suffix(f".old{n}.py") for n in count(1))
        print(f"Your earlier work is now {path.rename(next(n for n in names if not n.exists()))}.")
    if not path.exists():
        write_atomically(path, worksheet(chapter, exercises).encode())
        print(f"Wrote {path}. Fill in its functions, and run this command again to test them.\n")
    if mark(chapter, exercises, path, args.hint):
        print("All pass. Here is the lesson, running on your code:\n")
        with learners_code(str(path), exercises, [exercise.name for exercise in exercises]):
            run_chapter(chapter, Options(out=os.path.join("practice", "model")), print_block)


def mark(chapter: Chapter, exercises: list[Exercise], path: Path, hint: bool) -> bool:
    """Test each function on its own, and show where the learner stands. True if all is done."""
    try:
        empty = unwritten(path.read_bytes())
    except (SyntaxError, ValueError) as error:
        raise DataError(f"{path} is not valid Python: {error}") from None
    written = [exercise.name for exercise in exercises if exercise.name not in empty]
    tried = track(written, len(written), "testing")
    failures = {name: first_failure(chapter.number, path, [name]) for name in tried}
    left = [exercise for exercise in exercises if failures.get(exercise.name) != ""]
    print(f"{chapter.heading}. {len(exercises) - len(left)} of {len(exercises)} functions pass.\n")
    for exercise in exercises:
        state = "passes" if exercise not in left else "to do" if exercise.name in empty else "fails"
        print(f"  {state:7} {exercise.name}")
    print()
    if not left:
        together = first_failure(chapter.number, path, written)
        print(
            f"Each passes alone, but together they fail: {together}\n" if together else "", end=""
        )
        return not together
    name = left[0].name
    print(f"First failure: {failures.get(name) or first_failure(chapter.number, path, [name])}\n")
    print(f"Next: {'write' if name in empty else 'mend'} {name} in {path}.")
    print(f"Hint: {left[0].hint}" if hint else "For a hint, add HINT=1 (or --hint without make).")
    return False

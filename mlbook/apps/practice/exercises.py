"""What a chapter asks the learner to write. Its exercises.py lists them, in the order to write."""

import inspect
import os
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

from mlbook.apps.catalog import CHAPTERS, Chapter, find_chapter, import_from_chapter
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.support.errors import SettingError

Function: TypeAlias = Callable[..., Any]
Mistake: TypeAlias = tuple[str, str]  # some text of a function's body, and wrong text for it

PROGRAM_CHAPTER = "08"
PROGRAM_NAME = "titanic"


class Exercise(NamedTuple):
    """A function whose body the learner writes."""

    function: Function
    tests: str  # the file that marks it, among the chapter's tests
    hint: str
    inputs: Callable[[Draw], Call]  # makes a random call, on which it is compared with ours
    mistakes: Sequence[Mistake]  # for the learner's tests to catch
    test_first: str = ""  # what to test, if the worksheet asks for a test before the code
    may_ignore: Sequence[str] = ()  # its arguments that are there for the quick steps
    for_lessons: Callable[[Function], Function] | None = None  # adds what an answer may leave out

    @property
    def name(self) -> str:
        return self.function.__name__


class Formula(NamedTuple):
    """A function that is taught but is no exercise, and a mistake that changes the lesson."""

    function: Function
    mistake: Mistake


class Part(NamedTuple):
    """A class or a function of a whole program, whose design is the learner's."""

    name: str
    tests: str
    hint: str
    to_do: str  # its item in the worksheet's to-do list


class Practice(NamedTuple):
    """One worksheet, which has either `exercises` to fill in or `parts` to write from nothing."""

    chapter: Chapter
    name: str  # of its file in practice/, and of its folder in tests/
    exercises: Sequence[Exercise] = ()
    parts: Sequence[Part] = ()

    @property
    def path(self) -> str:
        return os.path.join("practice", f"{self.name}.py")

    @property
    def tasks(self) -> list[Exercise | Part]:
        return [*self.exercises, *self.parts]

    @property
    def mistakes(self) -> list[tuple[Function, Mistake]]:
        """Those that are planted for the learner's tests to catch."""
        return [(e.function, mistake) for e in self.exercises for mistake in e.mistakes]

    @property
    def modules(self) -> list[ModuleType]:
        """The files that the worksheet is made from, in the order of their first exercises."""
        found = [inspect.getmodule(exercise.function) for exercise in self.exercises]
        return [module for module in dict.fromkeys(found) if module]


def every_practice() -> list[Practice]:
    """Every worksheet, in the order of the chapters."""
    found = []
    for chapter in CHAPTERS:
        if chapter.lesson:
            found.append(practice_for(chapter.number))
        if chapter.number == PROGRAM_CHAPTER:
            found.append(practice_for(chapter.number, scratch=True))
    return found


def practice_named(name: str) -> Practice:
    """The worksheet "ch03", say, or "titanic"."""
    if name == PROGRAM_NAME:
        return practice_for(PROGRAM_CHAPTER, scratch=True)
    return practice_for(name.removeprefix("ch"))


def practice_for(number: str, scratch: bool = False) -> Practice:
    """A chapter's worksheet or, from `scratch`, its whole program."""
    chapter = find_chapter(number)
    if not chapter.lesson:
        raise SettingError(f"chapter {chapter.number} has no algorithm, and so no exercises")
    if not scratch:
        exercises = import_from_chapter(chapter, "exercises").EXERCISES
        return Practice(chapter, f"ch{chapter.number}", exercises)
    if chapter.number != PROGRAM_CHAPTER:
        raise SettingError(f"only chapter {PROGRAM_CHAPTER} has a program to write from scratch")
    return Practice(chapter, PROGRAM_NAME, parts=import_from_chapter(chapter, "program").PARTS)

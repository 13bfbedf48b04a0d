"""Worksheets as a learner might fill them in."""

import inspect

from mlbook.apps.catalog import find_chapter
from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.swap import source_with_mistake
from mlbook.apps.practice.worksheet import worksheet


def handed_out(number):
    return worksheet(find_chapter(number), practice_for(number))


def filled_in(number, mistaken=False):
    """The worksheet, then our own answers"""
    practice = practice_for(number)
    parts = [handed_out(number)]
    for exercise in practice.functions:
        right = inspect.getsource(exercise.finished)
        parts.append(source_with_mistake(exercise) if mistaken else right)
    for exercise in practice.own_tests:
        body = "assert True" if mistaken else exercise.answer.strip()
        parts += [f"def {exercise.name}():", *(f"    {line}" for line in body.splitlines())]
    return "\n".join(parts) + "\n"

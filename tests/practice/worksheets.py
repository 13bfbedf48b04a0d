"""Worksheets as a learner might fill them in."""

import inspect

from mlbook.apps.catalog import find_chapter
from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.worksheet import heading_and_body, worksheet


def handed_out(number):
    return worksheet(find_chapter(number), practice_for(number))


def filled_in(number, mistaken=False):
    """The worksheet, then our own answers with the imports that they need."""
    practice = practice_for(number)
    parts = [handed_out(number)]
    for exercise in practice.functions:
        module = inspect.getmodule(inspect.unwrap(exercise.finished))
        used = set(vars(module)) & names_in(inspect.unwrap(exercise.finished).__code__)
        for name in sorted(used - {other.name for other in practice.functions}):
            parts.append(f"from {module.__name__} import {name}")
        heading, body = heading_and_body(exercise.finished)
        parts += [heading, body.replace(*exercise.mistake) if mistaken else body]
    for exercise in practice.own_tests:
        body = "assert True" if mistaken else exercise.answer.strip()
        parts += [f"def {exercise.name}():", *(f"    {line}" for line in body.splitlines())]
    return "\n".join(parts) + "\n"


def names_in(code):
    inner = (names_in(part) for part in code.co_consts if inspect.iscode(part))
    return set(code.co_names).union(*inner)

"""Worksheets as a learner might fill them in, and marking one in this process."""

import inspect
import io
from pathlib import Path

from mlbook.apps.practice import marker, worksheet
from mlbook.apps.practice.exercises import practice_for
from mlbook.apps.practice.swap import source_with_mistake


def handed_out(number):
    return worksheet.handed_out(practice_for(number))


def filled_in(number, mistaken=False):
    """The worksheet, followed by our own answers, or by those with their first mistake."""
    answers = [
        source_with_mistake(e.function, e.mistakes[0])
        if mistaken
        else inspect.getsource(e.function)
        for e in practice_for(number).exercises
    ]
    return "\n".join([handed_out(number), *answers]) + "\n"


def marks_of(number, text, scratch=False, console=None, stopped=None, announce=None):
    practice, console = practice_for(number, scratch), console or io.StringIO()
    announce = announce or (lambda step, seconds: None)
    return marker.mark(practice, text, "own.py", console, announce, stopped or {})


def save(name, text):
    """Put a worksheet in practice/, under the current folder."""
    Path("practice").mkdir(exist_ok=True)
    Path("practice", f"{name}.py").write_text(text, encoding="utf-8")

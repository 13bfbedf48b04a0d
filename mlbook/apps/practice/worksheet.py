"""The learner's file, made from the real source so that there is no second copy to drift."""

import ast
import inspect
import re
import sys
from collections import defaultdict
from textwrap import fill
from typing import Any

from mlbook.apps.catalog import Chapter
from mlbook.apps.practice.exercises import Exercise, Practice

EMPTY_BODY = "raise NotImplementedError"
MATHEMATICS = ("atan", "cos", "exp", "inf", "log", "log2", "pi", "sin", "sqrt", "tanh")
# Backquotes, an example, a call, a capital letter, or a word of mathematics.
LOOKS_LIKE_CODE = r"`[^`]+`|(?:>>>|^ +\.\.\.) .*|[\w.]+\(|\b[A-Z]\w+|\b(?:pi|inf|sin|cos)\b"
OPENING = '''"""Practice for {chapter.heading}

Replace each `{empty}` with your own code, from the top down.
`make practice CH={chapter.number}` shows you one test at a time, and HINT=1 adds a hint.

Each function is tested on its own: where it calls another of this file's functions, ours stands in
until all of yours pass. The imports are what the docstrings mention. Import whatever else you like
from the standard library, and add helpers of your own. print() and breakpoint() work.
"""'''


def worksheet(chapter: Chapter, practice: Practice) -> str:
    """A module with each exercise's signature and docstring, and the imports that those mention."""
    parts = [f"{OPENING.format(chapter=chapter, empty=EMPTY_BODY)}\n\n{_imports(practice)}"]
    for exercise in practice.exercises:
        heading = (
            _test_heading(exercise) if exercise.task else heading_and_body(exercise.finished)[0]
        )
        parts.append(f"{heading}\n    {EMPTY_BODY}")
    return "\n\n\n".join(parts) + "\n"


def heading_and_body(function: Any) -> tuple[str, str]:
    """A function's source: from `def` to the end of its docstring, and the rest."""
    source = inspect.getsource(function)
    (definition,) = ast.parse(source).body
    assert isinstance(definition, ast.FunctionDef)
    lines, end = source.splitlines(), definition.body[0].end_lineno
    return "\n".join(lines[definition.lineno - 1 : end]), "\n".join(lines[end:])


def _test_heading(exercise: Exercise) -> str:
    rule = (
        f"Use `assert` and, for floats, `== approx(...)`. Your test must pass on our "
        f"{exercise.finished.__name__}, and fail on a copy in which we have planted a mistake."
    )
    task, rule = (
        fill(text, 100, initial_indent="    ", subsequent_indent="    ")
        for text in (exercise.task, rule)
    )
    docstring = f'"""Now write a test yourself.\n\n{task}\n\n{rule}\n    """'
    return f"def {exercise.name}() -> None:\n    {docstring}"


def _imports(practice: Practice) -> str:
    """Imports for the names that the learner is shown. Others would tell how we wrote it."""
    wanted = defaultdict(set, pytest={"approx"})
    modules: set[str] = set()
    own = {exercise.name for exercise in practice.functions}
    for exercise in practice.exercises:
        module = sys.modules[exercise.finished.__module__]
        heading, _ = heading_and_body(exercise.finished)
        origins = dict.fromkeys(MATHEMATICS, "math") | _origins(module)
        modules |= set(re.findall(r"\b(math|itertools)\.\w", heading))
        for name in (_mentioned(heading) & origins.keys()) - own:
            wanted[origins[name]].add(name)
    order = sorted(wanted, key=lambda name: (name.startswith(("mlbook", "chapters")), name))
    lines = [f"from {name} import {', '.join(sorted(wanted[name]))}" for name in order]
    return "\n".join([*(f"import {name}" for name in sorted(modules)), *lines])


def _origins(module: Any) -> dict[str, str]:
    """For each public name in a module, the module to import it from."""
    defined = [name for name, value in vars(module).items() if not inspect.ismodule(value)]
    origins = {name: module.__name__ for name in defined if not name.startswith("_")}
    for statement in ast.parse(inspect.getsource(module)).body:
        if isinstance(statement, ast.ImportFrom) and not statement.level:
            origins |= {a.name: statement.module for a in statement.names if not a.asname}
    return origins


def _mentioned(heading: str) -> set[str]:
    """The names in a signature, and whatever looks like code in its docstring."""
    signature, _, docstring = heading.partition('"""')
    code = [signature, *re.findall(LOOKS_LIKE_CODE, docstring, re.MULTILINE)]
    arguments = {n.arg for n in ast.walk(ast.parse(heading)) if isinstance(n, ast.arg)}
    return set(re.findall(r"(?<![\w.])\w+", " ".join(code))) - arguments


def unwritten(source: bytes) -> set[str]:
    """The functions in a learner's file that are still as they were handed out."""
    bodies = {f.name: f.body for f in ast.parse(source).body if isinstance(f, ast.FunctionDef)}
    return {
        name for name, body in bodies.items() if list(map(ast.unparse, body[1:])) == [EMPTY_BODY]
    }

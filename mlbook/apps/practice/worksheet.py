"""The learner's file: the algorithm's own source, with the exercises' bodies emptied."""

import ast
import inspect
from importlib.util import resolve_name
from textwrap import fill, indent
from types import ModuleType

from mlbook.apps.catalog import Chapter
from mlbook.apps.practice.exercises import Exercise, Practice

EMPTY_BODY = "raise NotImplementedError"
OPENING = """\
# Practice for {chapter.heading}
#
# Replace each `{empty}` with your own code.
# `make practice CH={chapter.number}` shows you one test at a time, and HINT=1 adds a hint.
#
# Each function is tested on its own, with ours standing in for the others, until all of yours pass.
# Add any helpers and imports from the standard library. print() and breakpoint() work.
"""
OWN_TEST = """\
Use `assert` and, for floats, `== approx(...)`. Your test must pass on our {}, and fail on a copy \
in which we have planted a mistake."""


def worksheet(chapter: Chapter, practice: Practice) -> str:
    """Each file that holds an exercise, one after another, and then the test to write."""
    parts = [OPENING.format(chapter=chapter, empty=EMPTY_BODY)]
    for i, module in enumerate(practice.modules):
        names = {e.name for e in practice.functions if e.module is module}
        source = emptied(module, names, above=[m.__name__ for m in practice.modules[:i]])
        parts.append(f"# ---- {module.__name__.replace('.', '/')}.py ----\n{source}\n")
    parts += map(_own_test, practice.own_tests)
    return "\n".join(parts)


def emptied(module: ModuleType, names: set[str], above: list[str]) -> str:
    """A module's source without these functions' bodies, or its imports of the modules `above`."""
    source = inspect.getsource(module)
    lines = source.splitlines(keepends=True)
    for node in reversed(ast.parse(source).body):  # so that the lines still to do keep their places
        if isinstance(node, ast.FunctionDef) and node.name in names:
            lines[node.body[0].end_lineno : node.end_lineno] = [f"    {EMPTY_BODY}\n"]
        elif isinstance(node, ast.ImportFrom):
            written = "." * node.level + (node.module or "")
            origin = resolve_name(written, module.__package__)
            lines[node.lineno - 1] = lines[node.lineno - 1].replace(written, origin, 1)
            if origin in above and not any(name.asname for name in node.names):
                del lines[node.lineno - 1 : node.end_lineno]
    return "".join(lines)


def _own_test(exercise: Exercise) -> str:
    paragraphs = exercise.task, OWN_TEST.format(exercise.finished.__name__)
    task = indent("\n\n".join(fill(text, 96) for text in paragraphs), "    ")
    return (
        "# ---- A test of your own ----\nfrom pytest import approx\n\n\n"
        f'def {exercise.name}() -> None:\n    """\n{task}\n    """\n    {EMPTY_BODY}\n'
    )


def unwritten(source: bytes) -> set[str]:
    """The functions in a learner's file that are still as they were handed out."""
    bodies = {f.name: f.body for f in ast.parse(source).body if isinstance(f, ast.FunctionDef)}
    return {
        name for name, body in bodies.items() if list(map(ast.unparse, body[1:])) == [EMPTY_BODY]
    }

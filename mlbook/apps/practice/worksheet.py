"""The learner's file, as it is handed out."""

import ast
import inspect
from collections.abc import Sequence
from importlib.util import decode_source, resolve_name
from pathlib import Path
from textwrap import TextWrapper, fill, indent
from types import ModuleType

from mlbook.apps.practice.exercises import Exercise, Practice

EMPTY_BODY = "raise NotImplementedError"
OPENING = """\
# Practice for {chapter.heading}
#
# Replace each `{empty}` with your own code.
# `make practice CH={chapter.number}` shows you one test at a time, and HINT=1 adds a hint.
#
# The main functions have an empty test above them. Write that first, and see it red. Then make it
# green, and tidy. Add as many `test_` functions as you like: each runs on your code, on ours, and
# on copies of ours with a planted mistake. Compare floats as in `assert x == approx(0.1)`.
#
# Each function is marked on its own, with ours standing in for the others, until all of yours pass.
# Add any helpers and imports from the standard library. print() and breakpoint() work.

from pytest import approx
"""
PROGRAM_OPENING = '''\
"""The book's own program: who survived the Titanic?

Write it below, from nothing, and test it with `make practice CH={chapter.number} SCRATCH=1`.
That shows you one red test at a time, and HINT=1 adds a hint. The tests ask only for the names
below, so the design is yours. In a test, `my` is this file, and `load(text)` saves the text as a
CSV file and gives it to your `Table.load`. Any `test_` function that you add is run too.

To do:

{items}
"""
'''


def handed_out(practice: Practice) -> str:
    """Each file that holds an exercise, one after another; or a program's to-do list."""
    if practice.parts:
        boxed = TextWrapper(96, initial_indent="[ ] ", subsequent_indent="    ")
        items = [boxed.fill(part.to_do) for part in practice.parts]
        return PROGRAM_OPENING.format(chapter=practice.chapter, items="\n\n".join(items))
    pieces = [OPENING.format(chapter=practice.chapter, empty=EMPTY_BODY)]
    for i, module in enumerate(practice.modules):
        source = _emptied(module, practice.exercises, above=practice.modules[:i])
        pieces.append(f"# ---- {module.__name__.replace('.', '/')}.py ----\n{source}")
    return "\n\n".join(pieces)


def _emptied(module: ModuleType, exercises: Sequence[Exercise], above: list[ModuleType]) -> str:
    """A module's source without the exercises' bodies, or its imports of the modules `above`."""
    asked = {e.name: e for e in exercises if e.function.__module__ == module.__name__}
    source = inspect.getsource(module)
    lines = source.splitlines(keepends=True)
    for node in reversed(ast.parse(source).body):  # so that the lines still to do keep their places
        if isinstance(node, ast.FunctionDef) and node.name in asked:
            exercise = asked[node.name]
            lines[node.body[0].end_lineno : node.end_lineno] = [empty_body(exercise)]
            if exercise.test_first:
                lines.insert(node.lineno - 1, f"{empty_test(exercise)}\n\n")
        elif isinstance(node, ast.ImportFrom):
            written = "." * node.level + (node.module or "")
            origin = resolve_name(written, module.__package__)
            lines[node.lineno - 1] = lines[node.lineno - 1].replace(written, origin, 1)
            is_above = origin in [earlier.__name__ for earlier in above]
            if is_above and not any(name.asname for name in node.names):
                del lines[node.lineno - 1 : node.end_lineno]
    return "".join(lines)


def empty_body(exercise: Exercise) -> str:
    notes = [
        f"    # You may ignore `{argument}`. It lets the library pass in a quicker step.\n"
        for argument in exercise.may_ignore
    ]
    return f"{''.join(notes)}    {EMPTY_BODY}\n"


def empty_test(exercise: Exercise) -> str:
    task = fill(f'"""{exercise.test_first}"""', 96)
    return f"def test_{exercise.name}():\n{indent(task, '    ')}\n    {EMPTY_BODY}\n"


def text_of(path: Path) -> str:
    """A file's text, as Python itself would read it."""
    return decode_source(path.read_bytes())


def is_empty(function: ast.FunctionDef) -> bool:
    """Whether a function's body, below any docstring, is still as it was handed out."""
    body = function.body[1:] if ast.get_docstring(function) else function.body
    return [ast.unparse(statement) for statement in body] == [EMPTY_BODY]


def unwritten(practice: Practice, tree: ast.Module) -> set[str]:
    """The functions and tests that are still empty, and the parts that are not there yet."""
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    empty = {name for name, function in functions.items() if is_empty(function)}
    names = {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    for node in tree.body:
        if isinstance(node, ast.Assign):
            names |= {ast.unparse(target) for target in node.targets}
    return empty | {part.name for part in practice.parts if part.name not in names}

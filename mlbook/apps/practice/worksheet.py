"""The learner's file, made from the real source so that there is no second copy to drift."""

import ast
import inspect
import sys
from collections import defaultdict
from collections.abc import Sequence

from mlbook.apps.catalog import Chapter
from mlbook.apps.practice.exercises import Exercise

EMPTY_BODY = "raise NotImplementedError"
OPENING = '''"""Practice for {chapter.heading}.

Replace each `{empty}` with your own code, from the top down.
`make practice CH={chapter.number}` tests it, and HINT=1 adds a hint. You need not use the imports.
Each comes from the file that its path names; look there for what it does or what fields it has.
"""'''


def worksheet(chapter: Chapter, exercises: Sequence[Exercise]) -> str:
    """A module with each exercise's signature and docstring, and the imports that it may need."""
    opening = OPENING.format(chapter=chapter, empty=EMPTY_BODY)
    return "\n\n\n".join([f"{opening}\n\n{_imports(exercises)}", *map(_emptied, exercises)]) + "\n"


def _emptied(exercise: Exercise) -> str:
    source = inspect.getsource(exercise.function)
    (definition,) = ast.parse(source).body
    assert isinstance(definition, ast.FunctionDef)
    through_docstring = source.splitlines()[: definition.body[0].end_lineno]
    return "\n".join([*through_docstring, f"    {EMPTY_BODY}"])


def _imports(exercises: Sequence[Exercise]) -> str:
    """An import of each public name that a finished function takes from its module."""
    own = {exercise.name for exercise in exercises}
    wanted = defaultdict(set)
    for exercise in exercises:
        module = sys.modules[exercise.function.__module__]
        statements = [
            s for s in ast.parse(inspect.getsource(module)).body if isinstance(s, ast.ImportFrom)
        ]
        origin = {alias.name: str(s.module) for s in statements for alias in s.names}
        nodes = list(ast.walk(ast.parse(inspect.getsource(exercise.function))))
        names = [node for node in nodes if isinstance(node, ast.Name)]
        local = {n.id for n in names if isinstance(n.ctx, ast.Store)}
        local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        for name in {n.id for n in names} - local - own:
            if name in vars(module) and not name.startswith("_"):
                wanted[origin.get(name, exercise.module)].add(name)
    order = sorted(wanted, key=lambda module: (module.startswith("mlbook"), module))
    return "\n".join(
        f"from {module} import {', '.join(sorted(wanted[module]))}" for module in order
    )


def unwritten(source: bytes) -> set[str]:
    """The functions in a learner's file that are still as they were handed out."""
    bodies = {f.name: f.body for f in ast.parse(source).body if isinstance(f, ast.FunctionDef)}
    return {
        name for name, body in bodies.items() if list(map(ast.unparse, body[1:])) == [EMPTY_BODY]
    }

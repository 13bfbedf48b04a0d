"""Running the learner's file, so that its functions can be tried one at a time."""

import __future__

import ast
import os
import sys
from contextlib import ExitStack
from types import ModuleType

from mlbook.apps.practice.exercises import Function, Practice
from mlbook.apps.practice.problems import remember_source
from mlbook.apps.practice.swap import swapped

MODULE = "worksheet"


class Worksheet(ExitStack):
    """A learner's file. Leaving its `with` block undoes whatever loading did to our classes.

    `path` is the name to show. The text is never read from there.
    """

    def __init__(self, practice: Practice, text: str, path: str) -> None:
        super().__init__()
        self.practice, self.text, self.path = practice, text, path
        self.module = ModuleType(MODULE)
        self.module.__file__ = os.path.abspath(path)
        self.written: dict[Function, Function] = {}  # for each of our functions, the learner's
        remember_source(path, text)
        remember_source(self.module.__file__, text)

    def parse(self) -> ast.Module:
        return ast.parse(self.text, self.path)

    def load(self, tree: ast.Module) -> None:
        """Run the parsed file, one statement at a time, as importing it would.

        From the next statement on, each exercise's name means the finished function, so that one of
        the learner's functions can be tried without the others: `swapped` decides whose code that
        runs. Likewise a record's name means our class, which the tests and the library know.
        """
        whole = compile(tree, self.path, "exec")
        future = whole.co_flags & __future__.annotations.compiler_flag
        sys.modules[MODULE] = self.module  # @dataclass and pickle look it up there
        self.callback(sys.modules.pop, MODULE, None)
        with ExitStack() as swaps:  # a line such as print(median([1])) shows the learner's answer
            for statement in tree.body:
                code = compile(ast.Module([statement], []), self.path, "exec", future)
                exec(code, vars(self.module))
                swaps.enter_context(swapped(self._take_new_functions()))
                if isinstance(statement, ast.ClassDef):
                    self._adopt_class(statement.name)

    def _take_new_functions(self) -> dict[Function, Function]:
        new = {}
        for exercise in self.practice.exercises:
            own = getattr(self.module, exercise.name, None)
            if callable(own) and own is not exercise.function:
                new[exercise.function] = own
                setattr(self.module, exercise.name, exercise.function)
        self.written |= new
        return new

    def _adopt_class(self, name: str) -> None:
        """Let a record's name mean our class, with any methods that the learner's class adds."""
        found = [vars(module)[name] for module in self.practice.modules if name in vars(module)]
        if not found:
            return
        own, ours = getattr(self.module, name), found[0]
        own_fields, fields = (getattr(record, "__match_args__", ()) for record in (own, ours))
        if own_fields != fields[: len(own_fields)]:
            raise TypeError(f"the tests need {name}'s fields to be {', '.join(fields)}")
        for attribute, value in vars(own).items():
            if not attribute.startswith("__") and not hasattr(ours, attribute):
                setattr(ours, attribute, value)
                self.callback(delattr, ours, attribute)
        setattr(self.module, name, ours)

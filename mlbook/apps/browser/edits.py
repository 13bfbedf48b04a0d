"""Putting the code that a reader has edited in place of ours, for the length of one run."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import reduce
from importlib import import_module
from types import ModuleType
from typing import Any, NamedTuple

from mlbook import fast
from mlbook.apps.practice.exercises import Function
from mlbook.apps.practice.problems import remember_source
from mlbook.apps.practice.swap import swapped


class Edit(NamedTuple):
    """New text for a function of the file at `path` or, with no name, for the whole file."""

    path: str
    name: str
    text: str

    @property
    def label(self) -> str:
        """What an error calls it."""
        return f"your {self.name or 'lesson'}"

    @property
    def module(self) -> ModuleType:
        return import_module(self.path.removesuffix(".py").replace("/", "."))

    def run_in(self, namespace: dict[str, Any]) -> None:
        remember_source(self.label, self.text)
        exec(compile(self.text, self.label, "exec"), namespace)


def needs_plain_code(edits: Sequence[Edit]) -> bool:
    """Whether a quick step might stand in for edited code. None stands in for a lesson's own."""
    return any(edit.path.startswith("mlbook/") for edit in edits)


@contextmanager
def applied(edits: Sequence[Edit]) -> Iterator[None]:
    """A whole file goes first, so that an edited function of it takes effect as well."""
    with ExitStack() as stack:
        if needs_plain_code(edits):
            stack.enter_context(fast.turned_off())
        for edit in edits:
            if not edit.name:
                stack.enter_context(_as_module(edit))
        functions = dict(_function_pair(edit) for edit in edits if edit.name)
        stack.enter_context(swapped(functions))
        yield


@contextmanager
def _as_module(edit: Edit) -> Iterator[None]:
    ours = edit.module
    own = sys.modules[ours.__name__] = ModuleType(ours.__name__)
    own.__package__, own.__file__ = ours.__package__, ours.__file__
    try:
        edit.run_in(vars(own))
        yield
    finally:
        sys.modules[ours.__name__] = ours


def _function_pair(edit: Edit) -> tuple[Function, Function]:
    """Our function and the reader's, which sees every name in our file."""
    ours: Any = reduce(getattr, edit.name.split("."), edit.module)
    namespace: dict[str, Any] = vars(edit.module) | {ours.__name__: None}
    edit.run_in(namespace)
    if not callable(namespace[ours.__name__]):
        raise NameError(f"the box of {edit.name} no longer defines it; press Reset to put it back")
    return ours, namespace[ours.__name__]

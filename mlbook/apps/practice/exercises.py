"""Each chapter's exercises, in the order to write them. Any top-level function can be one."""

import tomllib
from importlib import import_module
from typing import Any, NamedTuple

from mlbook.apps.catalog import locate


class Exercise(NamedTuple):
    module: str
    name: str
    hint: str

    @property
    def function(self) -> Any:
        """The finished function."""
        return getattr(import_module(self.module), self.name)


def exercises_for(number: str) -> list[Exercise]:
    """A chapter's entries in chapters/exercises.toml. A tooling chapter has none."""
    with open(locate("chapters/exercises.toml"), "rb") as file:
        hints: dict[str, str] = tomllib.load(file).get(number, {})
    places = [(f"mlbook.{path}".rpartition("."), hint) for path, hint in hints.items()]
    return [Exercise(module, name, hint) for (module, _, name), hint in places]

"""A worksheet in pieces, so that a page can give each exercise an editor of its own."""

import re
from itertools import groupby
from typing import NamedTuple

from mlbook.apps.practice.exercises import Practice

MORE_TESTS = "# Add more tests of your own here."


class Piece(NamedTuple):
    """An exercise with its test or, if it has no name, whatever stands between two exercises."""

    name: str
    text: str


def pieces_of(practice: Practice, text: str) -> list[Piece]:
    """Joined by empty lines, the pieces run as the text does. The text need not be valid Python."""
    names = {exercise.name for exercise in practice.exercises}

    def exercise_of(statement: str) -> str:
        found = re.match(r"def (?:test_)?(\w+)\(", statement)
        return found[1] if found and found[1] in names else ""

    statements = re.split(r"(?m)^(?=[^\s)\]}])", text)  # at each line that is not indented
    groups = [(name, "".join(group)) for name, group in groupby(statements, key=exercise_of)]
    last = {name: i for i, (name, source) in enumerate(groups) if f"def {name}(" in source}
    pieces = [
        Piece(name if last.get(name) == i else "", source.strip("\n"))
        for i, (name, source) in enumerate(groups)
        if source.strip()
    ]
    return pieces if pieces and not pieces[-1].name else [*pieces, Piece("", MORE_TESTS)]

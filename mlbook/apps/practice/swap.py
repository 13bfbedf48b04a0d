"""Putting the learner's functions in place of the finished ones.

Many modules have already imported the finished function, so rebinding its name would miss them.
Instead the function object itself is given new code, which passes each call on.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from mlbook.apps.lessons.runner import import_file
from mlbook.apps.practice.exercises import Exercise


@contextmanager
def learners_code(
    path: str, exercises: Sequence[Exercise], names: Collection[str]
) -> Iterator[None]:
    """Within the block, the named functions are the file's. Finished code does everything else."""
    theirs = import_file(path)
    originals = []
    try:
        for exercise in exercises:
            real = exercise.function
            if exercise.name in names:
                own = getattr(theirs, exercise.name)
                originals.append((real, real.__code__, real.__kwdefaults__))
                real.__code__, real.__kwdefaults__ = _pass_on.__code__, {"_to": own}
            else:
                setattr(theirs, exercise.name, real)
        yield
    finally:
        for real, code, defaults in originals:
            real.__code__, real.__kwdefaults__ = code, defaults


def _pass_on(*args: Any, _to: Callable[..., Any], **kwargs: Any) -> Any:
    return _to(*args, **kwargs)

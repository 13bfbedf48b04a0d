"""Whether the learner's result is ours and, if not, where the two part."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from math import isclose
from typing import Any, NamedTuple

MOST_ITEMS = 1000  # of a generator, which may have no end


class Difference(NamedTuple):
    """`place` leads into both results, as ".left.split" or "[2]" does. It is "" for the whole."""

    place: str
    expected: Any
    got: Any


def alike(expected: Any, got: Any) -> bool:
    """Whether two results are equal, but for rounding, and for lists in place of tuples.

    >>> alike({"a": (0.3, None)}, {"a": [0.1 + 0.2, None]}), alike([1, 2], [1])
    (True, False)
    """
    return difference(expected, got) is None


def in_order(mapping: Mapping[Any, Any]) -> list[tuple[Any, Any]]:
    """A dict's items, for comparing where their order matters."""
    return list(mapping.items())


def difference(expected: Any, got: Any, place: str = "") -> Difference | None:
    """The first place at which two results are not `alike`.

    >>> difference([1, {"a": 2}], [1, {"a": 3}])
    Difference(place="[1]['a']", expected=2, got=3)
    """
    if expected == got or (callable(expected) and callable(got)):
        return None
    if isinstance(expected, int | float) and isinstance(got, int | float):
        is_close = isclose(expected, got, rel_tol=1e-6, abs_tol=1e-9)
        return None if is_close else Difference(place, expected, got)
    pairs = _pairs(expected, got)
    if pairs is None:
        return Difference(place, expected, got)
    for step, (ours, theirs) in pairs.items():
        if found := difference(ours, theirs, place + step):
            return found
    return None


def _pairs(expected: Any, got: Any) -> dict[str, tuple[Any, Any]] | None:
    """The parts of two results side by side, or None if they do not have the same parts."""
    if isinstance(expected, Mapping):
        if not isinstance(got, Mapping) or expected.keys() != got.keys():
            return None
        return {f"[{key!r}]": (expected[key], got[key]) for key in expected}
    if hasattr(expected, "_fields") and hasattr(got, "_fields"):
        if expected._fields != got._fields:
            return None
        given = [field for field in got._fields if not _is_left_out(got, field)]
        return {f".{field}": (getattr(expected, field), getattr(got, field)) for field in given}
    if isinstance(expected, list | tuple) and _is_in_order(got):
        items = list(islice(got, len(expected) + 1))
        if len(items) == len(expected):
            return {f"[{i}]": pair for i, pair in enumerate(zip(expected, items, strict=True))}
    return None


def _is_left_out(record: Any, field: str) -> bool:
    """A field whose default is None is optional, as a `Node`'s `leaf` is."""
    return getattr(record, field) is None and (field, None) in record._field_defaults.items()


def _is_in_order(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | Mapping | Set)

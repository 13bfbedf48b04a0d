"""Our records as plain data: each is the name of its kind, and its fields by name.

A kind is the public name of a fitted class or of a part of one, so it stays the same wherever the
class moves. A field that is added later needs a default, which is what earlier files then get.
"""

from dataclasses import is_dataclass
from functools import lru_cache
from importlib import import_module
from typing import Any

from mlbook.support.errors import ModelFileError


def saved_record(kind: str, values: dict[str, Any]) -> Any:
    """The record that a model file means. Files call this by name, as `mlbook.saved_record`."""
    record = record_class(kind)
    if record is None:
        raise refusal(f"mlbook.{kind}", "if a newer mlbook saved it, upgrade")
    return record(**values)


saved_record.__module__ = "mlbook"


@lru_cache  # a forest asks a million times
def record_class(kind: str) -> type | None:
    """The public record of what was fitted that has this name, if there is one."""
    found = getattr(import_module("mlbook"), kind, None)
    is_record = isinstance(found, type) and (is_dataclass(found) or hasattr(found, "_fields"))
    return found if is_record and not hasattr(found, "fit") else None


def refusal(named: str, fix: str) -> ModelFileError:
    return ModelFileError(f"names {named[:80]!r}, which is refused; {fix}")

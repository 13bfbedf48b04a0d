"""Chapter 11: fitting on some of the rows, which may lack a rare class.

A model refuses a `class_weight` for a label that it does not meet, because that is usually a
spelling mistake. Only code that has all the labels can tell a mistake from a class that just
missed one fold, so it is that code which sets such a weight aside.
"""

from collections.abc import Mapping, Set
from dataclasses import is_dataclass, replace
from typing import Any

from mlbook.support.cells import Label


def without_weights_for(absent: Set[Label], model: Any) -> Any:
    """The model or pipeline, with these classes taken out of its `class_weight`."""
    if not absent or not is_dataclass(type(model)):
        return model
    if hasattr(model, "steps") and hasattr(model, "model"):
        return replace(model, model=without_weights_for(absent, model.model))
    weights = getattr(model, "class_weight", None)
    if not isinstance(weights, Mapping):
        return model
    return replace(model, class_weight={c: w for c, w in weights.items() if c not in absent})

"""Chapter 11: fitting on some of the rows, which may lack a rare class.

A model refuses a `class_weight` for a label that it does not meet, because that is usually a
spelling mistake. Only code that has all the labels can tell a mistake from a class that just
missed one fold, so it is that code which sets such a weight aside.
"""

from collections.abc import Mapping, Sequence, Set
from dataclasses import is_dataclass, replace
from typing import Any, NamedTuple

from mlbook.support.cells import Label
from mlbook.table import Table


class AllowingAbsentClasses(NamedTuple):
    """A model or pipeline that is to be fitted on part of the data, and the whole data's labels."""

    model: Any
    labels: frozenset[Label]

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> Any:
        absent = self.labels.difference(t or ())
        return _without_weights_for(absent, self.model).fit(x, t)


def _without_weights_for(absent: Set[Label], model: Any) -> Any:
    if not absent or not is_dataclass(type(model)):
        return model
    if hasattr(model, "steps") and hasattr(model, "model"):
        return replace(model, model=_without_weights_for(absent, model.model))
    weights = getattr(model, "class_weight", None)
    if not isinstance(weights, Mapping):
        return model
    return replace(model, class_weight={c: w for c, w in weights.items() if c not in absent})

"""What each fitted step, and a pipeline of them, does, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from mlbook.support.display import listed, show
from mlbook.support.errors import some_of

if TYPE_CHECKING:
    from mlbook.pipeline import FittedPipeline
    from mlbook.steps.dummy import FittedDummy
    from mlbook.steps.imputers import FittedGroupMedian, FittedImputer


def describe_part(part: Any) -> str:
    """What a step or model says of itself. One that is unfitted, or a user's own, may not."""
    return str(part.describe()) if hasattr(part, "describe") else repr(part)


def describe_pipeline(fitted: FittedPipeline[Any]) -> str:
    parts = enumerate([*fitted.steps, fitted.model], start=1)
    return "\n".join(f"{number}. {describe_part(part)}" for number, part in parts)


def describe_imputer(step: FittedImputer) -> str:
    fills = [f"{show(name)} with {show(value)}" for name, value in step.values.items()]
    return f"Fill blanks: {listed(fills) or 'nothing to do'}."


def describe_group_median(step: FittedGroupMedian) -> str:
    groups = " and ".join(map(show, step.by)) or "all rows"
    return (
        f"Fill blanks in {show(step.column)} with its median by {groups}, "
        f"or else with {show(step.overall)}."
    )


def describe_dummy(step: FittedDummy) -> str:
    parts = [f"{show(name)} ({some_of(kept, 5)})" for name, kept in step.categories.items()]
    return f"Make a 0/1 column for each category of: {listed(parts) or 'no column'}."

"""What a fitted step for dates does, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mlbook.support.display import show

if TYPE_CHECKING:
    from mlbook.steps.dates import FittedDateParts


def describe(step: FittedDateParts) -> str:
    order = f", read {step.order}," if step.order else ""
    zones = [zone if isinstance(zone, str) else f"UTC{zone:+g}" for zone in step.zones]
    clock = f", on the clock of {' or '.join(zones)}" if zones else ""
    return f"Replace {show(step.column)}{order} with its {', '.join(step.parts)}{clock}."

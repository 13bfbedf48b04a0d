"""What each fitted step, and a pipeline of them, does, in words."""

from __future__ import annotations

from collections.abc import Mapping
from math import fsum, inf
from typing import Any

import mlbook as ml
from mlbook.support.display import counted, listed, show
from mlbook.support.errors import some_of


def describe_part(part: Any) -> str:
    """What a step or model says of itself. One that is unfitted, or a user's own, may not."""
    return str(part.describe()) if hasattr(part, "describe") else repr(part)


def describe_pipeline(fitted: ml.FittedPipeline[Any]) -> str:
    parts = enumerate([*fitted.steps, fitted.model], start=1)
    return "\n".join(f"{number}. {describe_part(part)}" for number, part in parts)


def describe_imputer(step: ml.FittedImputer) -> str:
    fills = [f"{show(name)} with {show(value)}" for name, value in step.values.items()]
    return f"Fill blanks: {listed(fills) or 'nothing to do'}."


def describe_group_median(step: ml.FittedGroupMedian) -> str:
    groups = " and ".join(map(show, step.by)) or "all rows"
    return (
        f"Fill blanks in {show(step.column)} with its median by {groups}, "
        f"or else with {show(step.overall)}."
    )


def describe_dummy(step: ml.FittedDummy) -> str:
    parts = [f"{show(name)} ({some_of(kept, 5)})" for name, kept in step.categories.items()]
    return f"Make a 0/1 column for each category of: {listed(parts) or 'no column'}."


def describe_dates(step: ml.FittedDateParts) -> str:
    order = f", read {step.order}," if step.order else ""
    zones = [zone if isinstance(zone, str) else f"UTC{zone:+g}" for zone in step.zones]
    clock = f", on the clock of {' or '.join(zones)}" if zones else ""
    return f"Replace {show(step.column)}{order} with its {', '.join(step.parts)}{clock}."


def describe_pca(step: ml.FittedPCA) -> str:
    return (
        f"Replace {len(step.means)} columns with {len(step.components)} principal components, "
        f"which keep {fsum(step.explained_variance_ratio):.1%} of their variance."
    )


def describe_cap(step: ml.FittedCap) -> str:
    if step.lower == -inf:
        return f"Hold {show(step.column)} at or below {show(step.upper)}."
    return f"Hold {show(step.column)} within {show(step.lower)} to {show(step.upper)}."


def describe_bin(step: ml.FittedBin) -> str:
    return f"Cut {show(step.column)} into the bands {', '.join(step.bands)}."


def describe_encoder(step: ml.FittedEncoder) -> str:
    return (
        f"Replace each of the {len(step.values)} levels of {show(step.column)} with a number "
        f"learned from the labels, and any other level with {show(step.unseen)}."
    )


def describe_word_counts(step: ml.FittedWordCounts) -> str:
    words = counted(len(step.words), "commonest word")
    return f"Count each of the {words} of {show(step.column)}, in a column of its own."


def describe_min_max(step: ml.FittedMinMaxScaler) -> str:
    return f"Scale to 0..1 from: {_listed('{} to {}', step.minimums, step.maximums)}."


def describe_standardising(step: ml.FittedStandardScaler) -> str:
    return f"Standardise: {_listed('mean {}, deviation {}', step.means, step.deviations)}."


def describe_products(step: ml.FittedPolynomialFeatures) -> str:
    return f"Add these products: {some_of(step.new_names())}."


def _listed(form: str, first: Mapping[str, float], second: Mapping[str, float]) -> str:
    parts = [f"{show(n)} ({form.format(show(first[n]), show(second[n]))})" for n in first]
    return listed(parts) or "no column"

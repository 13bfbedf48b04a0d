"""What a fitted scaler, or a fitted set of products, does, in words."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from mlbook.support.display import listed, show
from mlbook.support.errors import some_of

if TYPE_CHECKING:
    from mlbook.steps.polynomial import FittedPolynomialFeatures
    from mlbook.steps.scalers import FittedMinMaxScaler, FittedStandardScaler


def describe_min_max(step: FittedMinMaxScaler) -> str:
    return f"Scale to 0..1 from: {_listed('{} to {}', step.minimums, step.maximums)}."


def describe_standardising(step: FittedStandardScaler) -> str:
    return f"Standardise: {_listed('mean {}, deviation {}', step.means, step.deviations)}."


def describe_products(step: FittedPolynomialFeatures) -> str:
    return f"Add these products: {some_of(step.new_names())}."


def _listed(form: str, first: Mapping[str, float], second: Mapping[str, float]) -> str:
    parts = [f"{show(n)} ({form.format(show(first[n]), show(second[n]))})" for n in first]
    return listed(parts) or "no column"

"""Which columns a fitted pipeline leans on most, by the quickest sound measure for its model."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from mlbook.evaluation.cross_validation import Metric
from mlbook.evaluation.permutation import permutation_importance
from mlbook.models.linear.formula import Formula
from mlbook.pipeline import FittedPipeline
from mlbook.stats import deviation
from mlbook.steps.dummy import FittedDummy, dummy_name
from mlbook.steps.word_counts import FittedWordCounts
from mlbook.support.cells import Labels
from mlbook.table import Table

MOST_ROWS = 1_000
MOST_SHUFFLED_COLUMNS = 30
MOST_PREDICTIONS = 3_000  # for shuffling, which predicts every row again for each column

Importance = tuple[dict[str, float], str]  # shares, largest first, and what they are shares of


def importance_of(fitted: FittedPipeline[Any], x: Table, t: Labels, metric: Metric) -> Importance:
    """`x` and `t` are test rows. There are no shares if they would be slow to measure."""
    if (shares := gain_shares(fitted)) is not None:
        return shares, "what the trees' questions gained"
    if formulas := formulas_of(fitted.model):
        rows_seen = fitted.transform(x.head(MOST_ROWS))
        spreads = term_spreads(formulas, rows_seen, source_columns(fitted))
        return as_shares(spreads), "how far the formula's terms vary"
    losses = {}
    if 1 < len(x.names) <= MOST_SHUFFLED_COLUMNS:
        rows = min(MOST_ROWS, MOST_PREDICTIONS // len(x.names))
        losses = permutation_importance(fitted, x.head(rows), t[:rows], metric, n_repeats=1)
    return as_shares(losses), "the score lost by shuffling each in turn"


def gain_shares(fitted: FittedPipeline[Any]) -> dict[str, float] | None:
    """Each source column's share of what the questions gained, if the model is made of trees."""
    importances = getattr(fitted.model, "importances", None)
    if importances is None:
        return None
    sources = source_columns(fitted)
    gains: dict[str, float] = defaultdict(float)
    for name, gain in importances.items():
        gains[sources.get(name, name)] += gain
    return as_shares(gains)


def formulas_of(model: Any) -> Sequence[Formula]:
    """A linear model's formula, or its formula for each class. Other models have none."""
    if hasattr(model, "formula"):
        return [model.formula]
    return getattr(model, "formulas", ())


def source_columns(fitted: FittedPipeline[Any]) -> dict[str, str]:
    """The column that each dummy and word count was made from. Date parts stand on their own."""
    sources: dict[str, str] = {}
    for step in fitted.steps:
        if isinstance(step, FittedDummy):
            for name, categories in step.categories.items():
                sources |= {dummy_name(name, category): name for category in categories}
        elif isinstance(step, FittedWordCounts):
            sources |= {f"{step.column}:{word}": step.column for word in step.words}
    return sources


def term_spreads(
    formulas: Sequence[Formula], x: Table, sources: Mapping[str, str]
) -> dict[str, float]:
    """For each source column, the deviation of what it adds to a formula, over all the formulas."""
    spreads: dict[str, float] = defaultdict(float)
    for formula in formulas:
        parts: dict[str, dict[str, float]] = defaultdict(dict)
        for name, coefficient in formula.coefficients.items():
            parts[sources.get(name, name)][name] = coefficient
        for source, coefficients in parts.items():
            spreads[source] += deviation(Formula(0.0, coefficients).apply(x))
    return spreads


def as_shares(amounts: Mapping[str, float]) -> dict[str, float]:
    """The amounts above zero, as shares of their total, largest first.

    >>> as_shares({"a": 1.0, "b": -0.5, "c": 3.0})
    {'c': 0.75, 'a': 0.25}
    """
    ranked = sorted((name for name in amounts if amounts[name] > 0), key=lambda n: -amounts[n])
    total = sum(amounts[name] for name in ranked)
    return {name: amounts[name] / total for name in ranked}

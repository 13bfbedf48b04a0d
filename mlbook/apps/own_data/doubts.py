"""Scores that a learner should not take at face value: too poor, or too good to be true."""

from collections.abc import Mapping, Sequence
from math import log
from shlex import quote
from typing import Any

import mlbook
from mlbook.apps.own_data.plans import EXTRAPOLATING
from mlbook.apps.own_data.problem import Problem
from mlbook.stats import correlation
from mlbook.support.display import counted, listed
from mlbook.table import Table

NEARLY_PERFECT = 0.01  # of the baseline's error
EXACT = 0.999  # an R² that leaves room for rounding
FEW_ROWS = 100
GOOD_AUC = 0.7
FAR = 0.5  # deviations
SAMPLE = 400
MOST_TERMS = 50
LEAVE_OUT = "Leave out any that would not be known before the target is, as with"


def doubts_about(
    problem: Problem,
    found: Mapping[str, Any],
    name: str,
    model: Any,
    shares: Mapping[str, float],
    rows: int,
) -> list[str]:
    """What to say of the named model's results on `rows` test rows. `shares` are importances."""
    test, rare = found["test"], problem.scoring.rare
    metric = next(iter(test))  # accuracy or R²
    guess = max(0, found["baseline"][metric])  # on later rows, the old mean's R² is far below 0
    doubts = exact_leak(problem)
    if test[metric] <= guess and not (rare and test.get("auc", 0) >= GOOD_AUC):
        verdict = "loses to" if test[metric] < guess else "does no better than"
        rival = "the baseline" if test[metric] <= found["baseline"][metric] else "these rows' mean"
        cause = cause_of_low_score(problem, name, found["baseline"])
        doubts.append(f"In {metric}, the model {verdict} {rival}, which uses no column. {cause}")
    elif not doubts and 1 - test[metric] <= NEARLY_PERFECT * (1 - guess):
        suspect = next((column for column in shares if column in problem.x), "COL")
        # A few rows can all be right by luck, so then one column must also do most of the work.
        if rows >= FEW_ROWS or metric == "r2" or shares.get(suspect, 1) > 0.5:
            doubts.append(
                "The score is so high that, unless the problem is easy, a column probably gives "
                f"the answer away. {LEAVE_OUT} --drop {quote(suspect)}."
            )
    return doubts + (missed_class(rare, found, model) if rare else [])


def cause_of_low_score(problem: Problem, model: str, baseline: Mapping[str, float]) -> str:
    """The baseline's R² is minus the square of how far the mean has moved, in deviations."""
    has_moved = problem.split.by == "time" and baseline.get("r2", 0) < -(FAR**2)
    if has_moved and model not in EXTRAPOLATING:
        kind = "neighbours" if model == "knn" else "trees"
        return (
            f"{problem.target} has moved on in the later rows, and {kind} cannot go beyond what "
            "they have seen. If it follows a steady trend, try --model linear."
        )
    return "The columns may say little about rows like these; `mlbook compare` tries other models."


def missed_class(rare: Sequence[object], found: Mapping[str, Any], model: Any) -> list[str]:
    """A doubt if most rows of some rare class were missed, and no weights have been tried."""
    recalls = zip(found["recall"], found["classes"], strict=True)
    missed = [(r, k) for k, (r, c) in enumerate(recalls) if c in rare and r is not None and r < 0.5]
    if not missed or getattr(model, "class_weight", None):
        return []
    k = min(missed)[1]
    row = found["confusion"][k]
    other = "" if hasattr(model, "class_weight") else "--model logistic "
    return [
        f"The model finds {row[k]} of {counted(sum(row), 'row')} of the rare class "
        f"{found['classes'][k]!r}. To find more, at the cost of false alarms, try "
        f"{other}--set class_weight=balanced."
    ]


def exact_leak(problem: Problem) -> list[str]:
    """A doubt if the target is a weighted sum of some columns or, by their logarithms, a product.

    Trees only come near such a formula, so their score does not betray it.
    """
    numeric = [name for name in problem.x.names if problem.x.kind(name) == "number"]
    if isinstance(problem.t[0], str) or not numeric:
        return []
    spread = range(0, len(problem.x), len(problem.x) // SAMPLE or 1)
    x = problem.x.select(numeric).take(spread)
    x = x.select([name for name in numeric if x.cells(name).count(None) <= len(x) / 5])
    columns = {problem.target: [problem.t[row] for row in spread]}
    columns |= {name: x.column(name) for name in x.names}
    logs = {n: [log(c) if c and c > 0 else None for c in cells] for n, cells in columns.items()}
    for kind, table in [("sum", columns), ("product", logs)]:
        if terms := exact_terms(table, problem.target):
            drops = " ".join(f"--drop {quote(name)}" for name in terms)
            formula = f"a {kind} of {listed(terms, 6)}" if terms[1:] else f"given by {terms[0]}"
            return [
                f"{problem.target} is almost exactly {formula}, which probably gives the answer "
                f"away. {LEAVE_OUT} {drops}."
            ]
    return []


def exact_terms(columns: Mapping[str, Sequence[Any]], target: str) -> list[str]:
    """The columns of a formula that is fitted on half of the rows and is exact on the others."""
    t = columns[target]
    strengths = {n: abs(correlation(cells, t) or 0) for n, cells in columns.items() if n != target}
    ranked = sorted(filter(strengths.get, strengths), key=lambda name: -strengths[name])
    most = min(MOST_TERMS, len(t) // 5)
    while most and ranked:  # fewer columns leave more rows that have no blank
        names, most = [*ranked[:most], target], min(most, len(ranked)) // 2
        rows = zip(*(columns[name] for name in names), strict=True)
        whole = [row for row in dict.fromkeys(rows) if None not in row]
        if len(whole) >= max(10, 4 * len(names)):
            table = Table.from_columns(dict(zip(names, zip(*whole, strict=True), strict=True)))
            return _terms_if_exact(table.drop(target), table.column(target))
    return []


def _terms_if_exact(x: Table, t: Sequence[float]) -> list[str]:
    try:
        fitted = mlbook.LinearRegression().fit(x.take(range(0, len(x), 2)), t[::2])
        r2 = mlbook.r2_score(t[1::2], fitted.predict(x.take(range(1, len(x), 2))))
    except mlbook.DataError:  # numbers too large to square
        return []
    if r2 < EXACT or len(set(t[1::2])) == 1:
        return []
    sizes = {n: abs(w) * mlbook.deviation(x.cells(n)) for n, w in fitted.coefficients.items()}
    return [name for name, size in sizes.items() if size > 0.01 * mlbook.deviation(t)]

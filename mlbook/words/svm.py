"""The support vector classifier, in words."""

from collections.abc import Mapping
from itertools import combinations
from math import fsum

from mlbook.algorithms.ch20_voting import count_votes
from mlbook.models.svc import FittedSVC
from mlbook.support.display import align, counted, show
from mlbook.support.points import moderate_points
from mlbook.table import Table
from mlbook.words.contributions import ONE_CLASS, describe_contributions, top_two

MOST_VECTORS = 8


def describe(model: FittedSVC) -> str:
    kernel = "linear kernel" if model.kernel == "linear" else f"RBF kernel (gamma {model.gamma:g})"
    words = (
        f"A support vector classifier with the {kernel} and "
        f"{counted(len(model.support), 'support vector')}."
    )
    if len(model.machines) > 1:
        words += f" Its {len(model.machines):,} machines, one for each pair of classes, vote."
    return words


def explain(model: FittedSVC, x: Table, row: int) -> str:
    """What decided between the two classes with the most votes."""
    [point] = moderate_points(x.take([row]), model.names)
    if not model.machines:
        return ONE_CLASS
    votes = count_votes(model.decision_values(point), len(model.classes))
    first, second = sorted(top_two(votes))
    m = list(combinations(range(len(votes)), 2)).index((first, second))
    low, high, machine = show(model.classes[first]), show(model.classes[second]), model.machines[m]
    words = f"A decision value above 0 means {high}, and any other {low}:"
    if len(votes) > 2:
        won = f"{votes[first]} for class {low}, and {votes[second]} for class {high}"
        words = f"The most votes are {won}.\n{words}"
    if model.kernel != "linear":
        weights = dict(zip(machine.support, machine.weights, strict=True))
        table = _vectors(machine.intercept, weights, model.likeness(point), low, high)
        return f"{words}\n{table}"
    cells = dict(zip(model.names, point, strict=True))
    adds = {name: weight * cells[name] for name, weight in model.coefficients(m).items()}
    return f"{words}\n{describe_contributions('decision value', machine.intercept, adds, cells)}"


def _vectors(
    intercept: float,
    weights: Mapping[int, float],
    likeness: Mapping[int, float],
    low: str,
    high: str,
) -> str:
    """The support vectors, by training row, that add most to a decision between two classes."""
    adds = {i: weight * likeness[i] for i, weight in weights.items()}
    order = sorted(adds, key=lambda i: -abs(adds[i]))
    lines = [["(start)", "", "", "", f"{intercept:.4f}"]]
    for i in order[:MOST_VECTORS]:
        label = high if weights[i] > 0 else low
        terms = f"{weights[i]:+.3f}", f"{likeness[i]:.3f}", f"{adds[i]:+.4f}"
        lines.append([str(i + 1), label, *terms])
    if rest := [adds[i] for i in order[MOST_VECTORS:]]:
        lines.append([f"({len(rest):,} more)", "", "", "", f"{fsum(rest):+.4f}"])
    lines.append(["(in all)", "", "", "", f"{intercept + fsum(adds.values()):.4f}"])
    return align(["train row", "class", "weight", "likeness", "adds"], lines)

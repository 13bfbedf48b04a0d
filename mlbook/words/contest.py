"""Chapters 19 and 20: why a classifier preferred its first choice to its second."""

from collections.abc import Mapping, Sequence
from math import fsum

from mlbook.support.cells import Cell, Label
from mlbook.support.display import align, counted, show
from mlbook.words.contributions import describe_contributions

MOST_VECTORS = 8
ONE_CLASS = "Every training row had the same class, so that is always the answer."


def top_two(scores: Sequence[float]) -> tuple[int, int]:
    """The positions of the highest score and the next. A tie goes to the earlier.

    >>> top_two([1, 5, 5]), top_two([3])
    ((1, 2), (0, 0))
    """
    order = sorted(range(len(scores)), key=lambda k: -scores[k])[:2]
    return order[0], order[-1]


def describe_contest(
    classes: Sequence[Label],
    log_priors: Sequence[float],
    terms: Sequence[Mapping[str, float]],
    row: Mapping[str, Cell],
) -> str:
    """The log odds of the two likeliest classes. A class's score is its prior plus its terms."""
    if len(classes) == 1:
        return ONE_CLASS
    scores = [prior + fsum(own.values()) for prior, own in zip(log_priors, terms, strict=True)]
    first, second = top_two(scores)
    leads = {name: term - terms[second][name] for name, term in terms[first].items()}
    table = describe_contributions("log odds", log_priors[first] - log_priors[second], leads, row)
    return (
        f"The likeliest class is {show(classes[first])}, and the next is {show(classes[second])}.\n"
        f"We start from their priors. A plus speaks for the first, a minus for the second:\n{table}"
    )


def describe_vectors(
    intercept: float,
    weights: Mapping[int, float],
    likeness: Mapping[int, float],
    low: str,
    high: str,
) -> str:
    """The support vectors, by training row, that add most to a decision between two classes."""
    adds = {i: weight * likeness[i] for i, weight in weights.items()}
    order = sorted(adds, key=lambda i: -abs(adds[i]))
    lines = [["(to start)", "", "", f"{intercept:.4f}"]]
    for i in order[:MOST_VECTORS]:
        label = high if weights[i] > 0 else low
        lines.append([f"training row {i + 1}", label, f"{likeness[i]:.3f}", f"{adds[i]:+.4f}"])
    if rest := [adds[i] for i in order[MOST_VECTORS:]]:
        lines.append([f"({counted(len(rest), 'other')})", "", "", f"{fsum(rest):+.4f}"])
    lines.append(["(in all: decision)", "", "", f"{intercept + fsum(adds.values()):.4f}"])
    return align(["support vector", "class", "likeness", "adds"], lines)

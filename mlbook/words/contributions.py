"""Every chapter: a fitted model's reasons, in words and cut to what a person reads."""

from collections.abc import Mapping, Sequence
from math import fsum

from mlbook.support.cells import Cell
from mlbook.support.display import align, counted, show

MOST_COLUMNS = 12
ONE_CLASS = "Every training row had the same class, so that is always the answer."


def describe_contributions(
    what: str, start: float, contributions: Mapping[str, float], row: Mapping[str, Cell]
) -> str:
    """How a number, `what`, is reached from `start` by adding each column's contribution.

    >>> car = {"year": 76, "kg": 900}
    >>> print(describe_contributions("mpg", 20.0, {"year": 1.5, "kg": -4.0}, car))
    column         value  adds
    (to start)              20
    kg               900    -4
    year              76  +1.5
    (in all: mpg)         17.5
    """
    names = [name for name, amount in contributions.items() if amount]
    names.sort(key=lambda name: -abs(contributions[name]))
    lines = [["(to start)", None, show(start)]]
    for name in names[:MOST_COLUMNS]:
        lines.append([name, show(row.get(name)), f"{contributions[name]:+.6g}"])
    if rest := [contributions[name] for name in names[MOST_COLUMNS:]]:
        lines.append([f"({counted(len(rest), 'other column')})", None, f"{fsum(rest):+.6g}"])
    lines.append([f"(in all: {what})", None, show(start + fsum(contributions.values()))])
    return align(["column", "value", "adds"], lines)


def top_two(scores: Sequence[float]) -> tuple[int, int]:
    """The positions of the highest score and the next. A tie goes to the earlier.

    >>> top_two([1, 5, 5]), top_two([3])
    ((1, 2), (0, 0))
    """
    order = sorted(range(len(scores)), key=lambda k: -scores[k])[:2]
    return order[0], order[-1]

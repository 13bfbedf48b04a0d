"""Every chapter: a fitted model's reasons, in words and cut to what a person reads."""

from collections.abc import Callable, Mapping, Sequence
from math import fsum

from mlbook.support.cells import Cell
from mlbook.support.display import align, counted, show
from mlbook.table import Table

MOST_COLUMNS = 12
ROWS_AT_ONCE = 100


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
    names = sorted(filter(contributions.get, contributions), key=lambda n: -abs(contributions[n]))
    lines = [["(to start)", None, show(start)]]
    for name in names[:MOST_COLUMNS]:
        lines.append([name, show(row.get(name)), f"{contributions[name]:+.6g}"])
    if rest := [contributions[name] for name in names[MOST_COLUMNS:]]:
        lines.append([f"({counted(len(rest), 'other column')})", None, f"{fsum(rest):+.6g}"])
    lines.append([f"(in all: {what})", None, show(start + fsum(contributions.values()))])
    return align(["column", "value", "adds"], lines)


def describe_occlusion(
    what: str, output: Callable[[Table], Sequence[float]], row: Mapping[str, float]
) -> str:
    """The same for a model that is no sum over its columns, by hiding one column at a time.

    A column's contribution is how far the output falls when that column alone is set to 0, which
    is its mean if it was standardised. What those leave over is the work of columns together.
    """
    whole, start = output(Table.from_rows([row, dict.fromkeys(row, 0)]))
    shown = [name for name in row if row[name]]
    contributions: dict[str, float] = {}
    for first in range(0, len(shown), ROWS_AT_ONCE):
        names = shown[first : first + ROWS_AT_ONCE]
        without = output(Table.from_rows({**row, name: 0} for name in names))
        contributions |= {name: whole - less for name, less in zip(names, without, strict=True)}
    contributions["(columns together)"] = whole - start - fsum(contributions.values())
    table = describe_contributions(what, start, contributions, row)
    return f"It starts from a row of zeros. A column adds what setting it to 0 would lose.\n{table}"

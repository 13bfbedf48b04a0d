"""Where a histogram's bars begin and end.

Ages come in steps of 1, and ratings in steps of a half. If some bars covered three such steps and
others two, an even spread would show peaks. So each bar covers as many whole steps as the next.

>>> find_bins([1, 1.5, 2, 2, 2.5])
[0.75, 1.25, 1.75, 2.25, 2.75]
"""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from math import ceil, remainder

from mlbook.stats import is_constant

FEWEST_BINS, USUAL_BINS, MOST_BINS = 10, 16, 33
MOST_STEPS = 2000  # with more, one step makes no difference to a bar that anyone could see
NEARLY_ALL = 0.9  # the rest may be such values as a mean that was put in the blanks


def find_bins(values: Sequence[float], most: int | None = None) -> int | list[float]:
    """The edges of the bars, or just their number if the values do not come in steps."""
    distinct = sorted(set(values))
    low, high = distinct[0], distinct[-1]
    if is_constant(distinct):
        return [low - 0.5, high + 0.5]
    if not (grid := _find_grid(distinct)):
        return most or USUAL_BINS
    origin, step = grid
    first, last = round((low - origin) / step), round((high - origin) / step)
    n_steps = last - first + 1
    width = ceil(n_steps / most) if most else _steps_in_a_bar(n_steps)
    return [origin + (i - 0.5) * step for i in range(first, last + width + 1, width)]


def _find_grid(distinct: Sequence[float]) -> tuple[float, float] | None:
    """An origin, and a step from it that reaches nearly all values: the commonest gap, or 1."""
    gaps = [float(f"{b - a:.8g}") for a, b in pairwise(distinct)]  # without the floats' rounding
    [(commonest, count)] = Counter(gaps).most_common(1)
    origin, span = distinct[gaps.index(commonest)], distinct[-1] - distinct[0]
    steps = [commonest, 1] if count > 1 else [1]
    for step in steps:
        if step <= span <= MOST_STEPS * step:
            reached = [v for v in distinct if abs(remainder(v - origin, step)) < step / 1000]
            if len(reached) >= NEARLY_ALL * len(distinct):
                return origin, step
    return None


def _steps_in_a_bar(n_steps: int) -> int:
    """One, if there is room. Otherwise the number that leaves the last bar the least short."""
    if n_steps <= MOST_BINS:
        return 1
    widths = range(ceil(n_steps / MOST_BINS), n_steps // FEWEST_BINS + 1)
    return min(widths, key=lambda width: (-n_steps % width, abs(n_steps / width - USUAL_BINS)))

"""Chapters 3, 8 and 10: the best cut of one column, in a single pass.

The obvious way tries each cut and counts both sides afresh, which takes n * n steps. A sweep takes
the rows in order of the column's value and moves them from the right side to the left, one at a
time. Each move changes the running totals by one row, so each cut is scored in a few steps.

Each function here makes the sweep for one group of rows, to be used on all its columns. The sweep
is given the rows in `order`, the `column` and the `best` score so far. It returns the new best
score and the number of rows left of that cut, which is in `allowed`, or 0 if no cut beat the old
best. With whole-number weights, a score is one division of two exact integers, so cuts that are
equally good really do score the same.
"""

from collections.abc import Callable, Sequence
from operator import mul
from typing import TypeAlias

Sweep: TypeAlias = Callable[[Sequence[int], Sequence[float], float], tuple[float, int]]


def class_sweep(
    t: Sequence[int], weights: Sequence[int], totals: Sequence[int], allowed: range
) -> Sweep:
    """The sweep for the cut that leaves the least Gini impurity. Class k weighs `totals[k]`.

    Let L and R be the weights of the two sides, and A and B their sums of squared class weights.
    The impurity left is L * (1 - A/L^2) + R * (1 - B/R^2) = L + R - (A/L + B/R). Since L + R is
    the same for every cut, the best cut has the highest A/L + B/R, or (A*R + B*L) / (L*R).

    >>> sweep = class_sweep(t=[0, 0, 1], weights=[1, 1, 1], totals=[2, 1], allowed=range(1, 3))
    >>> sweep([0, 1, 2], [5.0, 6.0, 7.0], -1)
    (3.0, 2)
    """
    total, total_squares = sum(totals), sum(map(mul, totals, totals))

    def sweep(order: Sequence[int], column: Sequence[float], best: float) -> tuple[float, int]:
        on_left = [0] * len(totals)
        count = best_count = left = a = shared = hopeless_until = 0
        for row in order[:-1]:
            label, weight = t[row], weights[row]
            had = on_left[label]
            on_left[label] = had + weight
            a += weight * (had + had + weight)  # (had + weight)^2 - had^2
            shared += weight * totals[label]
            left += weight
            count += 1
            if left >= hopeless_until and column[row] != column[order[count]]:
                right, b = total - left, total_squares - 2 * shared + a  # sum((totals - on_left)^2)
                score = (a * right + b * left) / (left * right)
                if score > best and count in allowed:
                    best, best_count = score, count
                # Moving a row raises the score by less than twice its weight.
                hopeless_until = left + int(best - score) // 2
        return best, best_count

    return sweep


def number_sweep(
    pulls: Sequence[float], weights: Sequence[float], total: float, allowed: range
) -> Sweep:
    """The sweep for the cut that leaves the least squared error. The rows weigh `total` in all.

    A row's pull is its weight times how far its label lies above the group's mean. If the pulls on
    the left add up to P, the cut lowers the squared error by (L + R) * P^2 / (L*R). Since L + R is
    the same for every cut, the best cut has the highest P^2 / (L*R).

    Dividing is slow, so a cut must first pass P^2 > bar * L * R. The bar is the best score, rounded
    down if the weights are whole numbers, so that this test is exact too.

    >>> sweep = number_sweep(pulls=[-1, -1, 2], weights=[1, 1, 1], total=3, allowed=range(1, 3))
    >>> sweep([0, 1, 2], [5.0, 6.0, 7.0], -1)
    (2.0, 2)
    """
    kind = type(total)

    def sweep(order: Sequence[int], column: Sequence[float], best: float) -> tuple[float, int]:
        pull = left = total * 0
        count = best_count = 0
        bar = kind(best)
        for row in order[:-1]:
            pull += pulls[row]
            left += weights[row]
            count += 1
            if pull * pull > bar * left * (total - left) and column[row] != column[order[count]]:
                score = pull * pull / (left * (total - left))
                if score > best and count in allowed:
                    best, best_count, bar = score, count, kind(score)
        return best, best_count

    return sweep

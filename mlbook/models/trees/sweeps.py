"""Chapters 3, 8 and 10: the best cut of one column, in a single pass.

The obvious way tries each cut and counts both sides afresh, which takes n * n steps. A sweep takes
the rows in order of the column's value and moves them from the right side to the left, one at a
time. Each move changes the running totals by one row, so each cut is scored in a few steps.

A sweep is given the `best` score so far. It returns the new best score and the number of rows to
the left of that cut, or 0 rows if nothing beat the old one. With whole-number weights, a score is
one division of two exact integers, so cuts that are equally good really do score the same.
"""

from collections.abc import Mapping, Sequence
from operator import mul


def sweep_classes(
    labels: Sequence[int],
    weights: Sequence[int],
    totals: Sequence[float],
    order: Sequence[int],
    column: Sequence[float],
    allowed: range,
    best: float,
) -> tuple[float, int]:
    """The cut that leaves the least Gini impurity. Class k weighs `totals[k]` in all.

    Let L and R be the weights of the two sides, and A and B their sums of squared class weights.
    The impurity left is L * (1 - A/L^2) + R * (1 - B/R^2) = L + R - (A/L + B/R). Since L + R is
    the same for every cut, the best cut has the highest A/L + B/R, or (A*R + B*L) / (L*R).

    >>> sweep_classes([0, 0, 1], [1, 1, 1], [2, 1], [0, 1, 2], [5, 6, 7], range(1, 3), best=-1)
    (3.0, 2)
    """
    on_left, on_right = [0] * len(totals), list(totals)
    left = left_squares = best_count = 0
    right, right_squares = sum(totals), sum(map(mul, totals, totals))
    for count, row in enumerate(order[:-1], start=1):
        label, weight = labels[row], weights[row]
        on_left[label] = gained = on_left[label] + weight
        on_right[label] = kept = on_right[label] - weight
        left_squares += weight * (gained + gained - weight)  # gained^2 - (gained - weight)^2
        right_squares -= weight * (kept + kept + weight)  # (kept + weight)^2 - kept^2
        left += weight
        right -= weight
        if column[row] != column[order[count]]:
            score = (left_squares * right + right_squares * left) / (left * right)
            if score > best and count in allowed:
                best, best_count = score, count
    return best, best_count


def sweep_numbers(
    pulls: Mapping[int, float],
    weights: Sequence[float],
    total: float,
    order: Sequence[int],
    column: Sequence[float],
    allowed: range,
    best: float,
) -> tuple[float, int]:
    """The cut that leaves the least squared error. The rows weigh `total` in all.

    A row's pull is its weight times how far its label lies above the group's mean. If the pulls on
    the left add up to P, the cut lowers the squared error by (L + R) * P^2 / (L*R). Since L + R is
    the same for every cut, the best cut has the highest P^2 / (L*R).

    >>> sweep_numbers({0: -1, 1: -1, 2: 2}, [1, 1, 1], 3, [0, 1, 2], [5, 6, 7], range(1, 3), -1)
    (2.0, 2)
    """
    pull: float = 0
    left: float = 0
    best_count = 0
    for count, row in enumerate(order[:-1], start=1):
        pull += pulls[row]
        left += weights[row]
        if column[row] != column[order[count]]:
            score = pull * pull / (left * (total - left))
            if score > best and count in allowed:
                best, best_count = score, count
    return best, best_count

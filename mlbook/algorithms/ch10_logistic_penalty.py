"""Chapter 10, further reading: a penalty on large weights, and rescaled columns.

Where a straight line can part the classes, larger weights always lower the cross-entropy, so there
is no best. The library adds `sum(w ** 2) / (2 * C * rows)` to the loss, the intercepts aside.

And a step that suits a column of large numbers hardly moves the weight of a column of small ones.
So it descends on each column as `(value - origin) / unit`, and then turns the weights back.
"""

from collections.abc import Sequence

from .ch07_linear_algebra import Vector, dot
from .ch10_logistic import Objective, Position, by_class


def penalty(w: float) -> tuple[float, float]:
    """What one weight adds to the loss, `w ** 2 / 2`, and the slope of that.

    L-BFGS needs a smooth curve, so try one with a corner, such as abs(w), with solver="descent".

    >>> penalty(-3)
    (4.5, -3)
    """
    return w * w / 2, w


def penalised(loss: Objective, strength: float, units: Vector) -> Objective:
    """The loss, plus `strength` times the `penalty` of each weight but the intercepts.

    The penalty is on weight / unit, which is the weight of the column as it was given.
    """

    def at(weights: Vector) -> Position:
        here = loss(weights)
        total, gradient = here.loss, list(here.gradient)
        for intercept in range(0, len(weights), 1 + len(units)):
            for j, unit in enumerate(units, start=intercept + 1):
                cost, slope = penalty(weights[j] / unit)
                total += strength * cost
                gradient[j] += strength * slope / unit
        return Position(weights, total, gradient)

    return at


def rescaled(columns: Sequence[Vector], origins: Vector, units: Vector) -> list[list[float]]:
    """Each column as `(value - origin) / unit`.

    >>> rescaled([[10, 30]], origins=[20], units=[10])
    [[-1.0, 1.0]]
    """
    scales = zip(columns, origins, units, strict=True)
    return [[(value - origin) / unit for value in column] for column, origin, unit in scales]


def as_given(weights: Vector, origins: Vector, units: Vector) -> list[tuple[float, list[float]]]:
    """Each class's intercept and weights for the columns as given, from those for rescaled ones.

    >>> as_given([0, 5], origins=[20], units=[10])
    [(-10.0, [0.5])]
    """
    found = []
    for intercept, *scaled in by_class(weights, 1 + len(units)):
        w = [weight / unit for weight, unit in zip(scaled, units, strict=True)]
        found.append((intercept - dot(w, origins), w))
    return found

"""Chapter 17's `LogLoss`, with a quicker mean.

The sum of some logs is the log of their product, so one `log` does for a whole block of rows.
"""

from math import fsum, log, prod
from operator import sub

from mlbook.algorithms.ch17_boosting import Column, Columns, LogLoss

BLOCK = 64
SMALLEST = 1e-300  # below this, a product may have lost digits or become 0


class BlockLogLoss(LogLoss):
    """The log loss of the rows that have these targets."""

    def __init__(self, targets: Column) -> None:
        self.opposites = [1.0 - target for target in targets]

    def mean_loss(self, targets: Columns, predictions: Columns) -> float:
        chances = list(map(sub, self.opposites, predictions[0]))  # -p for a 1, and 1 - p for a 0
        products = [abs(prod(chances[i : i + BLOCK])) for i in range(0, len(chances), BLOCK)]
        if min(products) < SMALLEST:
            return super().mean_loss(targets, predictions)
        return -fsum(map(log, products)) / len(chances)

"""Chapter 17, further reading: the log loss with weighted rows, and with more than two classes."""

from math import fsum, log
from operator import mul

from .ch10_logistic import softmax
from .ch17_boosting import Column, Columns, LogLoss, Positions, hessians_of, newton_step


class WeightedLogLoss(LogLoss):
    """A row that weighs 3 counts like three rows in the start, the step and the mean loss."""

    def __init__(self, weights: Column) -> None:
        self.weights = weights

    def average(self, values: Column) -> float:
        return fsum(map(mul, values, self.weights)) / fsum(self.weights)

    def residuals(self, targets: Column, predictions: Column) -> Column:
        return list(map(mul, super().residuals(targets, predictions), self.weights))

    def step(self, members: Positions, residuals: Column, predictions: Column) -> float:
        hessians = self.hessians([predictions[i] for i in members])
        weighted = [hessian * self.weights[i] for hessian, i in zip(hessians, members)]
        return newton_step([residuals[i] for i in members], weighted)

    def hessians(self, probabilities: Column) -> Column:
        return hessians_of(probabilities)


class SoftmaxLoss(WeightedLogLoss):
    """Each class has a column of targets, 1 on its rows and 0 elsewhere, and so its own trees."""

    def __init__(self, weights: Column, n_classes: int) -> None:
        self.weights, self.n_classes = weights, n_classes

    def start(self, targets: Column) -> float:
        return log(self.average(targets))

    def predict(self, scores: Columns) -> Columns:
        return list(zip(*map(softmax, zip(*scores))))

    def hessians(self, probabilities: Column) -> Column:
        """All K classes move at once, so Friedman shortens each step to (K - 1) / K of itself."""
        factor = self.n_classes / max(self.n_classes - 1, 1)
        return [factor * hessian for hessian in hessians_of(probabilities)]

    def own_chances(self, targets: Columns, predictions: Columns) -> Column:
        return [ps[own.index(1.0)] for own, ps in zip(zip(*targets), zip(*predictions))]

"""Chapter 10: logistic regression, by gradient descent.

Each class gives a row a score, `dot(its weights, row)`, and softmax turns the scores into
probabilities. The weights start at zero, and step downhill on a loss, the cross-entropy.

A row starts with a 1, whose weight is the intercept. The labels t number the classes from 0. The
weights are one long list: the first class's, then the second's, and so on.

>>> logistic_regression([[1, -2], [1, 2]], t=[0, 1], learning_rate=1, steps=1)
[0.0, -1.0, 0.0, 1.0]
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from math import exp, fsum, log
from typing import NamedTuple, TypeAlias

from .ch07_linear_algebra import Times, Vector, add_scaled, times


class Position(NamedTuple):
    weights: Vector
    loss: float
    gradient: Vector  # for each weight, how fast the loss rises with it


Objective: TypeAlias = Callable[[Vector], Position]  # from weights to all that is known there


def softmax(scores: Vector) -> list[float]:
    """Each score's `exp(score)`, as a share of them all. Scores may be huge, of either sign.

    >>> softmax([0, 0]), softmax([1000, -1000])
    ([0.5, 0.5], [1.0, 0.0])
    """
    top = max(scores)
    powers = [exp(score - top) for score in scores]
    total = fsum(powers)
    return [power / total for power in powers]


def sigmoid(score: float) -> float:
    """`softmax([0, score])[1]`: two classes need only the second's score, if the first's is 0."""
    return 1 / (1 + exp(-score)) if score > -700 else exp(score)  # the same, without overflow


def probabilities(scores: Sequence[Vector]) -> list[Vector]:
    """For each row, every class's probability. `scores[k][i]` is the kth score of row i."""
    if len(scores) == 1:
        return [(sigmoid(-score), sigmoid(score)) for score in scores[0]]
    return [softmax(row) for row in zip(*scores, strict=True)]


def cross_entropy(p: Sequence[Vector], t: Sequence[int], shares: Vector) -> float:
    """The mean of `-log(p[i][t[i]])`, in which row i counts by its share.

    The shares add up to 1. A probability of 0 counts as 1e-300.

    >>> cross_entropy([[0.5, 0.5], [0.0, 1.0]], t=[0, 1], shares=[0.5, 0.5]) == log(2) / 2
    True
    """
    rows = zip(p, t, shares, strict=True)
    return fsum([share * -log(row[own] or 1e-300) for row, own, share in rows])


def errors(p: Sequence[Vector], t: Sequence[int], shares: Vector, k: int) -> list[float]:
    """How fast the cross-entropy rises with each row's score for class k.

    It is `share * (probability of k - target)`. The target is 1 in the rows of class k, else 0.
    """
    return [share * (row[k] - (own == k)) for row, own, share in zip(p, t, shares, strict=True)]


def by_class(weights: Vector, width: int) -> list[Vector]:
    return [weights[start : start + width] for start in range(0, len(weights), width)]


def log_loss(
    rows: Sequence[Vector], t: Sequence[int], shares: Vector, times: Times = times
) -> Objective:
    """The cross-entropy at any weights. Their slopes are `dot(column, errors)`, class by class."""
    columns = list(zip(*rows, strict=True))

    def at(weights: Vector) -> Position:
        scores = [times(rows, w) for w in by_class(weights, len(columns))]
        p = probabilities(scores)
        classes = range(len(scores)) if len(scores) > 1 else [1]
        gradient = [slope for k in classes for slope in times(columns, errors(p, t, shares, k))]
        return Position(weights, cross_entropy(p, t, shares), gradient)

    return at


def gradient_descent(loss: Objective, weights: Vector, learning_rate: float) -> Iterator[Position]:
    """Yield `loss(weights)`, take `learning_rate * gradient` off the weights, and never stop."""
    while True:
        here = loss(weights)
        yield here
        weights = add_scaled(weights, -learning_rate, here.gradient)


def logistic_regression(
    rows: Sequence[Vector], t: Sequence[int], learning_rate: float, steps: int
) -> Vector:
    """The weights after so many steps from zero, with every row given an equal share."""
    loss = log_loss(rows, t, shares=[1 / len(rows)] * len(rows))
    path = gradient_descent(loss, [0.0] * len(rows[0]) * (max(t) + 1), learning_rate)
    return next(islice(path, steps, None)).weights

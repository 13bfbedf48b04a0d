"""Chapter 22: a Gaussian mixture, whose clusters are bell curves that may stretch and overlap.

A row's likelihood is the sum, over the curves, of weight * density, where the density is the
curve's height at that row. We raise the likelihood by expectation-maximisation (EM), which is like
k-means but lets a row belong partly to each cluster. It too finds the best answer near its start.

>>> rows, floors = [(0,), (2,), (100,), (104,)], [1e-9]
>>> start = kmeans_start(rows, 2, floors, Random(0))
>>> *_, (mixture, converged) = expectation_maximization(rows, start, floors, max_iter=9, tol=0.001)
>>> sorted((c.mean[0], round(c.covariance[0][0], 3)) for c in mixture), converged
([(1.0, 1.0), (102.0, 4.0)], True)
"""

from collections.abc import Iterable, Iterator, Sequence
from math import exp, fsum, inf, log, pi, sqrt
from operator import mul
from random import Random
from sys import float_info
from typing import NamedTuple

from .ch02_preprocessing import mean
from .ch07_linear_algebra import Matrix, Vector
from .ch10_logistic import softmax
from .ch14_kmeans import Point, assign, lloyd
from .ch14_plus_plus import plus_plus_start


class Component(NamedTuple):
    weight: float  # this bell curve's share of the rows
    mean: Vector
    covariance: Sequence[Vector]  # its size and tilt: [i][j] says how columns i and j vary together


def e_step(rows: Sequence[Point], mixture: Sequence[Component]) -> tuple[Matrix, float]:
    """Each row's responsibilities, and the mean log-likelihood of the rows.

    A component's responsibility is its share of a row: weight * density / likelihood. Both
    results hold even for a row so far away that all its densities round to 0.
    """
    by_component = [[log(c.weight) + value for value in log_densities(rows, c)] for c in mixture]
    by_row = list(zip(*by_component))
    return [softmax(logs) for logs in by_row], mean([log_sum_exp(logs) for logs in by_row])


def fit_component(rows: Sequence[Point], shares: Vector, floors: Vector) -> Component:
    """The weight, mean and covariance of the rows, when row r counts shares[r] times.

    covariance[i][j] is the average of u * v, for the offsets u and v from the mean in columns i and
    j. floors[i] is added to [i][i], or a curve on just one row would be infinitely high. The shares
    may all be 0, so their total counts as at least `float_info.min`.

    >>> fit_component([(0,), (4,), (9,)], shares=[0.75, 0.75, 0], floors=[0])
    Component(weight=0.5, mean=[2.0], covariance=[[4.0]])
    """
    total = max(fsum(shares), float_info.min)  # a component may have lost every row

    def average(values: Iterable[float]) -> float:
        return fsum(map(mul, shares, values)) / total

    columns = list(zip(*rows))
    means = [average(column) for column in columns]
    offsets = [[value - m for value in column] for column, m in zip(columns, means)]
    covariance = [[0.0 for _ in columns] for _ in columns]
    for i, floor in enumerate(floors):
        for j in range(i + 1):
            covariance[i][j] = covariance[j][i] = average(map(mul, offsets[i], offsets[j]))
        covariance[i][i] += floor
    return Component(total / len(rows), means, covariance)


def m_step(rows: Sequence[Point], responsibilities: Matrix, floors: Vector) -> list[Component]:
    """Each component, fitted to its own shares of the rows."""
    return [fit_component(rows, shares, floors) for shares in zip(*responsibilities)]


def expectation_maximization(
    rows: Sequence[Point], mixture: list[Component], floors: Vector, max_iter: int, tol: float
) -> Iterator[tuple[list[Component], bool]]:
    """The mixture after each round of an E step and an M step, and whether it has converged.

    It has, and stops, once a round's E step finds a log-likelihood less than `tol` from that of the
    round before. Otherwise it stops after `max_iter` rounds.
    """
    before = -inf
    for _ in range(max_iter):
        responsibilities, log_likelihood = e_step(rows, mixture)
        mixture = m_step(rows, responsibilities, floors)
        converged = abs(log_likelihood - before) < tol
        yield mixture, converged
        if converged:
            return
        before = log_likelihood


def kmeans_start(rows: Sequence[Point], k: int, floors: Vector, rng: Random) -> list[Component]:
    """The mixture in which each component has the rows of one k-means cluster to itself."""
    clusters = assign(rows, lloyd(rows, plus_plus_start(rows, k, rng))[-1])
    return m_step(rows, [[float(own == c) for c in range(k)] for own in clusters], floors)


def bic(log_likelihood: float, n: int, k: int, d: int) -> float:
    """The Bayesian information criterion of k components on n rows of d columns. Lower is better.

    More components always fit better, so it charges log(n) for each number that was fitted.
    """
    parameters = (k - 1) + k * d + k * d * (d + 1) // 2
    return parameters * log(n) - 2 * n * log_likelihood


# The rest is the arithmetic of a bell curve, in logs because its height is soon too small to hold.


def log_densities(rows: Sequence[Point], component: Component) -> list[float]:
    """For each row, -(d * log(2 * pi) + log(determinant) + dot(z, z)) / 2, with d columns.

    z is the row standardised. Solving L z = row - mean, where L is the covariance's `cholesky`
    factor, is what dividing by the deviation becomes with several columns.

    >>> [round(exp(value), 3) for value in log_densities([(0,), (1,)], Component(1, [0], [[1]]))]
    [0.399, 0.242]
    """
    lower = cholesky(component.covariance)
    constant = len(lower) * log(2 * pi) + 2 * fsum(log(line[-1]) for line in lower)
    zs = (substitute(lower, [v - m for v, m in zip(row, component.mean)]) for row in rows)
    return [-(constant + fsum(map(mul, z, z))) / 2 for z in zs]


def cholesky(matrix: Sequence[Vector]) -> Matrix:
    """A matrix's square root: the triangle L, line by line, for which L L' is the matrix.

    >>> cholesky([(4, 2), (2, 10)])
    [[2.0], [1.0, 3.0]]
    """
    lower: Matrix = []
    for i, entries in enumerate(matrix):
        line = substitute(lower, entries[:i])
        lower.append([*line, sqrt(entries[i] - fsum(map(mul, line, line)))])
    return lower


def substitute(lower: Matrix, right: Vector) -> list[float]:
    """The z for which L z = right. Each line of the triangle L gives one more entry."""
    z: list[float] = []
    for line, value in zip(lower, right):
        z.append((value - fsum(map(mul, line, z))) / line[-1])
    return z


def log_sum_exp(logs: Vector) -> float:
    """log(sum(exp(value))). Taking the top value off all first keeps the sum from vanishing."""
    top = max(logs)
    return top + log(fsum(exp(value - top) for value in logs))

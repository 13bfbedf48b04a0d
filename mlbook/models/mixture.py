"""Chapter 22: a Gaussian mixture, whose clusters are bell curves that may stretch and overlap.

Each cluster, or component, has a weight (its share of the rows), a mean, and a covariance matrix
that gives its size and tilt. Its density at a row is the height of its bell curve there. A row's
likelihood is the sum, over the components, of weight * density. We fit by expectation-maximisation
(EM), which is like k-means, but lets a row belong partly to each cluster:

    E step    share each row among the components, in proportion to weight * density;
              a component's share of a row is called its responsibility
    M step    give each component the weight, mean and covariance of the shares that it got

No round lowers the likelihood. Like k-means, it stops at the best answer near its start.

>>> fitted = GaussianMixture(n_components=2).fit(Table.from_columns({"a": [0, 2, 100, 104]}))
>>> sorted(fitted.means), sorted(round(matrix[0][0], 3) for matrix in fitted.covariances)
([(1.0,), (102.0,)], [1.0, 4.0])
"""

import warnings
from collections.abc import Sequence
from math import exp, fsum, inf, log, pi, sqrt
from operator import mul
from sys import float_info
from typing import NamedTuple

from mlbook.algorithms.ch10_logistic import softmax
from mlbook.base import Fitted, Unfitted
from mlbook.models.kmeans import assign, lloyd, plus_plus_start
from mlbook.probabilities import PredictsLikeliest
from mlbook.rng import Random
from mlbook.stats import mean
from mlbook.support.cells import Label
from mlbook.support.clusters import check_distinct, measurable_points, training_points
from mlbook.support.display import align
from mlbook.support.errors import ConvergenceWarning, DataError
from mlbook.support.inputs import Point
from mlbook.support.progress import track
from mlbook.support.settings import check_number, check_seed, check_whole
from mlbook.table import Table

MAX_COLUMNS = 200  # each component has a covariance for every pair of them


class Component(NamedTuple):
    """One bell curve. covariance[i][j] says how columns i and j vary together."""

    weight: float
    mean: Point
    covariance: tuple[Point, ...]


def log_densities(rows: Sequence[Point], component: Component) -> list[float]:
    """For each row, the log of the height of the component's bell curve there.

    With d columns, that is -(d * log(2 * pi) + log(determinant of the covariance) + z . z) / 2.
    z is the row standardised: solving L z = row - mean, where L is the covariance's `cholesky`
    factor, is what dividing by the deviation becomes with several columns.

    >>> [round(exp(value), 3) for value in log_densities([(0,), (1,)], Component(1, (0,), ((1,),)))]
    [0.399, 0.242]
    """
    lower = cholesky(component.covariance)
    constant = len(lower) * log(2 * pi) + 2 * fsum(log(line[-1]) for line in lower)
    logs = []
    for row in rows:
        z: list[float] = []
        for value, center, line in zip(row, component.mean, lower, strict=True):
            z.append((value - center - fsum(map(mul, line, z))) / line[-1])
        logs.append(-(constant + fsum(map(mul, z, z))) / 2)
    return logs


def cholesky(matrix: Sequence[Point]) -> list[list[float]]:
    """A matrix's square root: the triangle L, line by line, for which L L' is the matrix.

    >>> cholesky([(4, 2), (2, 10)])
    [[2.0], [1.0, 3.0]]
    """
    lower: list[list[float]] = []
    for i, entries in enumerate(matrix):
        line: list[float] = []
        for j, above in enumerate(lower):
            line.append((entries[j] - fsum(map(mul, line, above))) / above[-1])
        lower.append([*line, sqrt(entries[i] - fsum(map(mul, line, line)))])
    return lower


def e_step(rows: Sequence[Point], mixture: Sequence[Component]) -> tuple[list[list[float]], float]:
    """For each row a list of the components' responsibilities, and the `mean` log-likelihood.

    A row's score for component c is `log(c.weight)` plus its entry in `log_densities(rows, c)`.
    Its likelihood is the sum of `exp(score)`, and a responsibility is exp(score) over that sum. So
    `softmax(scores)` gives its responsibilities, and `log_sum_exp(scores)` its log-likelihood.
    """
    by_component = [[log(c.weight) + value for value in log_densities(rows, c)] for c in mixture]
    responsibilities, log_likelihoods = [], []
    for scores in zip(*by_component, strict=True):
        responsibilities.append(softmax(scores))
        log_likelihoods.append(log_sum_exp(scores))
    return responsibilities, mean(log_likelihoods)


def log_sum_exp(scores: Sequence[float]) -> float:
    """log(sum(exp(score))). Taking the top score off all first keeps the sum from vanishing."""
    top = max(scores)
    return top + log(fsum(exp(score - top) for score in scores))


def fit_component(rows: Sequence[Point], shares: Sequence[float], reg_covar: float) -> Component:
    """The `Component(weight, mean, covariance)` of the rows, when row r counts shares[r] times.

    The weight is the total of the shares over the number of rows. The mean of a column is
    sum(share * value) / total. covariance[i][j] is sum(share * u * v) / total, where u and v are
    the row's offsets from the mean in columns i and j. Add `reg_covar` to each [i][i], or else a
    component could shrink onto one point, with an infinite density. Use tuples throughout.

    >>> fit_component([(0,), (4,), (9,)], shares=[0.75, 0.75, 0], reg_covar=0)
    Component(weight=0.5, mean=(2.0,), covariance=((4.0,),))
    """
    total = max(fsum(shares), float_info.min)  # a component may have lost every row
    columns = list(zip(*rows, strict=True))
    means = tuple(fsum(map(mul, shares, column)) / total for column in columns)
    offsets = [[value - m for value in column] for column, m in zip(columns, means, strict=True)]
    covariance = [[0.0] * len(columns) for _ in columns]
    for i, column in enumerate(offsets):
        weighted = list(map(mul, shares, column))
        for j in range(i + 1):
            covariance[i][j] = covariance[j][i] = fsum(map(mul, weighted, offsets[j])) / total
        covariance[i][i] += reg_covar
    return Component(total / len(rows), means, tuple(map(tuple, covariance)))


def m_step(
    rows: Sequence[Point], responsibilities: Sequence[Sequence[float]], reg_covar: float
) -> list[Component]:
    """Each component, fitted to its own column of the responsibilities."""
    by_component = zip(*responsibilities, strict=True)
    return [fit_component(rows, shares, reg_covar) for shares in by_component]


def expectation_maximization(
    rows: Sequence[Point], mixture: list[Component], max_iter: int, tol: float, reg_covar: float
) -> tuple[list[list[Component]], bool]:
    """EM. Returns the mixture at the start and after each round, and whether it converged.

    A round is `e_step(rows, mixture)`, which gives responsibilities and a log-likelihood, and then
    `m_step(rows, responsibilities, reg_covar)`, which gives the next mixture. It has converged
    after a round whose log-likelihood is less than `tol` from that of the round before. Otherwise
    stop after `max_iter` rounds.
    """
    path, before = [mixture], -inf
    for _ in range(max_iter):
        responsibilities, log_likelihood = e_step(rows, mixture)
        mixture = m_step(rows, responsibilities, reg_covar)
        path.append(mixture)
        if abs(log_likelihood - before) < tol:
            return path, True
        before = log_likelihood
    return path, False


def kmeans_start(rows: Sequence[Point], k: int, rng: Random, reg_covar: float) -> list[Component]:
    """The mixture in which each component has the rows of one k-means cluster to itself."""
    clusters = assign(rows, lloyd(rows, plus_plus_start(rows, k, rng))[-1])
    return m_step(rows, [[float(own == c) for c in range(k)] for own in clusters], reg_covar)


def bic(log_likelihood: float, n: int, k: int, d: int) -> float:
    """The Bayesian information criterion of k components on n rows of d columns. Lower is better.

    More components always fit better, so it charges log(n) for each number that was fitted.
    """
    parameters = (k - 1) + k * d + k * d * (d + 1) // 2
    return parameters * log(n) - 2 * n * log_likelihood


class GaussianMixture(Unfitted):
    """Predicts each row's likeliest component. Restart i of `n_init` uses the seed `seed + i`."""

    n_components: int = 1
    n_init: int = 1
    max_iter: int = 100
    tol: float = 1e-3
    reg_covar: float = 1e-6
    seed: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("n_components", "n_init", "max_iter"):
            check_whole(name, getattr(self, name))
        check_number("tol", self.tol, least=0)
        check_number("reg_covar", self.reg_covar, least=1e-30)
        check_seed("seed", self.seed)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedGaussianMixture":
        return self._best_run(x, every_round=False)[-1]

    def history(self, x: Table) -> list["FittedGaussianMixture"]:
        """The winning run as it stood at its start and after each round. The last is `fit(x)`."""
        return self._best_run(x, every_round=True)

    def _best_run(self, x: Table, every_round: bool) -> list["FittedGaussianMixture"]:
        rows = training_points(x)
        check_distinct(rows, "n_components", self.n_components)
        if len(x.names) > MAX_COLUMNS:
            raise DataError(
                f"GaussianMixture takes at most {MAX_COLUMNS} columns, not {len(x.names):,}; "
                "reduce them first, for example with the step PCA(n_components=20)"
            )
        restarts = track(range(self.n_init), self.n_init, "restarts")
        try:
            runs = [self._run(x.names, rows, restart, every_round) for restart in restarts]
        except (ValueError, ZeroDivisionError):  # rounding left `cholesky` no square root to take
            raise DataError(
                "a component's rows lie on a line or plane, and reg_covar is too small beside "
                "their spread; put StandardScaler() first, or raise reg_covar"
            ) from None
        best = max(runs, key=lambda run: run[-1].log_likelihood)
        if not best[-1].converged:
            message = f"GaussianMixture had not converged at max_iter={self.max_iter}; raise it"
            warnings.warn(message, ConvergenceWarning, stacklevel=3)
        return best

    def _run(
        self, names: list[str], rows: list[Point], restart: int, every_round: bool
    ) -> list["FittedGaussianMixture"]:
        rng = Random((self.seed + restart) % 2**32)
        start = kmeans_start(rows, self.n_components, rng, self.reg_covar)
        path, converged = expectation_maximization(
            rows, start, self.max_iter, self.tol, self.reg_covar
        )
        last, run = len(path) - 1, []
        for rounds in range(0 if every_round else last, last + 1):
            weights, means, covariances = zip(*path[rounds], strict=True)
            _, score = e_step(rows, path[rounds])
            done = converged and rounds == last
            run.append(
                FittedGaussianMixture(
                    tuple(names), weights, means, covariances, len(rows), score, rounds, done
                )
            )
        return run


class FittedGaussianMixture(Fitted, PredictsLikeliest):
    """The components, and the mean log-likelihood of the `n_rows` training rows."""

    names: tuple[str, ...]
    weights: tuple[float, ...]
    means: tuple[Point, ...]
    covariances: tuple[tuple[Point, ...], ...]
    n_rows: int
    log_likelihood: float
    rounds: int
    converged: bool

    @property
    def classes(self) -> tuple[int, ...]:
        return tuple(range(len(self.weights)))

    @property
    def bic(self) -> float:
        return bic(self.log_likelihood, self.n_rows, len(self.weights), len(self.names))

    def predict_proba(self, x: Table) -> list[list[float]]:
        """For each row, every component's responsibility."""
        rows = measurable_points(x, self.names)
        mixture = list(map(Component, self.weights, self.means, self.covariances))
        return e_step(rows, mixture)[0] if rows else []

    def describe(self) -> str:
        rows = [[k, self.weights[k], *center] for k, center in enumerate(self.means)]
        return (
            f"A Gaussian mixture, with a mean log-likelihood of {self.log_likelihood:.4f}. Each "
            "row joins its likeliest component. Their weights and means:\n"
            + align(["component", "weight", *self.names], rows)
        )

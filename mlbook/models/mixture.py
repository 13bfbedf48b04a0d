"""Chapter 22: a Gaussian mixture, as a model.

>>> fitted = GaussianMixture(n_components=2).fit(Table.from_columns({"a": [0, 2, 100, 104]}))
>>> sorted(fitted.means), sorted(round(matrix[0][0], 2) for matrix in fitted.covariances)
([(1.0,), (102.0,)], [1.0, 4.0])
"""

import warnings
from collections.abc import Sequence
from itertools import pairwise

from mlbook.algorithms import ch22_mixture as em
from mlbook.base import Fitted, Unfitted, setting
from mlbook.probabilities import PredictsLikeliest
from mlbook.rng import Random
from mlbook.stats import deviation, median
from mlbook.support.cells import Labels
from mlbook.support.errors import ConvergenceWarning, DataError
from mlbook.support.inputs import Point
from mlbook.support.limits import LARGEST_VALUE
from mlbook.support.points import check_distinct, moderate_points, training_points
from mlbook.support.progress import waiting
from mlbook.support.settings import check_number, check_seed, check_whole
from mlbook.table import Table

MAX_COLUMNS = 200  # each component has a covariance for every pair of them


class GaussianMixture(Unfitted):
    """Predicts each row's likeliest component. Restart i of `n_init` uses the seed `seed + i`.

    `reg_covar` is the share of each column's own variance that is added to every component's.
    """

    n_components: int = setting(check_whole, default=1)
    n_init: int = setting(check_whole, default=1)
    max_iter: int = setting(check_whole, default=100)
    tol: float = setting(check_number, default=1e-3, least=0)
    reg_covar: float = setting(check_number, default=1e-6, least=1e-30)
    seed: int = setting(check_seed, default=0)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedGaussianMixture":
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
        floors = [self.reg_covar * _scale(column) ** 2 for column in zip(*rows, strict=True)]
        floors = [max(floor, 1 / LARGEST_VALUE) for floor in floors]  # or a far row would overflow

        def run(restart: int) -> list[FittedGaussianMixture]:
            rng = Random((self.seed + restart) % 2**32)
            start = em.kmeans_start(rows, self.n_components, floors, rng)
            later = em.expectation_maximization(rows, start, floors, self.max_iter, self.tol)
            kept = list(enumerate([(start, False), *later]))[0 if every_round else -1 :]
            return [_fitted(x.names, rows, n, *found) for n, found in kept]

        try:
            with waiting("fitting the mixture"):
                best = max(map(run, range(self.n_init)), key=lambda run: run[-1].log_likelihood)
        except (ValueError, ZeroDivisionError):  # rounding left `cholesky` no square root to take
            raise DataError(
                f"a component's rows lie on a line or plane, and reg_covar={self.reg_covar:g} is "
                "too small to give it a width; raise it"
            ) from None
        if not best[-1].converged:
            message = f"GaussianMixture had not converged at max_iter={self.max_iter}; raise it"
            warnings.warn(message, ConvergenceWarning, stacklevel=3)
        return best


def _scale(column: Sequence[float]) -> float:
    """A column's deviation, unless an outlier or a gulf between groups has inflated that.

    Its values, evenly spaced at their median gap, would span a few deviations. Ten such spans are
    the most that it can be. A constant column has only its size to go by.
    """
    gaps = [high - low for low, high in pairwise(sorted(set(column)))]
    return min(deviation(column), 10 * len(gaps) * median(gaps)) if gaps else abs(column[0]) or 1


def _fitted(
    names: list[str], rows: list[Point], rounds: int, mixture: list[em.Component], converged: bool
) -> "FittedGaussianMixture":
    weights = tuple(c.weight for c in mixture)
    means = tuple(tuple(c.mean) for c in mixture)
    covariances = tuple(tuple(map(tuple, c.covariance)) for c in mixture)
    _, log_likelihood = em.e_step(rows, mixture)
    return FittedGaussianMixture(
        tuple(names), weights, means, covariances, len(rows), log_likelihood, rounds, converged
    )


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
        return em.bic(self.log_likelihood, self.n_rows, len(self.weights), len(self.names))

    def predict_proba(self, x: Table) -> list[list[float]]:
        """For each row, every component's responsibility."""
        rows = moderate_points(x, self.names)
        mixture = list(map(em.Component, self.weights, self.means, self.covariances))
        return em.e_step(rows, mixture)[0] if rows else []

    def describe(self) -> str:
        from mlbook.words import clusters

        return clusters.describe_mixture(self)

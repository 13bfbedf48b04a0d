"""Chapter 13: principal component analysis.

Columns that rise and fall together say much the same thing. PCA finds the direction in which the
rows spread out most, then the best one at right angles to it, and so on. Two columns' covariance
says how much they rise together, and the covariance matrix holds it for every pair. The directions,
or components, are that matrix's eigenvectors (eigen.py says what those are), and each one's
eigenvalue is the variance along it. A few of them often hold most of the variance. Standardise
first, or the largest unit wins.

>>> x = Table.from_columns({"a": [-3, 0, 3], "b": [-4, 0, 4]})
>>> fitted = PCA(n_components=1).fit(x)
>>> {name: round(weight, 6) for name, weight in fitted.loadings["PC1"].items()}
{'a': 0.6, 'b': 0.8}
>>> [round(value, 6) for value in fitted.transform(x).column("PC1")]
[-5.0, 0.0, 5.0]
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, islice
from math import fsum, hypot
from operator import sub

from mlbook.algorithms.ch07_linear_algebra import Matrix, Vector, dot, every_pair, weighted_sum
from mlbook.base import Fitted, Unfitted
from mlbook.eigen import is_cleared, jacobi, jacobi_angle, rotate
from mlbook.shortcuts.edits import unchanged
from mlbook.shortcuts.qr import qr_eigen
from mlbook.shortcuts.sparse import prepared, quick_dot
from mlbook.shortcuts.wide import Narrowed
from mlbook.stats import is_constant, mean
from mlbook.support.cells import Label
from mlbook.support.errors import DataError
from mlbook.support.inputs import ColumnNames, check_new_names, chosen_columns, features, points
from mlbook.support.settings import check_whole, is_number
from mlbook.table import Table

MOST_FOR_JACOBI = 16  # columns; past that, a quicker method finds the same eigenvectors


def covariance_matrix(columns: Sequence[Vector]) -> Matrix:
    """For each pair of centred columns of n rows, their `dot` product / (n - 1).

    >>> covariance_matrix([[-1, 0, 1], [2, 0, -2]])
    [[1.0, -2.0], [-2.0, 4.0]]
    """
    n = len(columns[0])
    return every_pair(lambda a, b: quick_dot(a, b) / (n - 1), prepared(columns))


def principal_components(columns: Sequence[Vector]) -> tuple[list[float], Iterable[Vector]]:
    """The variance along each component of some centred columns, highest first, and those.

    They are the eigenvalues and eigenvectors of the covariance matrix. Two shortcuts find the same
    ones sooner in a wide table, and step aside if you change the matrix or Jacobi's method.
    """
    if len(columns) > len(columns[0]) and unchanged(covariance_matrix):
        narrow = Narrowed(columns, most=len(columns[0]), fill=True)
        variances, components = principal_components(narrow.columns)
        return variances, map(narrow.widen, components)
    quick = len(columns) > MOST_FOR_JACOBI and unchanged(jacobi, jacobi_angle, rotate, is_cleared)
    values, vectors = (qr_eigen if quick else jacobi)(covariance_matrix(columns))
    values = values[: len(columns[0])]  # n rows have at most n components
    return [max(value, 0.0) for value in values], vectors  # rounding can leave a 0 just below


def pointing_up(vector: Vector) -> tuple[float, ...]:
    """The vector or its opposite, as a tuple: whichever has its entry of largest size positive.

    Both are eigenvectors, so this only makes the choice the same every time.

    >>> pointing_up([-0.6, -0.8])
    (0.6, 0.8)
    """
    sign = -1 if max(vector, key=lambda value: round(abs(value), 12)) < 0 else 1
    return tuple(sign * value for value in vector)


def count_to_reach(ratios: Sequence[float], share: float) -> int:
    """How many of the ratios, from the first, it takes to add up to `share`; or else all.

    >>> count_to_reach([0.5, 0.25, 0.25], 0.7)
    2
    """
    return next((n for n, total in enumerate(accumulate(ratios), 1) if total >= share), len(ratios))


def project(rows: Sequence[Vector], means: Vector, components: Sequence[Vector]) -> Matrix:
    """For each component, a list of how far each row lies along it: dot(row - means, component).

    >>> project([[4, 5], [1, 1]], means=[1, 1], components=[[0.6, 0.8]])
    [[5.0, 0.0]]
    """
    offsets = [list(map(sub, row, means)) for row in rows]
    return [[dot(offset, component) for offset in offsets] for component in components]


class PCA(Unfitted):
    """Replaces columns, by default every numeric one, with components named PC1, PC2 and so on.

    `n_components` is a count, a share of the variance to reach such as 0.8, or None for all.
    There are as many as there are columns, or as there are rows if those are fewer.
    """

    n_components: float | None = None
    columns: ColumnNames = None

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedPCA":
        columns = features(x, chosen_columns(x, self.columns, "number"))
        means = {name: mean(cells) for name, cells in columns.items()}
        centred = [
            [0.0] * len(x) if is_constant(cells) else [cell - centre for cell in cells]
            for cells, centre in zip(columns.values(), means.values(), strict=True)
        ]
        if not 1e-150 < hypot(*(hypot(*column) for column in centred)) < 1e150:
            raise DataError(
                "PCA needs numeric columns that vary, and of a size that can be squared"
            )
        variances, vectors = principal_components(centred)
        total = fsum(variances)
        ratios = [variance / total for variance in variances]
        n = self._count(ratios)
        components = tuple(map(pointing_up, islice(vectors, n)))
        return FittedPCA(means, components, tuple(variances[:n]), tuple(ratios[:n]))

    def _count(self, ratios: Sequence[float]) -> int:
        if self.n_components is None:
            return len(ratios)
        if is_number(self.n_components) and 0 < self.n_components < 1:
            return count_to_reach(ratios, self.n_components)
        check_whole("n_components, if not a share,", self.n_components, most=len(ratios))
        return int(self.n_components)


class FittedPCA(Fitted):
    """Each column's mean, the components, and the variance along each."""

    means: dict[str, float]
    components: tuple[tuple[float, ...], ...]
    explained_variance: tuple[float, ...]
    explained_variance_ratio: tuple[float, ...]

    @property
    def names(self) -> list[str]:
        return [f"PC{n}" for n in range(1, len(self.components) + 1)]

    @property
    def loadings(self) -> dict[str, dict[str, float]]:
        """For each component, the weight that it gives each column."""
        weights = [dict(zip(self.means, vector, strict=True)) for vector in self.components]
        return dict(zip(self.names, weights, strict=True))

    def transform(self, x: Table) -> Table:
        scores = project(points(x, self.means), list(self.means.values()), self.components)
        return _replace(x, list(self.means), dict(zip(self.names, scores, strict=True)))

    def inverse_transform(self, x: Table) -> Table:
        """The original columns again, less whatever the dropped components held."""
        scores = features(x, self.names).values()
        parts = zip(self.means.items(), zip(*self.components, strict=True), strict=True)
        columns = {name: weighted_sum([centre] * len(x), w, scores) for (name, centre), w in parts}
        return _replace(x, self.names, columns)

    def describe(self) -> str:
        return (
            f"Replace {len(self.means)} columns with {len(self.components)} principal components, "
            f"which keep {fsum(self.explained_variance_ratio):.1%} of their variance."
        )


def _replace(x: Table, old: Sequence[str], new: dict[str, list[float]]) -> Table:
    rest = x.drop(old)
    check_new_names(rest, ((name, "a column that PCA makes") for name in new))
    return rest.with_columns(new)

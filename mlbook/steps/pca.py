"""Chapter 13: principal component analysis, as a step. Standardise the columns first.

>>> x = Table.from_columns({"a": [-3, 0, 3], "b": [-4, 0, 4]})
>>> fitted = PCA(n_components=1).fit(x)
>>> {name: round(weight, 6) for name, weight in fitted.loadings["PC1"].items()}
{'a': 0.6, 'b': 0.8}
>>> [round(value, 6) for value in fitted.transform(x).column("PC1")]
[-5.0, 0.0, 5.0]
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from math import fsum

from mlbook import fast
from mlbook.algorithms.ch07_linear_algebra import Vector, gram
from mlbook.algorithms.ch13_jacobi import jacobi
from mlbook.algorithms.ch13_pca import Eigen, count_to_reach, principal_components, project, rebuild
from mlbook.algorithms.ch13_wide import wide_components
from mlbook.base import Fitted, Unfitted
from mlbook.fast.eigen import qr_eigen
from mlbook.fast.sparse import quick_gram
from mlbook.stats import is_constant, mean
from mlbook.support.cells import Labels
from mlbook.support.errors import DataError
from mlbook.support.inputs import ColumnNames, check_new_names, chosen_columns, features, points
from mlbook.support.progress import waiting
from mlbook.support.settings import check_whole, is_number
from mlbook.table import Table


class PCA(Unfitted):
    """Replaces columns, by default every numeric one, with components named PC1, PC2 and so on.

    `n_components` is a count, a share of the variance to reach such as 0.8, or None for all.
    There are as many as there are columns, or as there are rows if those are fewer.
    """

    n_components: float | None = None
    columns: ColumnNames = None

    def fit(self, x: Table, t: Labels | None = None) -> "FittedPCA":
        columns = features(x, chosen_columns(x, self.columns, "number"))
        means = {name: mean(cells) for name, cells in columns.items()}
        wanted, most = self.n_components, min(len(x), len(columns))
        share = wanted if wanted and is_number(wanted) and 0 < wanted < 1 else None
        if most and wanted is not None and not share:
            check_whole("n_components, if not a share,", wanted, most=most)

        def count(variances: list[float]) -> int:
            return count_to_reach(_ratios(variances), share) if share else int(wanted or most)

        with waiting(f"finding the components of {len(columns):,} columns"):
            variances, vectors = _components(list(columns.values()), len(x), count)
        variances = [max(variance, 0.0) for variance in variances]  # rounding can dip below 0
        n, ratios = count(variances), _ratios(variances)
        components = tuple(map(tuple, islice(vectors, n)))
        return FittedPCA(means, components, tuple(variances[:n]), tuple(ratios[:n]))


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
        means = list(self.means.values())
        scores = [project(row, means, self.components) for row in points(x, self.means)]
        return _replace(x, list(self.means), self.names, scores)

    def inverse_transform(self, x: Table) -> Table:
        """The original columns again, less whatever the dropped components held."""
        means = list(self.means.values())
        rows = [rebuild(scores, means, self.components) for scores in points(x, self.names)]
        return _replace(x, self.names, list(self.means), rows)

    def describe(self) -> str:
        from mlbook.words import steps

        return steps.describe_pca(self)


def _ratios(variances: list[float]) -> list[float]:
    total = fsum(max(variance, 0.0) for variance in variances)
    return [variance / total for variance in variances]


def _components(
    columns: Sequence[Vector], rows: int, count: Callable[[list[float]], int]
) -> tuple[list[float], Iterable[Vector]]:
    columns = [[0.0] * rows if is_constant(cells) else cells for cells in columns]
    if not 1e-150 < max((max(cells) - min(cells) for cells in columns), default=0) < 1e150:
        raise DataError("PCA needs numeric columns that vary, and of a size that can be squared")
    side = min(rows, len(columns))  # of the matrix whose eigenvectors are found
    quick = fast.wanted(rows * len(columns), work=3 * side**3)
    eigen: Eigen = partial(qr_eigen, how_many=count) if quick else jacobi
    if len(columns) > rows:
        return wide_components(columns, eigen)
    return principal_components(columns, quick_gram if quick else gram, eigen)


def _replace(x: Table, old: Sequence[str], new: Sequence[str], rows: Sequence[Vector]) -> Table:
    rest = x.drop(old)
    check_new_names(rest, ((name, "a column that PCA makes") for name in new))
    return rest.with_columns({name: [row[j] for row in rows] for j, name in enumerate(new)})

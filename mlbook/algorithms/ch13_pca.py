"""Chapter 13: principal component analysis.

Columns that rise and fall together say much the same thing. PCA finds the direction in which the
rows spread out most, then the best one at right angles to it, and so on. These components are the
eigenvectors of the covariance matrix, and each one's eigenvalue is the variance along it. A few of
them often hold most of the variance. Standardise first, or the largest unit wins.

>>> variances, components = principal_components([[-3, 0, 3], [-4, 0, 4]])
>>> round(variances[0], 6), [round(weight, 6) for weight in components[0]]
(25.0, [0.6, 0.8])
"""

from collections.abc import Callable, Sequence
from itertools import accumulate

from .ch07_linear_algebra import Gram, Matrix, Vector, add_scaled, gram, times, weighted_sum
from .ch07_regression import centred
from .ch13_jacobi import jacobi

Eigen = Callable[[Sequence[Vector]], tuple[list[float], Matrix]]  # a function like `jacobi`


def covariance_matrix(columns: Sequence[Vector], gram: Gram = gram) -> Matrix:
    """How much each pair of columns rise together: `dot(centred(a), centred(b)) / (rows - 1)`.

    >>> covariance_matrix([[1, 2, 3], [4, 2, 0]])
    [[1.0, -2.0], [-2.0, 4.0]]
    """
    products = gram([centred(column) for column in columns])
    return [[product / (len(columns[0]) - 1) for product in row] for row in products]


def pointing_up(vector: Vector) -> list[float]:
    """The vector or its opposite: whichever has its entry of largest size positive.

    Of entries that tie in size, the first decides. Both vectors are eigenvectors, so this only
    makes the choice the same every time.

    >>> pointing_up([-0.6, -0.8])
    [0.6, 0.8]
    """
    largest = max(vector, key=lambda value: round(abs(value), 12))  # rounding must not break a tie
    return [-value if largest < 0 else value for value in vector]


def principal_components(
    columns: Sequence[Vector], gram: Gram = gram, eigen: Eigen = jacobi
) -> tuple[list[float], Matrix]:
    """The variance along each component, highest first, and the components, each pointing up."""
    variances, vectors = eigen(covariance_matrix(columns, gram))
    return variances, [pointing_up(vector) for vector in vectors]


def count_to_reach(ratios: Vector, share: float) -> int:
    """How many of the ratios, from the first, it takes to add up to `share`; or else all.

    >>> count_to_reach([0.5, 0.25, 0.25], 0.7)
    2
    """
    for count, total in enumerate(accumulate(ratios), start=1):
        if total >= share:
            return count
    return len(ratios)


def project(row: Vector, means: Vector, components: Sequence[Vector]) -> list[float]:
    """A row's scores, or how far it lies along each component: `dot(row - means, component)`.

    >>> project([4, 5], means=[1, 1], components=[[0.6, 0.8]])
    [5.0]
    """
    return times(components, add_scaled(row, -1, means))


def rebuild(scores: Vector, means: Vector, components: Sequence[Vector]) -> list[float]:
    """The row that has these scores. Whatever lay along a dropped component is lost.

    >>> rebuild([5], means=[1, 1], components=[[0.6, 0.8]])
    [4.0, 5.0]
    """
    return weighted_sum(means, scores, components)

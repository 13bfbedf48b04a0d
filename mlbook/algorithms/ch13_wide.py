"""Chapter 13, further reading: principal components of more columns than rows.

As in ch12_wide.py, n rows can be measured along just n axes. Jacobi's method then has an n by n
matrix to work on, and gives the n components that the rows can have.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from .ch07_linear_algebra import Vector, times, weighted_sum
from .ch07_regression import centred
from .ch12_wide import gram_schmidt
from .ch13_jacobi import jacobi
from .ch13_pca import Eigen, pointing_up, principal_components


def wide_components(
    columns: Sequence[Vector], eigen: Eigen = jacobi
) -> tuple[list[float], Iterator[list[float]]]:
    """The first n of what `principal_components` gives. Each is worked out when it is asked for."""
    rows, width = list(zip(*map(centred, columns), strict=True)), len(columns)
    spare = ([float(i == j) for j in range(width)] for i in range(width))  # to make up n axes
    axes = list(islice(gram_schmidt(chain(rows, spare)), len(rows)))
    variances, components = principal_components([times(rows, axis) for axis in axes], eigen=eigen)
    return variances, (pointing_up(weighted_sum([0.0] * width, w, axes)) for w in components)

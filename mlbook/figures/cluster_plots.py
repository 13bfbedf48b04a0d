"""Figures of what is learned without labels, clusters and components, one call each.

>>> plot_clusters(Table.from_columns({"a": [1, 9], "b": [2, 8]}), [0, -1]).series
{'noise': ([9], [8]), 'cluster 0': ([1], [2])}
"""

from collections.abc import Sequence
from typing import Any

from mlbook.figures.kinds import Bars, Dendrogram, Figure, Scatter, by_group
from mlbook.figures.model_plots import fitted_part
from mlbook.models.mixture import FittedGaussianMixture
from mlbook.steps.pca import PCA
from mlbook.support.cells import Cell, Labels
from mlbook.support.errors import DataError
from mlbook.support.inputs import features, labels_for
from mlbook.table import Table

MOST_COMPONENTS = 15


def plot_clusters(x: Table, clusters: Labels, title: str = "Clusters") -> Figure:
    """Rows coloured by cluster, where -1 is noise. More than two columns are shown through PCA."""
    clusters = labels_for(x, clusters)
    if len(x.names) < 2:
        raise DataError("a picture of clusters needs two columns or more")
    flat = x if len(x.names) == 2 else PCA(n_components=2).fit(x).transform(x)
    xs, ys = features(flat, flat.names).values()
    groups = by_group(clusters, xs, ys, "{}" if isinstance(clusters[0], str) else "cluster {}")
    series = {"noise" if name == "cluster -1" else name: each for name, each in groups.items()}
    return Scatter(title, flat.names[0], flat.names[1], series)


def plot_centers(fitted: Any, x: Table, title: str = "Clusters") -> Figure:
    """The clusters of two columns, with the centres of k-means or the ellipses of a mixture."""
    is_mixture = isinstance(fitted, FittedGaussianMixture)
    kinds = "KMeans or GaussianMixture; for others, use plot_clusters"
    centers = fitted_part(fitted, "means" if is_mixture else "centers", kinds)
    names: Any = getattr(fitted, "names", ())  # a pipeline's centres are not in the units of x
    if len(names) != 2:
        raise DataError("centres need a model of two columns, with no pipeline; use plot_clusters")
    xs, ys = features(x, names).values()
    series = by_group(fitted.predict(x), xs, ys, "cluster {}")
    if is_mixture:
        ellipses = list(zip(centers, fitted.covariances, strict=True))
        return Scatter(title, names[0], names[1], series, ellipses=ellipses)
    return Scatter(title, names[0], names[1], series, centers=centers, to_scale=True)


def plot_dendrogram(fitted: Any, labels: Sequence[Cell] = (), title: str = "Dendrogram") -> Figure:
    """The merges of hierarchical clustering. `labels` name the training rows."""
    merges = fitted_part(fitted, "merges", "AgglomerativeClustering")
    if len(labels) not in (0, len(merges) + 1):
        raise DataError(f"labels needs a name for each of the {len(merges) + 1} training rows")
    return Dendrogram(title, "rows", "distance at which they merge", merges, list(labels))


def plot_explained_variance(fitted: Any, title: str = "Explained variance") -> Figure:
    """Each of the first fifteen principal components' share of the variance."""
    ratios = fitted_part(fitted, "explained_variance_ratio", "PCA")[:MOST_COMPONENTS]
    names = fitted.names[:MOST_COMPONENTS]
    return Bars(title, "share of the variance", "component", names, {"share": ratios})

"""What each fitted clustering found, in words."""

from __future__ import annotations

import mlbook as ml
from mlbook.algorithms.ch09_joins import rows_by_key
from mlbook.algorithms.ch14_kmeans import centroid
from mlbook.support.display import align, counted, show


def describe_kmeans(fitted: ml.FittedKMeans) -> str:
    rows = [[k, fitted.sizes[k], *center] for k, center in enumerate(fitted.centers)]
    words = f"K-means, with an SSE of {fitted.sse:.2f}. Each row joins the nearest centre:"
    return f"{words}\n{align(['cluster', 'rows', *fitted.names], rows)}"


def describe_hierarchy(fitted: ml.FittedAgglomerativeClustering) -> str:
    return (
        f"Agglomerative clustering, by {fitted.linkage} linkage. A row joins the cluster of the "
        f"nearest training row:\n{_sizes_and_means(fitted)}"
    )


def describe_dbscan(fitted: ml.FittedDBSCAN) -> str:
    return (
        f"DBSCAN, which found {counted(fitted.n_clusters, 'cluster')}. A row joins the first "
        f"that has a core row within {show(fitted.eps)} of it, and is otherwise noise (-1):\n"
        + _sizes_and_means(fitted)
    )


def describe_mixture(fitted: ml.FittedGaussianMixture) -> str:
    rows = [[k, fitted.weights[k], *center] for k, center in enumerate(fitted.means)]
    return (
        f"A Gaussian mixture, with a mean log-likelihood of {fitted.log_likelihood:.4f}. Each "
        "row joins its likeliest component. Their weights and means:\n"
        + align(["component", "weight", *fitted.names], rows)
    )


def _sizes_and_means(fitted: ml.FittedAgglomerativeClustering | ml.FittedDBSCAN) -> str:
    lines = sorted(
        [fitted.labels[own[0]], len(own), *centroid([fitted.rows[i] for i in own])]
        for own in rows_by_key(fitted.labels).values()
    )
    return align(["cluster", "rows", *(f"mean {name}" for name in fitted.names)], lines)

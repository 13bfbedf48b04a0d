"""Chapter 22's clustering and chapter 23's measures of doubt, at two sizes."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import numpy as np
from scipy import stats
from sklearn import calibration, cluster, inspection, linear_model, metrics, mixture
from sklearn.base import clone
from sklearn.model_selection import learning_curve

import mlbook as ml
from benchmarks.measure import Job, Race, Wanted, race_at_two_sizes
from benchmarks.tables import make

SMALL, LARGE = 500, 2_000  # some of these grow with the square of the rows

CLUSTERERS: list[tuple[str, Any, Any]] = [
    ("AgglomerativeClustering", ml.AgglomerativeClustering(5), cluster.AgglomerativeClustering(5)),
    ("DBSCAN", ml.DBSCAN(eps=0.15), cluster.DBSCAN(eps=0.15)),
    ("GaussianMixture", ml.GaussianMixture(3), mixture.GaussianMixture(3, random_state=0)),
]


def main(wanted: Wanted) -> None:
    race_at_two_sizes(jobs(), SMALL, LARGE, wanted)


def jobs() -> Iterator[Job]:
    for name, ours, theirs in CLUSTERERS:
        for columns in (2, 10):
            yield f"{name} fit, {columns} columns", partial(clustering, ours, theirs, columns)
    yield "silhouette_score", silhouettes
    yield "learning_curve of ridge", learning
    yield "bootstrap_interval of a mean", resampling
    yield "calibration_curve", calibrating
    yield "permutation_importance of ridge", permuting


def blobs(rows: int, columns: int) -> tuple[ml.Table, Any, list[int]]:
    """Three blobs, whose radius is the same in any number of columns."""
    centers = [[0.4 * k * (-1) ** (j * k) for j in range(columns)] for k in range(3)]
    x, t = ml.make_blobs(rows, centers, cluster_std=0.25 / columns**0.5)
    return x, np.array([x.column(name) for name in x.names]).T, t


def clustering(ours: Any, theirs: Any, columns: int, rows: int) -> Race:
    x, array, _ = blobs(rows, columns)
    return partial(ours.fit, x), partial(clone(theirs).fit, array)


def silhouettes(rows: int) -> Race:
    x, array, t = blobs(rows, 10)
    return partial(ml.silhouette_score, x, t), partial(metrics.silhouette_score, array, t)


def learning(rows: int) -> Race:
    data, shares = make("plain", rows), [0.1, 0.5, 1.0]
    return (
        partial(ml.learning_curve, ml.Ridge(), data.x, data.amounts, ml.r2_score, shares),
        partial(learning_curve, linear_model.Ridge(), data.frame, data.amounts, train_sizes=shares),
    )


def resampling(rows: int) -> Race:
    values = make("plain", rows).amounts
    return (
        partial(ml.bootstrap_interval, ml.mean, values),
        partial(stats.bootstrap, [values], np.mean, n_resamples=1000, method="percentile"),
    )


def calibrating(rows: int) -> Race:
    actual, chances = make("plain", rows).classes, np.random.RandomState(0).rand(rows)
    return (
        partial(ml.calibration_curve, actual, chances.tolist()),
        partial(calibration.calibration_curve, np.array(actual), chances),
    )


def permuting(rows: int) -> Race:
    x, frame, _, t = make("plain", rows)
    return (
        partial(ml.permutation_importance, ml.Ridge().fit(x, t), x, t, ml.r2_score),
        partial(inspection.permutation_importance, linear_model.Ridge().fit(frame, t), frame, t),
    )

"""Chapter 22's clustering methods, for the shared checks."""

import mlbook as ml
from tests.every_model.cases import CLUSTERERS, NUMBERS, Case

CLUSTERERS += [
    Case(ml.AgglomerativeClustering(n_clusters=3), NUMBERS),
    Case(ml.DBSCAN(eps=1.5, min_samples=3), NUMBERS),
    Case(ml.GaussianMixture(n_components=2), NUMBERS),
]

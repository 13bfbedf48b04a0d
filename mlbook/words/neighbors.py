"""Nearest neighbours, in words."""

from math import fsum

from mlbook.models.neighbors import FittedKNeighbors
from mlbook.support.display import align
from mlbook.table import Table

MOST_NEIGHBORS = 20
MOST_COLUMNS = 5


def describe(model: FittedKNeighbors) -> str:
    return (
        f"Ask the {model.n_neighbors} nearest of {len(model.points):,} remembered rows, "
        f"with {model.weights} weights."
    )


def explain(model: FittedKNeighbors, x: Table, row: int) -> str:
    """One row's neighbours, with their values in the first few columns."""
    (neighbors,) = model.neighbors(x.take([row]))
    weights = model.weigh([neighbor.distance for neighbor in neighbors])
    total, rest = fsum(weights), len(neighbors) - MOST_NEIGHBORS
    lines = [
        [distance, model.labels[i], weight / total, *model.points[i][:MOST_COLUMNS]]
        for (distance, i), weight in zip(neighbors, weights, strict=True)
    ]
    header = ["neighbour's distance", "label", "weight", *model.names[:MOST_COLUMNS]]
    table = align(header, lines[:MOST_NEIGHBORS])
    return f"{table}\n(and {rest:,} farther)" if rest > 0 else table

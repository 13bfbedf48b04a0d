"""The pictures in chapter 14's text."""

from collections.abc import Sequence
from itertools import combinations, pairwise

import mlbook as ml
from mlbook.algorithms.ch14_kmeans import Point, assign, best_run, lloyd, squared_error
from mlbook.figures.kinds import Figure

ROWS: list[Point] = [(1, 2), (2, 6), (3, 4), (8, 9), (10, 5), (12, 7)]
A, B, C, D, E, F = ROWS
SIDES = ["below", "above", "below", "above", "below", "above"]  # for the rows' names
BREAD, MILK = (-1, 14), (-1, 12)


def plane(title: str, clusters: Sequence[int], centers: Sequence[Point]) -> Figure:
    """The customers, each joined to its cluster's centre."""
    points: dict[str, list[Point]] = {f"cluster {k}": [] for k in range(len(centers))}
    for row, k in zip(ROWS, clusters, strict=True):
        points[f"cluster {k}"].append(row)
    spokes = [[row, centers[k]] for row, k in zip(ROWS, clusters, strict=True)]
    labels = zip(ROWS, "ABCDEF", SIDES, strict=True)
    figure = ml.plot_diagram(
        title, "Bread", "Milk", points=points, labels=labels, lines={"_": spokes}, centers=centers
    )
    return figure.zoom(BREAD, MILK)


def passes() -> Figure:
    path = lloyd(ROWS, [A, B])
    start = f"The centres start on A and B. The SSE is {squared_error(ROWS, path[0]):g}."
    frames = [(plane("The start", assign(ROWS, path[0]), path[0]), start)]
    for number, (old, new) in enumerate(pairwise(path), start=1):
        before, after = assign(ROWS, old), assign(ROWS, new)
        places = " and ".join(f"({x:g}, {y:g})" for x, y in new)
        moved = f"The centres go to their rows' means, {places}."
        changed = " and ".join(n for n, a, b in zip("ABCDEF", before, after, strict=True) if a != b)
        news = f"{changed} change cluster" if changed else "No row changes cluster, so we stop"
        assigned = f"{news}. The SSE is {squared_error(ROWS, new):g}."
        frames.append((plane(f"Pass {number}: move", before, new), moved))
        frames.append((plane(f"Pass {number}: assign", after, new), assigned))
    return ml.plot_steps(frames, BREAD, MILK, few=[0, 1, 2, 3], title="K-means, pass by pass")


def two_starts() -> Figure:
    panels = []
    for names, start in {"A, B, D": [A, B, D], "A, D, E": [A, D, E]}.items():
        centers = lloyd(ROWS, start)[-1]
        title = f"{names}: SSE {squared_error(ROWS, centers):g}"
        panels.append(plane(title, assign(ROWS, centers), centers))
    return ml.plot_side_by_side(panels, "Two starts, two endings")


def elbow() -> Figure:
    ends = {k: best_run(ROWS, map(list, combinations(ROWS, k)))[-1] for k in range(1, 7)}
    curve = [(k, squared_error(ROWS, centers)) for k, centers in ends.items()]
    labels = [((k + 0.2, sse), f"{sse:g}") for k, sse in curve]
    return ml.plot_diagram(
        "The elbow",
        "clusters (k)",
        "SSE",
        points={"SSE": curve},
        lines={"_": [curve]},
        labels=labels,
    ).zoom((0.5, 6.5), (-5, 155))

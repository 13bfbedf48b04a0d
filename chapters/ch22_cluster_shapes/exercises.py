"""The exercises of chapter 22, in the order to write them, with their random inputs."""

from functools import partial

from mlbook.algorithms.ch07_linear_algebra import dot
from mlbook.algorithms.ch14_kmeans import Point
from mlbook.algorithms.ch22_dbscan import dbscan, grow_cluster, neighbors
from mlbook.algorithms.ch22_hierarchy import (
    agglomerate,
    average,
    closest_pair,
    complete,
    distance_matrix,
    single,
    ward,
)
from mlbook.algorithms.ch22_mixture import (
    Component,
    bic,
    e_step,
    expectation_maximization,
    fit_component,
    log_densities,
)
from mlbook.algorithms.ch22_silhouette import silhouette
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Formula

WEIGHTS = [[1.0], [0.5, 0.5], [0.25, 0.75], [0.5, 0.125, 0.375]]  # of a mixture's components


def average_inputs(draw: Draw) -> Call:
    between, *farther = sorted(abs(value) for value in draw.numbers(3))
    to_a, to_b = draw.sample(farther, 2)
    n_a, n_b, n = (draw.randint(1, draw.size) for _ in range(3))
    return Call(average, to_a=to_a, to_b=to_b, between=between, n_a=n_a, n_b=n_b, n=n)


def closest_pair_inputs(draw: Draw) -> Call:
    """Some clusters are gone. `agglomerate` gives the others as a dict's keys."""
    places = draw.numbers(min(draw.size, 7) + 1)
    distances = [[abs(a - b) for b in places] for a in places]
    left = sorted(draw.sample(range(len(places)), draw.randint(2, len(places))))
    clusters = draw.choice([left, Call(dict.keys, dict.fromkeys(left, 1))])
    return Call(closest_pair, distances, clusters)


def agglomerate_inputs(draw: Draw) -> Call:
    """Rounding would decide a tie of `average` or `ward`, so they get rows too uneven to tie."""
    n, linkage = min(draw.size, 9), draw.choice([single, complete, average, ward])
    if linkage in (single, complete):
        rows = draw.points(n, 1)
    else:
        rows = [(draw.randrange(999) / 100, draw.randrange(999) / 100) for _ in range(n)]
    settings = draw.maybe(find_pair=[closest_pair])
    return Call(list, Call(agglomerate, Call(distance_matrix, rows), linkage, **settings))


def neighbors_inputs(draw: Draw) -> Call:
    point, *rows = draw.points(draw.size + draw.choice([0, 1, 1, 1]), draw.width())
    eps = draw.choice([1, 2, 3, 5, 0.5, 2.5])
    return Call(sorted, Call(neighbors, point, rows, eps=eps))


def look_up(near: dict[int, list[int]], row: int) -> list[int]:
    """A row's neighbours, in a list that the caller is free to change."""
    return list(near[row])


def neighborhoods(draw: Draw) -> tuple[int, Call, int]:
    """A number of rows, a `neighbors_of` that links some pairs of them, and `min_samples`."""
    n = draw.randint(draw.size, 2 * draw.size)
    near = {row: {row} for row in range(n)}
    for _ in range(n):
        a, b = draw.randrange(n), draw.randrange(n)
        near[a].add(b)
        near[b].add(a)
    listed = {row: sorted(others) for row, others in near.items()}
    return n, Call(partial, look_up, listed), draw.choice([1, 2, 3, 3, 4, 4])


def grow_cluster_inputs(draw: Draw) -> Call:
    n, neighbors_of, min_samples = neighborhoods(draw)
    return Call(grow_cluster, draw.randrange(n), neighbors_of, min_samples)


def covariance(draw: Draw, width: int) -> list[list[float]]:
    """That of a tilted bell curve which is not too thin: each [i][j] is a dot product."""
    tilts = [draw.choices([-1, 0, 0.5, 1, 2], k=2) for _ in range(width)]
    matrix = [[dot(u, v) for v in tilts] for u in tilts]
    for i in range(width):
        matrix[i][i] += draw.choice([1, 2, 0.5])
    return matrix


def rows_and_mixture(draw: Draw) -> tuple[list[Point], list[Component]]:
    width = min(draw.width(), 3)
    weights = draw.choice(WEIGHTS[: draw.size])
    mixture = [Component(w, draw.numbers(width), covariance(draw, width)) for w in weights]
    return draw.points(min(draw.size, 6), width), mixture


def fit_component_inputs(draw: Draw) -> Call:
    width = draw.width()
    shares = tuple(draw.choices([1, 1, 0.5, 0.25, 0.75, 0.0625, 0], k=draw.size))
    floors = draw.choices([0, 0, 0.5, 1, 0.125], k=width)
    return Call(fit_component, draw.points(draw.size, width), shares, floors)


def expectation_maximization_inputs(draw: Draw) -> Call:
    rows, mixture = rows_and_mixture(draw)
    floors = draw.choices([0.5, 1, 4], k=len(rows[0]))
    max_iter, tol = draw.randint(1, 4), draw.choice([0.001, 0.1, 0.5, 3, 0])
    rounds = Call(expectation_maximization, rows, mixture, floors, max_iter=max_iter, tol=tol)
    return Call(list, rounds)


def silhouette_inputs(draw: Draw) -> Call:
    width = draw.width()
    own = draw.points(draw.randint(1, draw.size + 1), width)
    others = [draw.points(draw.width(), width) for _ in range(draw.width())]
    return Call(silhouette, draw.choice(own), own, others)


EXERCISES = [
    Exercise(
        average,
        tests="test_1_linkage.py",
        hint=(
            "It is a weighted mean of to_a and to_b, in which each counts as many times as its "
            "cluster has rows."
        ),
        inputs=average_inputs,
        mistakes=[("(n_a * to_a + n_b * to_b) / (n_a + n_b)", "(to_a + to_b) / 2")],
    ),
    Exercise(
        closest_pair,
        tests="test_2_agglomerate.py",
        hint=(
            "combinations(clusters, 2) gives each pair once, in order. min returns the first of "
            "equals, and its key can look up a pair's distance."
        ),
        inputs=closest_pair_inputs,
        mistakes=[("min(comb", "max(comb")],
    ),
    Exercise(
        agglomerate,
        tests="test_2_agglomerate.py",
        hint=(
            "Copy the matrix. Keep a dict from each remaining line to its cluster's size, and a "
            "list of each line's cluster number. Get a and b from find_pair(distances, "
            "sizes.keys()), and give their Merge. Then drop b, set a's distance to every other "
            "line, in both directions, to what the linkage says, add b's size to a's, and give "
            "a the next number."
        ),
        inputs=agglomerate_inputs,
        mistakes=[("= n_a + n_b, new", "= n_a, new")],
        test_first=(
            "Work out the merges of four rows of one column, with average linkage. The matrix is "
            "distance_matrix(rows), and list(agglomerate(...)) gives the merges."
        ),
        may_ignore=["find_pair"],
    ),
    Exercise(
        neighbors,
        tests="test_3_neighbors.py",
        hint=(
            "One list comprehension over enumerate(rows), which keeps i if dist(point, row) is "
            "no more than eps."
        ),
        inputs=neighbors_inputs,
        mistakes=[("<= eps", "< eps")],
    ),
    Exercise(
        grow_cluster,
        tests="test_4_grow_cluster.py",
        hint=(
            "Keep a set of members and a list of rows to visit, both holding just `start` at "
            "first. Pop a row and get its neighbours. If there are enough, it is a core row: "
            "add each neighbour that is not yet a member to both."
        ),
        inputs=grow_cluster_inputs,
        mistakes=[(">= min_samples", "> min_samples")],
    ),
    Exercise(
        dbscan,
        tests="test_5_dbscan.py",
        hint=(
            "Start from [NOISE] * n and a cluster number of 0. Call grow_cluster from each row "
            "that is still noise. If that finds core rows, keep them, label those of its "
            "members that are still noise, and add 1 to the number."
        ),
        inputs=lambda draw: Call(dbscan, *neighborhoods(draw)),
        mistakes=[("cluster += 1", "cluster = 0")],
        test_first=(
            "Put a few rows of one column in two crowds, and one far from both. Work out the "
            "labels and the core rows. For neighbors_of, use lambda i: neighbors(rows[i], rows, "
            "eps=1)."
        ),
    ),
    Exercise(
        e_step,
        tests="test_6_e_step.py",
        hint=(
            "Work in logs. For each component c, add log(c.weight) to each of "
            "log_densities(rows, c). zip(*those) gives each row's logs: their softmax is its "
            "responsibilities, and their log_sum_exp its log-likelihood. Return the list of the "
            "former and the mean of the latter."
        ),
        inputs=lambda draw: Call(e_step, *rows_and_mixture(draw)),
        mistakes=[("log(c.weight) + value", "value")],
    ),
    Exercise(
        fit_component,
        tests="test_7_m_step.py",
        hint=(
            "The weight is the total of the shares over the number of rows, and an average is "
            "sum(share * value) / total. zip(*rows) gives the columns. Average each, and find "
            "its offsets from that mean. Entry [i][j] averages the products of the offsets of "
            "columns i and j. max keeps the total from being 0."
        ),
        inputs=fit_component_inputs,
        mistakes=[
            (
                "average(map(mul, offsets[i], offsets[j]))",
                "mean(list(map(mul, offsets[i], offsets[j])))",
            )
        ],
        test_first=(
            "Work out the weight, mean and variance of two rows of one column, such as (0,) and "
            "(4,), whose shares differ."
        ),
    ),
    Exercise(
        expectation_maximization,
        tests="test_8_em.py",
        hint=(
            "Begin with -inf as the log-likelihood before. In each round call e_step, give its "
            "responsibilities to m_step, and compare the two log-likelihoods. Yield the new "
            "mixture and the verdict, and only then stop if it has converged."
        ),
        inputs=expectation_maximization_inputs,
        mistakes=[("< tol", "> tol")],
    ),
    Exercise(
        silhouette,
        tests="test_9_silhouette.py",
        hint=(
            "Deal with a cluster of one first. The row's distance to itself is 0, so a is "
            "total_distance(row, own) over len(own) - 1. b is a min over the other clusters' "
            "mean distances."
        ),
        inputs=silhouette_inputs,
        mistakes=[("(len(own) - 1)", "len(own)")],
    ),
]

FORMULAS = [
    Formula(single, ("min(", "max(")),
    Formula(complete, ("max(", "min(")),
    Formula(ward, (" - n * between**2", "")),
    Formula(log_densities, ("2 * fsum(log(line[-1])", "fsum(log(line[-1])")),
    Formula(bic, ("parameters * log(n)", "parameters * 2")),
]

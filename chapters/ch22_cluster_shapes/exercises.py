"""The exercises of chapter 22, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch22_dbscan import dbscan, grow_cluster, neighbors
from mlbook.algorithms.ch22_hierarchy import (
    agglomerate,
    average,
    closest_pair,
    complete,
    single,
    ward,
)
from mlbook.algorithms.ch22_mixture import (
    bic,
    e_step,
    expectation_maximization,
    fit_component,
    log_densities,
)
from mlbook.algorithms.ch22_silhouette import silhouette
from mlbook.apps.practice.exercises import Exercise, Formula

EXERCISES = [
    Exercise(
        average,
        tests="test_1_linkage.py",
        hint=(
            "It is a weighted mean of to_a and to_b, in which each counts as many times as its "
            "cluster has rows."
        ),
        inputs=NotImplemented,
        mistakes=[("(n_a * to_a + n_b * to_b) / (n_a + n_b)", "(to_a + to_b) / 2")],
    ),
    Exercise(
        closest_pair,
        tests="test_2_agglomerate.py",
        hint=(
            "combinations(clusters, 2) gives each pair once, in order. min returns the first of "
            "equals, and its key can look up a pair's distance."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("= n_a + n_b, new", "= n_a, new")],
    ),
    Exercise(
        neighbors,
        tests="test_3_neighbors.py",
        hint=(
            "One list comprehension over enumerate(rows), which keeps i if dist(point, row) is "
            "no more than eps."
        ),
        inputs=NotImplemented,
        mistakes=[("<= eps", "< eps")],
        test_first="Pin what happens to a row that is neither nearer nor farther than eps.",
    ),
    Exercise(
        grow_cluster,
        tests="test_4_grow_cluster.py",
        hint=(
            "Keep a set of members and a list of rows to visit, both holding just `start` at "
            "first. Pop a row and get its neighbours. If there are enough, it is a core row: "
            "add each neighbour that is not yet a member to both."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("cluster += 1", "cluster = 0")],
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
        inputs=NotImplemented,
        mistakes=[("log(c.weight) + value", "value")],
    ),
    Exercise(
        fit_component,
        tests="test_7_m_step.py",
        hint=(
            "The weight is the total of the shares over the number of rows, and an average is "
            "sum(share * value) / total. zip(*rows) gives the columns. Average each, and find "
            "its offsets from that mean. Entry [i][j] averages the products of the offsets of "
            "columns i and j."
        ),
        inputs=NotImplemented,
        mistakes=[
            (
                "average(map(mul, offsets[i], offsets[j]))",
                "mean(list(map(mul, offsets[i], offsets[j])))",
            )
        ],
    ),
    Exercise(
        expectation_maximization,
        tests="test_8_em.py",
        hint=(
            "Begin with -inf as the log-likelihood before. In each round call e_step, give its "
            "responsibilities to m_step, and compare the two log-likelihoods. Yield the new "
            "mixture and the verdict, and only then stop if it has converged."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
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

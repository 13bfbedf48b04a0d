"""The exercises of chapter 23, in the order to write them, with their random inputs."""

from collections.abc import Callable, Sequence
from typing import Any

from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.algorithms.ch23_bootstrap import bootstrap_scores, percentile_interval, resample
from mlbook.algorithms.ch23_calibration import calibration_bins
from mlbook.algorithms.ch23_entropy import weighted_entropy
from mlbook.algorithms.ch23_learning_curve import scores_at
from mlbook.algorithms.ch23_permutation import Columns, permutation_importances
from mlbook.algorithms.ch23_pruning import Link, prune, weakest_links
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise


def shortfall(actual: Vector, predicted: Vector) -> float:
    """A score in which the order of the two lists matters: how far the predictions fall short."""
    return sum(max(a - p, 0) for a, p in zip(actual, predicted, strict=True))


def fit_offset(rows: Vector, labels: Vector) -> Callable[[Vector], list[float]]:
    """A model whose rows are numbers, to each of which it adds the same amount."""
    offset = mean(labels) - mean(rows)
    return lambda new_rows: [row + offset for row in new_rows]


def misfit(columns: Columns) -> float:
    """The loss of a model that adds up a row, where the labels are 0, 1, 2 and so on."""
    rows = zip(*columns.values(), strict=True)
    return mean([abs(sum(row) - label) for label, row in enumerate(rows)])


def ties_in_any_order(links: Sequence[Link]) -> dict[str, Any]:
    """Links as we compare them: of two with the same alpha, either may come first."""
    return {"alphas": [link.alpha for link in links], "links": sorted(links)}


def with_own_leaves(tree: Node | Leaf) -> Node | Leaf:
    """The tree as `grow` leaves it, with a leaf in each node."""
    if isinstance(tree, Leaf):
        return tree
    left, right = with_own_leaves(tree.left), with_own_leaves(tree.right)
    return Node(tree.split, left, right, Leaf("cut", rows_under(tree)))


def rows_under(tree: Node | Leaf) -> int:
    return tree.rows if isinstance(tree, Leaf) else rows_under(tree.left) + rows_under(tree.right)


def resample_inputs(draw: Draw) -> Call:
    columns = [draw.choice([draw.numbers, draw.labels])() for _ in range(draw.width())]
    return Call(resample, columns, draw.generator())


def percentile_interval_inputs(draw: Draw) -> Call:
    """Scores that come straight from `bootstrap_scores` can be read only once."""
    scores = draw.numbers()
    confidence = draw.choice([0.95, 0.9, 0.8, 0.5, 0.25, 0.999])
    return Call(percentile_interval, draw.choice([scores, Call(iter, scores)]), confidence)


def bootstrap_scores_inputs(draw: Draw) -> Call:
    statistic, width = draw.choice([(mean, 1), (shortfall, 2)])
    columns, n_resamples = draw.matrix(width, draw.size), draw.randint(1, draw.size + 1)
    return Call(list, Call(bootstrap_scores, statistic, columns, n_resamples, draw.generator()))


def scores_at_inputs(draw: Draw) -> Call:
    """The folds are shuffled, and differ in length."""
    n, folds = draw.size + 1, []
    size = draw.randint(1, n - 1)
    for _ in range(draw.width()):
        order, n_train = draw.sample(range(n), n), draw.randint(size, n - 1)
        folds.append((order[:n_train], order[n_train:]))
    rows, labels = draw.matrix(2, n)
    return Call(scores_at, size, fit_offset, rows, labels, folds, shortfall)


def calibration_bins_inputs(draw: Draw) -> Call:
    """Many of the probabilities are 0, 1, or on an edge."""
    parts = draw.choice([4, 8, 64])
    probabilities = [draw.randint(0, parts) / parts for _ in range(draw.size)]
    is_positive = draw.choices([False, True], k=draw.size)
    n_bins = draw.choice([1, 2, 3, 4, 5, 8, 10])
    return Call(calibration_bins, is_positive, probabilities, n_bins=n_bins)


def permutation_importances_inputs(draw: Draw) -> Call:
    """A table's columns are tuples."""
    columns = {name: tuple(draw.numbers()) for name in draw.names()}
    rises = Call(permutation_importances, misfit, columns, draw.width(), draw.generator())
    return Call(list, rises)


def weighted_entropy_inputs(draw: Draw) -> Call:
    """A weight may be 0. `best_split` gives the keys and the values of a dict."""
    labels, weights = draw.labels(), draw.weights()
    if draw.random() < 0.3:
        totals = dict(zip(labels, weights, strict=True))
        return Call(weighted_entropy, Call(dict.keys, totals), Call(dict.values, totals))
    if draw.size > 1 and draw.random() < 0.3:
        weights[draw.randrange(draw.size)] = 0
    return Call(weighted_entropy, labels, weights)


def weakest_links_inputs(draw: Draw) -> Call:
    tree = with_own_leaves(draw.tree(draw.names()))
    return Call(ties_in_any_order, Call(weakest_links, tree))


def prune_inputs(draw: Draw) -> Call:
    tree = with_own_leaves(draw.tree(draw.names()))
    return Call(prune, tree, alpha=draw.choice([0, 0.25, 0.5, 0.75, 1, 1, 1.5, 2, 3]))


EXERCISES = [
    Exercise(
        resample,
        tests="test_1_resample.py",
        hint=(
            "Draw the positions once, with rng.choices(range(n), k=n). Then take(column, "
            "positions) for each column."
        ),
        inputs=resample_inputs,
        mistakes=[("take(column, drawn)", "rng.choices(column, k=n)")],
    ),
    Exercise(
        percentile_interval,
        tests="test_2_percentile_interval.py",
        hint=(
            "Make a list of the scores. The share left out is 1 - confidence, and half of that "
            "is cut from each end. Call quantile(that list, q) twice."
        ),
        inputs=percentile_interval_inputs,
        mistakes=[
            ("(1 - confidence) / 2", "1 - confidence"),
            ("(1 - confidence) / 2", "confidence / 2"),
        ],
        test_first=(
            "Work out how much is cut from each end, at a confidence other than 0.5. Choose scores "
            "whose quantiles you can find in your head, such as list(range(101))."
        ),
    ),
    Exercise(
        bootstrap_scores,
        tests="test_3_bootstrap.py",
        hint=(
            "statistic(*resample(columns, rng)) is one resample's score. Give n_resamples of them."
        ),
        inputs=bootstrap_scores_inputs,
        mistakes=[("resample(columns, rng)", "columns")],
    ),
    Exercise(
        scores_at,
        tests="test_4_learning_curve.py",
        hint=(
            "It is chapter 11's cross_validate with train[:size] for train. Fit once for each "
            "fold, and then work out metric(actual, predicted) twice: on the rows that were "
            "learned from, and on the test rows."
        ),
        inputs=scores_at_inputs,
        mistakes=[("train[:size]", "train")],
    ),
    Exercise(
        calibration_bins,
        tests="test_5_calibration.py",
        hint=(
            "The inner edges are i / n_bins, and bisect_left(edges, probability) is a row's "
            "bin. Gather each bin's rows, drop the empty bins, and make the three lists. The "
            "mean of True and False is the share of Trues."
        ),
        inputs=calibration_bins_inputs,
        mistakes=[("mean(take(is_positive, rows))", "mean(is_positive)")],
        test_first=(
            "Sort five or six probabilities into two bins by hand, and work out each bin's mean "
            "probability, share of positives and count."
        ),
    ),
    Exercise(
        permutation_importances,
        tests="test_6_permutation.py",
        hint=(
            "Work out loss(columns) once. For each name, take that from the loss of "
            "with_shuffled(columns, name, rng), n_repeats times, and yield the name with the "
            "mean of those rises."
        ),
        inputs=permutation_importances_inputs,
        mistakes=[("mean(rises)", "max(rises)")],
    ),
    Exercise(
        weighted_entropy,
        tests="test_7_entropy.py",
        hint=(
            "Take the values of class_totals(labels, weights), and leave out any that is 0. "
            "Each share is a total over their sum."
        ),
        inputs=weighted_entropy_inputs,
        mistakes=[("log2(whole / total)", "(1 - total / whole)")],
    ),
    Exercise(
        weakest_links,
        tests="test_8_pruning.py",
        hint=(
            "A leaf has no links. For a node, sort the links of its two sides together, and "
            "start with the node's own gain and 1 question. While the last link's alpha is at "
            "least gain / questions, take it off the list and add its gain and questions."
        ),
        inputs=weakest_links_inputs,
        mistakes=[("Link(gain / questions,", "Link(gain,")],
    ),
    Exercise(
        prune,
        tests="test_8_pruning.py",
        hint=(
            "A leaf stays. A node whose last link has an alpha of at most the one given becomes "
            "tree.leaf. Any other keeps its split and its leaf, with both sides pruned."
        ),
        inputs=prune_inputs,
        mistakes=[("<= alpha", "> alpha")],
    ),
]

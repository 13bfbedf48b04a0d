"""The exercises of chapter 23, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch23_bootstrap import bootstrap_scores, percentile_interval, resample
from mlbook.algorithms.ch23_calibration import calibration_bins
from mlbook.algorithms.ch23_entropy import weighted_entropy
from mlbook.algorithms.ch23_learning_curve import scores_at
from mlbook.algorithms.ch23_permutation import permutation_importances
from mlbook.algorithms.ch23_pruning import prune, weakest_links
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        resample,
        tests="test_1_resample.py",
        hint=(
            "Draw the positions once, with rng.choices(range(n), k=n). Then take(column, "
            "positions) for each column."
        ),
        inputs=NotImplemented,
        mistakes=[("take(column, drawn)", "rng.choices(column, k=n)")],
    ),
    Exercise(
        percentile_interval,
        tests="test_2_percentile_interval.py",
        hint=(
            "Make a list of the scores. The share left out is 1 - confidence, and half of that "
            "is cut from each end. Call quantile(that list, q) twice."
        ),
        inputs=NotImplemented,
        mistakes=[
            ("(1 - confidence) / 2", "1 - confidence"),
            ("(1 - confidence) / 2", "confidence / 2"),
        ],
        test_first=(
            "Pin how much is cut from each end. Choose scores whose quantiles you can work out "
            "in your head."
        ),
    ),
    Exercise(
        bootstrap_scores,
        tests="test_3_bootstrap.py",
        hint=(
            "statistic(*resample(columns, rng)) is one resample's score. Give n_resamples of them."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("mean(take(is_positive, rows))", "mean(is_positive)")],
    ),
    Exercise(
        permutation_importances,
        tests="test_6_permutation.py",
        hint=(
            "Work out loss(columns) once. For each name, take that from the loss of "
            "with_shuffled(columns, name, rng), n_repeats times, and yield the name with the "
            "mean of those rises."
        ),
        inputs=NotImplemented,
        mistakes=[("mean(rises)", "max(rises)")],
    ),
    Exercise(
        weighted_entropy,
        tests="test_7_entropy.py",
        hint=(
            "Take the values of class_totals(labels, weights), and leave out any that is 0. "
            "Each share is a total over their sum."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("Link(gain / questions,", "Link(gain,")],
    ),
    Exercise(
        prune,
        tests="test_8_pruning.py",
        hint=(
            "A leaf stays. A node whose last link has an alpha of at most the one given becomes "
            "tree.leaf. Any other keeps its split, with both sides pruned."
        ),
        inputs=NotImplemented,
        mistakes=[("<= alpha", "> alpha")],
    ),
]

"""The exercises of chapter 18, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch18_monotone import child_bounds, constrain
from mlbook.algorithms.ch18_taming import (
    band_of,
    cap,
    means_of_others,
    out_of_fold,
    rank_levels,
    smoothed_mean,
)
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        cap,
        tests="test_1_cap.py",
        hint=(
            "Keep a cell that is None or within the limits. Any other becomes the limit that it "
            "has passed."
        ),
        inputs=NotImplemented,
        mistakes=[("min(max(cell, low), high)", "max(cell, low)")],
    ),
    Exercise(
        band_of,
        tests="test_2_bands.py",
        hint=(
            "Count the edges that are at most the value. bisect_right does that for a sorted list."
        ),
        inputs=NotImplemented,
        mistakes=[("bisect_right(edges, value)", "sum(value > edge for edge in edges)")],
    ),
    Exercise(
        rank_levels,
        tests="test_3_ranks.py",
        hint=(
            "A level's first possible rank is 1 more than the number of higher means, and its "
            "last is the number of means at least as high. Average the two."
        ),
        inputs=NotImplemented,
        mistakes=[
            ("order, -value) + 1 +", "order, -value) +"),
            ("bisect_right(order, -value)", "bisect_left(order, -value) + 1"),
        ],
        test_first=(
            "Pin the whole rule for ranks, including what happens when levels are not all "
            "different."
        ),
    ),
    Exercise(
        means_of_others,
        tests="test_4_leave_level_out.py",
        hint=(
            "Add up all the targets once. Then take each level's own sum and count off the totals."
        ),
        inputs=NotImplemented,
        mistakes=[("/ (n - len(own))", "/ n")],
    ),
    Exercise(
        smoothed_mean,
        tests="test_5_smoothing.py",
        hint=(
            "It is the formula as written: as if the level had `smoothing` more rows, each of "
            "the overall mean."
        ),
        inputs=NotImplemented,
        mistakes=[("smoothing * overall) / (len", "overall) / (len")],
    ),
    Exercise(
        out_of_fold,
        tests="test_6_out_of_fold.py",
        hint=(
            "Collect each test row's number in a dict by its position, and list them in order "
            "at the end. For each fold, learn smoothed_means from its training rows alone, and "
            "encode its test rows with them."
        ),
        inputs=NotImplemented,
        mistakes=[
            (
                "for train, test in folds:",
                "for train, test in ((range(len(cells)), test) for _, test in folds):",
            )
        ],
    ),
    Exercise(
        child_bounds,
        tests="test_7_bounds.py",
        hint=(
            "For a direction of 1, the left child gets the lower part. For 0, both keep the bounds."
        ),
        inputs=NotImplemented,
        mistakes=[("if direction == 1 else", "if direction == -1 else")],
    ),
    Exercise(
        constrain,
        tests="test_8_constrain.py",
        hint=(
            "A Leaf becomes Leaf(clamp(its value, bounds), its rows). For a Node, clamp the "
            "middle of its two sides' mean_value, pass that to child_bounds with the direction "
            "of tree.split.column, and constrain each side within its own bounds."
        ),
        inputs=NotImplemented,
        mistakes=[("clamp(tree.value, bounds)", "tree.value")],
    ),
]

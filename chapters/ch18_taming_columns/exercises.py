"""The exercises of chapter 18, in the order to write them, with their random inputs."""

from collections.abc import Sequence
from math import inf
from typing import Any

from mlbook.algorithms.ch18_monotone import Bounds, child_bounds, clamp, constrain
from mlbook.algorithms.ch18_taming import (
    band_of,
    by_level,
    cap,
    means_of_others,
    out_of_fold,
    rank_levels,
    smoothed_mean,
)
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise

from ..ch17_boosting.exercises import boosted_tree


def some_bounds(draw: Draw) -> Bounds:
    """A lowest and a highest number. Either may be no limit at all."""
    low, high = sorted(draw.numbers(2))
    return (-inf if draw.random() < 0.2 else low), (inf if draw.random() < 0.2 else high)


def cap_inputs(draw: Draw) -> Call:
    return Call(cap, tuple(draw.with_blanks(draw.numbers())), *some_bounds(draw))


def band_of_inputs(draw: Draw) -> Call:
    edges = tuple(sorted(set(draw.numbers())))
    return Call(band_of, draw.choice([draw.number(), draw.number(), draw.choice(edges)]), edges)


def rank_levels_inputs(draw: Draw) -> Call:
    """The means are drawn from a few, so that two or three often tie, or nearly do."""
    names: Sequence[Any] = "abcdefgh" if draw.random() < 0.5 else range(8)
    levels = draw.sample(names, min(draw.size, len(names)))
    first, second, third = draw.numbers(3)
    means = [first, first, first + 0.001, second, third]
    return Call(rank_levels, {level: draw.choice(means) for level in levels})


def means_of_others_inputs(draw: Draw) -> Call:
    targets = draw.numbers()
    return Call(means_of_others, by_level(draw.with_blanks(draw.labels()), targets), targets)


def smoothed_mean_inputs(draw: Draw) -> Call:
    return Call(smoothed_mean, draw.numbers(), draw.number(), draw.zero_or_positive())


def out_of_fold_inputs(draw: Draw) -> Call:
    n_rows = draw.size + 1
    order, k = draw.sample(range(n_rows), n_rows), draw.randint(2, min(n_rows, 4))
    tests = [order[i::k] for i in range(k)]
    folds = [([row for row in order if row not in test], test) for test in tests]
    cells = tuple(draw.with_blanks(draw.labels(n_rows)))
    return Call(out_of_fold, cells, draw.numbers(n_rows), folds, draw.zero_or_positive())


def child_bounds_inputs(draw: Draw) -> Call:
    bounds = some_bounds(draw)
    return Call(child_bounds, bounds, clamp(draw.number(), bounds), draw.choice([1, 0, -1]))


def constrain_inputs(draw: Draw) -> Call:
    directions = draw.maybe(fare=[1, -1, 0]) | {"age": draw.choice([1, -1])}
    tree = boosted_tree(draw, leaves=min(draw.size, 9))
    return Call(constrain, tree, directions, **draw.maybe(bounds=[some_bounds(draw)]))


EXERCISES = [
    Exercise(
        cap,
        tests="test_1_cap.py",
        hint=(
            "Keep a cell that is None or within the limits. Any other becomes the limit that it "
            "has passed."
        ),
        inputs=cap_inputs,
        mistakes=[("min(max(cell, low), high)", "max(cell, low)")],
    ),
    Exercise(
        band_of,
        tests="test_2_bands.py",
        hint=(
            "Count the edges that are at most the value. bisect_right does that for a sorted list."
        ),
        inputs=band_of_inputs,
        mistakes=[("bisect_right(edges, value)", "sum(value > edge for edge in edges)")],
    ),
    Exercise(
        rank_levels,
        tests="test_3_ranks.py",
        hint=(
            "A level's first possible rank is 1 more than the number of higher means, and its "
            "last is the number of means at least as high. Average the two."
        ),
        inputs=rank_levels_inputs,
        mistakes=[
            ("order, -value) + 1 +", "order, -value) +"),
            ("bisect_right(order, -value)", "bisect_left(order, -value) + 1"),
        ],
        test_first="Work out by hand the ranks of four levels, two of which have the same mean.",
    ),
    Exercise(
        means_of_others,
        tests="test_4_leave_level_out.py",
        hint=(
            "Add up all the targets once. Then take each level's own sum and count off the totals."
        ),
        inputs=means_of_others_inputs,
        mistakes=[("/ (n - len(own))", "/ n")],
    ),
    Exercise(
        smoothed_mean,
        tests="test_5_smoothing.py",
        hint=(
            "It is the formula as written: as if the level had `smoothing` more rows, each of "
            "the overall mean."
        ),
        inputs=smoothed_mean_inputs,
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
        inputs=out_of_fold_inputs,
        mistakes=[
            (
                "for train, test in folds:",
                "for train, test in ((range(len(cells)), test) for _, test in folds):",
            )
        ],
        test_first=(
            "Take four rows of two levels, and the folds [([0, 1], [2, 3]), ([2, 3], [0, 1])]. "
            "Work out each row's number by hand, from the other fold's targets alone."
        ),
    ),
    Exercise(
        child_bounds,
        tests="test_7_bounds.py",
        hint=(
            "For a direction of 1, the left child gets the lower part. For 0, both keep the bounds."
        ),
        inputs=child_bounds_inputs,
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
        inputs=constrain_inputs,
        mistakes=[("clamp(tree.value, bounds)", "tree.value")],
        test_first=(
            "Import Split from mlbook.algorithms.ch03_tree, and make a tree that falls, such as "
            "Node(Split('a', 0), Leaf(6, 1), Leaf(2, 1)). Work out its leaves if it may only rise "
            "with 'a'."
        ),
    ),
]

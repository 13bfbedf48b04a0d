"""The exercises of chapter 16, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch16_neighbors import nearest, vote
from mlbook.algorithms.ch16_perceptron import corrected, is_mistake, run_epoch
from mlbook.algorithms.ch16_scaling import normalise, unscale
from mlbook.algorithms.ch16_stratified import share_out
from mlbook.apps.practice.exercises import Exercise, Formula

EXERCISES = [
    Exercise(
        normalise,
        tests="test_1_scale.py",
        hint=(
            "One list comprehension, with a test for None. Take low off, and divide by the range."
        ),
        inputs=NotImplemented,
        mistakes=[("(cell - low) / (high - low)", "(cell - low) / high")],
    ),
    Exercise(
        unscale,
        tests="test_1_scale.py",
        hint="Undo the last thing first: multiply, then add.",
        inputs=NotImplemented,
        mistakes=[("cell * unit + origin", "(cell + origin) * unit")],
    ),
    Exercise(
        nearest,
        tests="test_3_nearest.py",
        hint=(
            "List each row's dist to the point, and sort the positions by those. Python's sort "
            "keeps equals in their order. Return a Neighbor for each of the first k."
        ),
        inputs=NotImplemented,
        mistakes=[
            ("dist(point, row)", "abs(point[0] - row[0])"),
            ("dist(point, row)", "sum(abs(a - b) for a, b in zip(point, row))"),
        ],
        test_first=(
            "Pin that distance is measured in a straight line, and not along one column after "
            "another."
        ),
    ),
    Exercise(
        vote,
        tests="test_4_vote.py",
        hint=(
            "Start a dict with 0 for each label, and add each neighbour's weight to its own. "
            "Then divide each by the total."
        ),
        inputs=NotImplemented,
        mistakes=[("+= weight", "= weight")],
    ),
    Exercise(
        is_mistake,
        tests="test_5_perceptron_rule.py",
        hint="The sign times dot(weights, row) is above 0 only when the score is right.",
        inputs=NotImplemented,
        mistakes=[("<= 0", "< 0")],
    ),
    Exercise(
        corrected,
        tests="test_5_perceptron_rule.py",
        hint=(
            "Add sign times the row, entry by entry, into a new list. Chapter 7's add_scaled "
            "does just that."
        ),
        inputs=NotImplemented,
        mistakes=[("add_scaled(weights, sign, row)", "add_scaled(weights, -sign, row)")],
    ),
    Exercise(
        run_epoch,
        tests="test_6_perceptron_epochs.py",
        hint=(
            "Loop over enumerate(examples). On a mistake, replace the weights at once and note "
            "the position. Return Epoch(examples, mistakes, weights)."
        ),
        inputs=NotImplemented,
        mistakes=[("weights = corrected(", "corrected(")],
    ),
]

FORMULAS = [
    Formula(share_out, ("sorted(equals, reverse=True)", "sorted(equals)")),
]

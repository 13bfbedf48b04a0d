"""The exercises of chapter 16, in the order to write them, with their random inputs."""

from typing import Any

from mlbook.algorithms.ch16_neighbors import nearest, vote
from mlbook.algorithms.ch16_perceptron import Example, corrected, is_mistake, run_epoch
from mlbook.algorithms.ch16_scaling import normalise, unscale
from mlbook.algorithms.ch16_stratified import share_out
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Formula


def without_zeros(shares: dict[Any, float]) -> dict[Any, float]:
    """A vote as we compare it: a label with no weight may be left out, or be given 0."""
    return {label: share for label, share in shares.items() if share != 0}


def normalise_inputs(draw: Draw) -> Call:
    low = draw.number()
    return Call(normalise, tuple(draw.with_blanks(draw.numbers())), low, low + draw.positive())


def unscale_inputs(draw: Draw) -> Call:
    return Call(unscale, tuple(draw.with_blanks(draw.numbers())), draw.number(), draw.positive())


def nearest_inputs(draw: Draw) -> Call:
    """The rows are a list or, as in a fitted model, a tuple."""
    point, *rows = draw.points(draw.size + 1, draw.width())
    return Call(nearest, point, draw.choice([rows, tuple(rows)]), draw.randint(1, len(rows)))


def vote_inputs(draw: Draw) -> Call:
    """Some later neighbours weigh 0, as they do after an exact match."""
    first, *others = draw.weights()
    weights = [first, *(0 if draw.random() < 0.15 else weight for weight in others)]
    return Call(without_zeros, Call(vote, draw.labels(), weights))


def example(draw: Draw, width: int) -> Example:
    return tuple(draw.numbers(width)), draw.choice([1, -1])


def weights_row_and_sign(draw: Draw) -> tuple[Any, ...]:
    width = draw.width()
    return draw.numbers(width), *example(draw, width)


def run_epoch_inputs(draw: Draw) -> Call:
    """An example may come again, so only its position tells which time it was wrong."""
    width = draw.width()
    examples = draw.choices([example(draw, width) for _ in range(draw.size)], k=draw.size)
    return Call(run_epoch, draw.numbers(width), examples)


EXERCISES = [
    Exercise(
        normalise,
        tests="test_1_scale.py",
        hint=(
            "One list comprehension, with a test for None. Take low off, and divide by the range."
        ),
        inputs=normalise_inputs,
        mistakes=[("(cell - low) / (high - low)", "(cell - low) / high")],
        test_first=(
            "Work out by hand where a few cells fall in a range that does not start at 0. Include "
            "a blank, and a cell outside the range."
        ),
    ),
    Exercise(
        unscale,
        tests="test_1_scale.py",
        hint="Undo the last thing first: multiply, then add.",
        inputs=unscale_inputs,
        mistakes=[("cell * unit + origin", "(cell + origin) * unit")],
    ),
    Exercise(
        nearest,
        tests="test_3_nearest.py",
        hint=(
            "List each row's dist to the point, and sort the positions by those. Python's sort "
            "keeps equals in their order. Return a Neighbor for each of the first k."
        ),
        inputs=nearest_inputs,
        mistakes=[
            ("dist(point, row)", "abs(point[0] - row[0])"),
            ("dist(point, row)", "sum(abs(a - b) for a, b in zip(point, row))"),
        ],
        test_first=(
            "Place a few rows, such as (3, 4), around a point. Test that distance is measured in a "
            "straight line, and not along one column after another."
        ),
    ),
    Exercise(
        vote,
        tests="test_4_vote.py",
        hint=(
            "Start a dict with 0 for each label, and add each neighbour's weight to its own. "
            "Then divide each by the total."
        ),
        inputs=vote_inputs,
        mistakes=[("+= weight", "= weight")],
    ),
    Exercise(
        is_mistake,
        tests="test_5_perceptron_rule.py",
        hint="The sign times dot(weights, row) is above 0 only when the score is right.",
        inputs=lambda draw: Call(is_mistake, *weights_row_and_sign(draw)),
        mistakes=[("<= 0", "< 0")],
    ),
    Exercise(
        corrected,
        tests="test_5_perceptron_rule.py",
        hint=(
            "Add sign times the row, entry by entry, into a new list. Chapter 7's add_scaled "
            "does just that."
        ),
        inputs=lambda draw: Call(corrected, *weights_row_and_sign(draw)),
        mistakes=[("add_scaled(weights, sign, row)", "add_scaled(weights, -sign, row)")],
    ),
    Exercise(
        run_epoch,
        tests="test_6_perceptron_epochs.py",
        hint=(
            "Loop over enumerate(examples). On a mistake, replace the weights at once and note "
            "the position. Return Epoch(examples, mistakes, weights)."
        ),
        inputs=run_epoch_inputs,
        mistakes=[("weights = corrected(", "corrected(")],
        test_first=(
            "Take three examples, such as ((1, 2), +1), and weights of [0, 0]. Follow the "
            "corrections by hand, and test the epoch's mistakes and weights."
        ),
    ),
]

FORMULAS = [
    Formula(share_out, ("sorted(equals, reverse=True)", "sorted(equals)")),
]

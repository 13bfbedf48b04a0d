"""The exercises of chapter 20, in the order to write them, with their random inputs."""

from itertools import islice, takewhile
from math import comb

from mlbook.algorithms.ch20_svm import (
    Solution,
    decision_value,
    hinge_loss,
    kernel_rows,
    linear_kernel,
    rbf_kernel,
    smo,
    step_size,
    worst_pair,
)
from mlbook.algorithms.ch20_voting import count_votes
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise

MOST_STEPS = 10  # of smo, on one input


def both_signs(draw: Draw) -> list[int]:
    signs = [-1, +1, *draw.choices([-1, +1], k=draw.size - 1)]
    draw.shuffle(signs)
    return signs


def worst_pair_inputs(draw: Draw) -> Call:
    """Most weights are at a bound, but some weight may always rise, and some may fall."""
    C = draw.choice([1, 2, 0.5])
    bounds = [(0, C) if sign > 0 else (-C, 0) for sign in both_signs(draw)]
    lows, highs = [low for low, _ in bounds], [high for _, high in bounds]
    weights = lows
    while weights in (lows, highs):
        weights = [draw.choice([low, high, (low + high) / 2]) for low, high in bounds]
    return Call(worst_pair, draw.numbers(len(bounds)), weights, bounds)


def step_size_inputs(draw: Draw) -> Call:
    """The curvature of two rows that are nearly equal may round to 0, or to just below it."""
    gap = draw.choice([2, 1, 3, 0.5, 0.25, 1e-6])
    curvature = draw.choice([1, 2, 4, 10, 0.5, 0.25, 1e-5, 0, -1e-16])
    return Call(step_size, gap, curvature, room=draw.choice([1, 3, 0.5, 0.0625, 100, 1e15]))


def is_exact(solution: Solution) -> bool:
    """Whether the weights are fractions that floats hold without rounding."""
    return all(weight * 1024 % 1 == 0 for weight in solution.weights)


def smo_inputs(draw: Draw) -> Call:
    """Steps often leave ties, which rounding would decide. So we stop at the first that rounds."""
    signs, width = both_signs(draw), draw.width()
    rows = [tuple(draw.choices([-1, 0, 1, 2], k=width)) for _ in signs]
    C, tol = draw.choice([1, 2, 10, 0.5, 0.25]), draw.choice([0.001, 0.001, 0.001, 0.5, 1, 2])
    solutions = Call(smo, Call(kernel_rows, linear_kernel, rows), signs, C=C, tol=tol)
    exact = list(takewhile(is_exact, Call(islice, solutions, MOST_STEPS).run([])))
    return Call(list, Call(islice, solutions, len(exact) + 1))


def rbf_kernel_inputs(draw: Draw) -> Call:
    return Call(
        rbf_kernel, *draw.points(2, draw.width()), gamma=draw.choice([1, 2, 0.5, 0.1, 0.01])
    )


def count_votes_inputs(draw: Draw) -> Call:
    n_classes = draw.width() + 1
    return Call(count_votes, draw.numbers(comb(n_classes, 2)), n_classes)


EXERCISES = [
    Exercise(
        linear_kernel,
        tests="test_1_linear_kernel.py",
        hint="Multiply the two rows column by column and add up, or call dot.",
        inputs=lambda draw: Call(linear_kernel, *draw.points(2, draw.width())),
        mistakes=[("dot(u, v)", "abs(dot(u, v))")],
    ),
    Exercise(
        decision_value,
        tests="test_2_decision_value.py",
        hint="It is one more dot product, plus the intercept.",
        inputs=lambda draw: Call(decision_value, draw.numbers(), draw.numbers(), draw.number()),
        mistakes=[("intercept + dot(", "dot(")],
    ),
    Exercise(
        hinge_loss,
        tests="test_3_hinge_loss.py",
        hint="The shortfall is 1 - sign * value, and max keeps it from going below 0.",
        inputs=lambda draw: Call(hinge_loss, draw.choice([-1, +1]), draw.number()),
        mistakes=[("1 - sign * value", "-sign * value"), ("1 - sign * value", "1 - value")],
        test_first=(
            "Work out the loss of a row of each sign: beyond the margin, inside it, and on the "
            "wrong side."
        ),
    ),
    Exercise(
        worst_pair,
        tests="test_4_worst_pair.py",
        hint=(
            "A weight may rise if it is below its high bound, and fall if it is above its low "
            "one. List those positions. max and min with a key both return the first of equals."
        ),
        inputs=worst_pair_inputs,
        mistakes=[("max(may_rise,", "min(may_rise,")],
        test_first=(
            "Make three or four rows, with bounds of (0, 1) or (-1, 0). Put the weight of the row "
            "with the highest residual at its high bound, and find the pair by hand."
        ),
    ),
    Exercise(
        step_size,
        tests="test_5_step_size.py",
        hint=(
            "Divide the gap by the curvature, which max keeps above 0, and take the smaller of "
            "that and the room."
        ),
        inputs=step_size_inputs,
        mistakes=[("LEAST_CURVATURE), room)", "LEAST_CURVATURE), 2 * room)")],
    ),
    Exercise(
        smo,
        tests="test_6_smo.py",
        hint=(
            "The bounds are (0, C) for the sign +1 and (-C, 0) for -1, and the residuals start "
            "as the signs. Loop: find the worst_pair, yield a Solution with a copy of the "
            "weights, and return if the gap is at most tol. Otherwise move step_size of weight "
            "from down to up, where the room is the most that keeps both within their bounds. "
            "Each row j's residual then falls by the step times K(up)[j] - K(down)[j]."
        ),
        inputs=smo_inputs,
        mistakes=[
            ("(residuals[up] + residuals[down]) / 2", "-(residuals[up] + residuals[down]) / 2")
        ],
        test_first=(
            "Work out the first step for two rows of one column, with the signs -1 and +1. K is "
            "kernel_rows(linear_kernel, rows), and list(smo(...)) gives the solutions."
        ),
    ),
    Exercise(
        rbf_kernel,
        tests="test_7_rbf_kernel.py",
        hint="dist(u, v) is the distance. Square it, multiply by -gamma, and call exp.",
        inputs=rbf_kernel_inputs,
        mistakes=[("dist(u, v) ** 2", "dist(u, v)")],
    ),
    Exercise(
        count_votes,
        tests="test_8_votes.py",
        hint="Zip combinations(range(n_classes), 2) with the values, and add 1 for each winner.",
        inputs=count_votes_inputs,
        mistakes=[("second if value > 0 else first", "first if value > 0 else second")],
    ),
]

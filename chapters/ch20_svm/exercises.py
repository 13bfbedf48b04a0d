"""The exercises of chapter 20, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch20_svm import (
    decision_value,
    hinge_loss,
    linear_kernel,
    rbf_kernel,
    smo,
    step_size,
    worst_pair,
)
from mlbook.algorithms.ch20_voting import count_votes
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        linear_kernel,
        tests="test_1_linear_kernel.py",
        hint="Multiply the two rows column by column and add up, or call dot.",
        inputs=NotImplemented,
        mistakes=[("dot(u, v)", "abs(dot(u, v))")],
    ),
    Exercise(
        decision_value,
        tests="test_2_decision_value.py",
        hint="It is one more dot product, plus the intercept.",
        inputs=NotImplemented,
        mistakes=[("intercept + dot(", "dot(")],
    ),
    Exercise(
        hinge_loss,
        tests="test_3_hinge_loss.py",
        hint="The shortfall is 1 - sign * value, and max keeps it from going below 0.",
        inputs=NotImplemented,
        mistakes=[("1 - sign * value", "-sign * value"), ("1 - sign * value", "1 - value")],
        test_first=(
            "Pin that the loss treats the two classes alike, each on its own side of the boundary."
        ),
    ),
    Exercise(
        worst_pair,
        tests="test_4_worst_pair.py",
        hint=(
            "A weight may rise if it is below its high bound, and fall if it is above its low "
            "one. List those positions. max and min with a key both return the first of equals."
        ),
        inputs=NotImplemented,
        mistakes=[("max(may_rise,", "min(may_rise,")],
    ),
    Exercise(
        step_size,
        tests="test_5_step_size.py",
        hint=(
            "Divide the gap by the curvature, which max keeps above 0, and take the smaller of "
            "that and the room."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[
            ("(residuals[up] + residuals[down]) / 2", "-(residuals[up] + residuals[down]) / 2")
        ],
    ),
    Exercise(
        rbf_kernel,
        tests="test_7_rbf_kernel.py",
        hint="dist(u, v) is the distance. Square it, multiply by -gamma, and call exp.",
        inputs=NotImplemented,
        mistakes=[("dist(u, v) ** 2", "dist(u, v)")],
    ),
    Exercise(
        count_votes,
        tests="test_8_votes.py",
        hint="Zip combinations(range(n_classes), 2) with the values, and add 1 for each winner.",
        inputs=NotImplemented,
        mistakes=[("second if value > 0 else first", "first if value > 0 else second")],
    ),
]

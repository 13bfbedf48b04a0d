"""The exercises of chapter 7, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch07_correlation import correlation, covariance
from mlbook.algorithms.ch07_linear_algebra import add_scaled, dot, solve
from mlbook.algorithms.ch07_regression import (
    least_squares,
    linear_regression,
    mean_absolute_error,
    predict,
    r2_score,
    root_mean_squared_error,
)
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        dot,
        tests="test_1_vectors.py",
        hint="Multiply the two vectors pair by pair, with zip or map, and add up the products.",
        inputs=NotImplemented,
        mistakes=[("map(mul, u, v)", "map(abs, map(mul, u, v))")],
    ),
    Exercise(
        add_scaled,
        tests="test_1_vectors.py",
        hint="One list comprehension over zip(u, v).",
        inputs=NotImplemented,
        mistakes=[("a + factor * b", "a + b")],
    ),
    Exercise(
        solve,
        tests="test_2_solve.py",
        hint=(
            "Copy each row with its right-hand side at the end. For each row i, use add_scaled "
            "to make entry i zero in every row below. Then go from the last row up: take off "
            "what the known unknowns add, and divide by the diagonal entry. Skip a row whose "
            "diagonal entry has shrunk to len(matrix) * NEGLIGIBLE of what it was."
        ),
        inputs=NotImplemented,
        mistakes=[("rows[i][-1] - dot(", "rows[i][-1] + dot(")],
    ),
    Exercise(
        mean_absolute_error,
        tests="test_3_errors.py",
        hint="Make a list of abs(a - p), then take its mean.",
        inputs=NotImplemented,
        mistakes=[
            ("abs(a - p)", "(a - p)"),
            (
                "mean([abs(a - p) for a, p in zip(actual, predicted, strict=True)])",
                "abs(mean(actual) - mean(predicted))",
            ),
        ],
        test_first="Pin that a prediction that is too high and one that is too low do not cancel out.",
    ),
    Exercise(
        root_mean_squared_error,
        tests="test_3_errors.py",
        hint="Square each miss, take the mean, and only then the root.",
        inputs=NotImplemented,
        mistakes=[("sqrt(", "(")],
    ),
    Exercise(
        r2_score,
        tests="test_3_errors.py",
        hint=(
            "Work out two mean squared errors: that of the predictions, and that of always "
            "guessing mean(actual)."
        ),
        inputs=NotImplemented,
        mistakes=[("[mean(actual)]", "[0]")],
    ),
    Exercise(
        least_squares,
        tests="test_4_normal_equations.py",
        hint="gram(columns) is X'X, and times(columns, t) is X't. Give both to solve.",
        inputs=NotImplemented,
        mistakes=[("times(columns, t)", "[dot(column, column) for column in columns]")],
    ),
    Exercise(
        linear_regression,
        tests="test_4_normal_equations.py",
        hint=(
            "Call method with the centred columns and the centred labels. The intercept is the "
            "mean label, less the dot product of the coefficients with the columns' means."
        ),
        inputs=NotImplemented,
        mistakes=[("mean(t) - dot(", "mean(t) + dot(")],
    ),
    Exercise(
        predict,
        tests="test_5_predict.py",
        hint=(
            "Start with the intercept once for each row, len(columns[0]) in all. Then add each "
            "column times its coefficient."
        ),
        inputs=NotImplemented,
        mistakes=[("[intercept]", "[0]")],
    ),
    Exercise(
        covariance,
        tests="test_6_correlation.py",
        hint=(
            "Find both means first. For each pair in zip(xs, ys), multiply the two distances "
            "from the means, and take the mean of those products."
        ),
        inputs=NotImplemented,
        mistakes=[("(x - x_centre) * (y - y_centre)", "x * y")],
    ),
    Exercise(
        correlation,
        tests="test_6_correlation.py",
        hint=(
            "Divide the covariance by both standard deviations. Each is the root of a column's "
            "covariance with itself."
        ),
        inputs=NotImplemented,
        mistakes=[("sqrt(", "(")],
    ),
]

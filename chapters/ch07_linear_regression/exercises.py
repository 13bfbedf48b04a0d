"""The exercises of chapter 7, in the order to write them, with their random inputs."""

from collections.abc import Sequence

from mlbook.algorithms.ch07_correlation import correlation, covariance
from mlbook.algorithms.ch07_linear_algebra import Vector, add_scaled, dot, gram, solve, times
from mlbook.algorithms.ch07_regression import (
    least_squares,
    linear_regression,
    mean_absolute_error,
    predict,
    r2_score,
    root_mean_squared_error,
)
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise


def first_row_products(columns: Sequence[Vector], t: Vector) -> list[float]:
    """Another method. It fits badly, but shows whether the columns and labels were centred."""
    return [column[0] * t[0] for column in columns]


def vector(draw: Draw) -> Vector:
    return draw.list_or_tuple(draw.numbers())


def varied(draw: Draw) -> Vector:
    """Two numbers or more, which are not all equal."""
    numbers = draw.numbers()
    numbers.insert(draw.randint(0, draw.size), draw.choice(numbers) + draw.positive())
    return draw.list_or_tuple(numbers)


def small_columns(draw: Draw, rows: int) -> list[list[float]]:
    """Numbers of a like size, so that rounding stays small. A column may be a mix of two others."""
    columns: list[list[float]] = []
    for _ in range(draw.width()):
        if columns and draw.random() < 0.25:
            first, second = draw.choices(columns, k=2)
            columns.append(add_scaled(first, draw.choice([-1, 1, 2]), second))
        else:
            columns.append([draw.choice([-2, -1, 0, 0.5, 1, 2, 3]) for _ in range(rows)])
    return columns


def solve_inputs(draw: Draw) -> Call:
    columns = small_columns(draw, draw.size)
    return Call(solve, gram(columns), times(columns, draw.numbers()))


def least_squares_inputs(draw: Draw) -> Call:
    """A last row centres each column, by making it add up to 0."""
    columns = [[*column, -sum(column)] for column in small_columns(draw, draw.size)]
    t = draw.numbers()
    return Call(least_squares, columns, [*t, -sum(t)])


def linear_regression_inputs(draw: Draw) -> Call:
    rows = draw.size + 1
    columns = [draw.list_or_tuple(column) for column in small_columns(draw, rows)]
    method = draw.choice([least_squares, least_squares, first_row_products])
    return Call(linear_regression, columns, draw.numbers(rows), method)


def predict_inputs(draw: Draw) -> Call:
    w = draw.numbers(draw.width())
    return Call(predict, draw.number(), w, [vector(draw) for _ in w])


EXERCISES = [
    Exercise(
        dot,
        tests="test_1_vectors.py",
        hint="Multiply the two vectors pair by pair, with zip or map, and add up the products.",
        inputs=lambda draw: Call(dot, vector(draw), vector(draw)),
        mistakes=[("map(mul, u, v)", "map(abs, map(mul, u, v))")],
    ),
    Exercise(
        add_scaled,
        tests="test_1_vectors.py",
        hint="One list comprehension over zip(u, v).",
        inputs=lambda draw: Call(add_scaled, vector(draw), draw.number(), vector(draw)),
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
        inputs=solve_inputs,
        mistakes=[("rows[i][-1] - dot(", "rows[i][-1] + dot(")],
    ),
    Exercise(
        mean_absolute_error,
        tests="test_3_errors.py",
        hint="Make a list of abs(a - p), then take its mean.",
        inputs=lambda draw: Call(mean_absolute_error, vector(draw), vector(draw)),
        mistakes=[
            ("abs(a - p)", "(a - p)"),
            (
                "mean([abs(a - p) for a, p in zip(actual, predicted, strict=True)])",
                "abs(mean(actual) - mean(predicted))",
            ),
        ],
        test_first=(
            "Work out by hand the MAE of a few predictions, of which one is too high and one is "
            "too low."
        ),
    ),
    Exercise(
        root_mean_squared_error,
        tests="test_3_errors.py",
        hint="Square each miss, take the mean, and only then the root.",
        inputs=lambda draw: Call(root_mean_squared_error, vector(draw), vector(draw)),
        mistakes=[("sqrt(", "(")],
    ),
    Exercise(
        r2_score,
        tests="test_3_errors.py",
        hint=(
            "Work out two mean squared errors: that of the predictions, and that of always "
            "guessing mean(actual)."
        ),
        inputs=lambda draw: Call(r2_score, varied(draw), draw.numbers(draw.size + 1)),
        mistakes=[("[mean(actual)]", "[0]")],
        test_first=(
            "For three actual values and their predictions, work out by hand the MSE, the MSE of "
            "always guessing the mean, and then R²."
        ),
    ),
    Exercise(
        least_squares,
        tests="test_4_normal_equations.py",
        hint="gram(columns) is X'X, and times(columns, t) is X't. Give both to solve.",
        inputs=least_squares_inputs,
        mistakes=[("times(columns, t)", "[dot(column, column) for column in columns]")],
        may_ignore=["gram"],
    ),
    Exercise(
        linear_regression,
        tests="test_4_normal_equations.py",
        hint=(
            "Call method with each column centred, and with centred(t). The intercept is the "
            "mean label, less the dot product of the coefficients with the columns' means."
        ),
        inputs=linear_regression_inputs,
        mistakes=[("mean(t) - dot(", "mean(t) + dot(")],
        test_first=(
            "Choose an intercept and two coefficients, and work out the labels of four rows from "
            "them. Test that linear_regression([first_column, second_column], labels, "
            "least_squares) finds them again."
        ),
    ),
    Exercise(
        predict,
        tests="test_5_predict.py",
        hint=(
            "Start with the intercept once for each row, len(columns[0]) in all. Then add each "
            "column times its coefficient."
        ),
        inputs=predict_inputs,
        mistakes=[("[intercept]", "[0]")],
    ),
    Exercise(
        covariance,
        tests="test_6_correlation.py",
        hint=(
            "Find both means first. For each pair in zip(xs, ys), multiply the two distances "
            "from the means, and take the mean of those products."
        ),
        inputs=lambda draw: Call(covariance, vector(draw), vector(draw)),
        mistakes=[("(x - x_centre) * (y - y_centre)", "x * y")],
    ),
    Exercise(
        correlation,
        tests="test_6_correlation.py",
        hint=(
            "Divide the covariance by both standard deviations. Each is the root of a column's "
            "covariance with itself."
        ),
        inputs=lambda draw: Call(correlation, varied(draw), varied(draw)),
        mistakes=[("sqrt(", "(")],
    ),
]

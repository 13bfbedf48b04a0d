"""The exercises of chapter 12, in the order to write them, with their random inputs."""

from functools import partial
from operator import getitem

from mlbook.algorithms.ch12_lasso import soft_threshold, sweep
from mlbook.algorithms.ch12_ridge import add_to_diagonal, choose, ridge
from mlbook.algorithms.ch12_wide import gram_schmidt
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise


def centred_column(draw: Draw) -> list[float]:
    """A column whose last number brings its sum to 0."""
    numbers = draw.numbers()
    return [*numbers, -sum(numbers)]


def add_to_diagonal_inputs(draw: Draw) -> Call:
    size = draw.width()
    return Call(add_to_diagonal, draw.matrix(size, size), draw.zero_or_positive())


def ridge_inputs(draw: Draw) -> Call:
    """If one column is a mix of the others, only an alpha above 0 leaves a single answer."""
    columns = [centred_column(draw) for _ in range(draw.width())]
    are_independent = len(list(gram_schmidt(columns))) == len(columns)
    alpha = draw.zero_or_positive() if are_independent else draw.positive()
    return Call(ridge, columns, centred_column(draw), alpha)


def sweep_inputs(draw: Draw) -> Call:
    columns = [centred_column(draw) for _ in range(draw.width())]
    if draw.random() < 0.15:
        columns.insert(draw.randrange(len(columns)), [0] * len(columns[0]))
    return Call(
        sweep, columns, centred_column(draw), draw.zero_or_positive(), draw.numbers(len(columns))
    )


def choose_inputs(draw: Draw) -> Call:
    """The values are a list or, as in `choose_setting`, a dict's keys."""
    scores = {abs(value): draw.number() / 4 for value in draw.numbers()}
    values = list(scores) if draw.random() < 0.7 else scores
    return Call(choose, values, Call(partial, getitem, scores), draw.choice([0, 1]))


EXERCISES = [
    Exercise(
        add_to_diagonal,
        tests="test_1_ridge.py",
        hint=(
            "Row j has its diagonal entry at position j. Build each new row from the entries "
            "before it, that entry plus alpha, and the entries after it."
        ),
        inputs=add_to_diagonal_inputs,
        mistakes=[("row[j] + alpha", "row[j] * (1 + alpha)")],
    ),
    Exercise(
        ridge,
        tests="test_1_ridge.py",
        hint=(
            "It is chapter 7's least_squares, with gram(columns) passed through add_to_diagonal "
            "on its way to solve."
        ),
        inputs=ridge_inputs,
        mistakes=[("gram(columns), alpha)", "gram(columns), 2 * alpha)")],
        test_first=(
            "With one centred column, such as [-1, 0, 1], the coefficient is dot(column, t) / "
            "(dot(column, column) + alpha). Work it out by hand for an alpha above 0."
        ),
        may_ignore=["gram"],
    ),
    Exercise(
        soft_threshold,
        tests="test_2_soft_threshold.py",
        hint="There are three cases: above amount, below -amount, and between them.",
        inputs=lambda draw: Call(soft_threshold, draw.number(), draw.zero_or_positive()),
        mistakes=[
            ("return value - amount", "return value"),
            ("return value + amount", "return value - amount"),
        ],
        test_first=(
            "Work out what becomes of a value far above zero, one far below it, and one close to "
            "it."
        ),
    ),
    Exercise(
        sweep,
        tests="test_3_lasso.py",
        hint=(
            "Start from residuals_of(columns, t, w). For each column, use add_scaled to put its "
            "old part back into the residuals, work out its new coefficient, and take its new "
            "part off again."
        ),
        inputs=sweep_inputs,
        mistakes=[("dot(column, left), alpha)", "dot(column, left), alpha / 2)")],
        test_first=(
            "Take two short columns, such as [[1, 0], [1, 1]], and w = [0, 0]. Work out the first "
            "coefficient by hand, and then the second from the residuals that the first leaves."
        ),
    ),
    Exercise(
        choose,
        tests="test_4_choose_alpha.py",
        hint=(
            "Make a dict of each value's score. min, with abs(score - perfect) as its key, "
            "keeps the earlier of a tie. Return Choice(best, scores)."
        ),
        inputs=choose_inputs,
        mistakes=[("min(scores", "max(scores")],
    ),
]

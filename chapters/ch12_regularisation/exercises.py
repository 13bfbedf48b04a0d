"""The exercises of chapter 12, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch12_lasso import soft_threshold, sweep
from mlbook.algorithms.ch12_ridge import add_to_diagonal, choose, ridge
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        add_to_diagonal,
        tests="test_1_ridge.py",
        hint=(
            "Row j has its diagonal entry at position j. Build each new row from the entries "
            "before it, that entry plus alpha, and the entries after it."
        ),
        inputs=NotImplemented,
        mistakes=[("row[j] + alpha", "row[j] * (1 + alpha)")],
    ),
    Exercise(
        ridge,
        tests="test_1_ridge.py",
        hint=(
            "It is chapter 7's least_squares, with gram(columns) passed through add_to_diagonal "
            "on its way to solve."
        ),
        inputs=NotImplemented,
        mistakes=[("gram(columns), alpha)", "gram(columns), 2 * alpha)")],
    ),
    Exercise(
        soft_threshold,
        tests="test_2_soft_threshold.py",
        hint="There are three cases: above amount, below -amount, and between them.",
        inputs=NotImplemented,
        mistakes=[
            ("return value - amount", "return value"),
            ("return value + amount", "return value - amount"),
        ],
        test_first="Pin what happens to a value that lies far below zero.",
    ),
    Exercise(
        sweep,
        tests="test_3_lasso.py",
        hint=(
            "Start from residuals_of(columns, t, w). For each column, use add_scaled to put its "
            "old part back into the residuals, work out its new coefficient, and take its new "
            "part off again."
        ),
        inputs=NotImplemented,
        mistakes=[("dot(column, left), alpha)", "dot(column, left), alpha / 2)")],
    ),
    Exercise(
        choose,
        tests="test_4_choose_alpha.py",
        hint=(
            "Make a dict of each value's score. min, with abs(score - perfect) as its key, "
            "keeps the earlier of a tie. Return Choice(best, scores)."
        ),
        inputs=NotImplemented,
        mistakes=[("min(scores", "max(scores")],
    ),
]

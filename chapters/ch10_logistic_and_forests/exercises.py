"""The exercises of chapter 10, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch10_forest import bootstrap, grow_forest, importances, vote
from mlbook.algorithms.ch10_logistic import cross_entropy, errors, gradient_descent, softmax
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        softmax,
        tests="test_1_softmax.py",
        hint=(
            "Make the list of exp(score - max(scores)), then divide each by their sum. Taking "
            "off the top score changes no share, and stops exp overflowing."
        ),
        inputs=NotImplemented,
        mistakes=[("exp(score - top)", "2 ** (score - top)")],
        test_first=(
            "Pin the probabilities of scores that are not all equal, closely enough to tell e "
            "from any other base."
        ),
    ),
    Exercise(
        cross_entropy,
        tests="test_2_cross_entropy.py",
        hint=(
            "zip the three lists, and add up share * -log(row[own]). `row[own] or 1e-300` deals "
            "with a zero."
        ),
        inputs=NotImplemented,
        mistakes=[("-log(row[own] or 1e-300)", "(1 - row[own])")],
    ),
    Exercise(
        errors,
        tests="test_3_gradient.py",
        hint=(
            "zip the three lists. In each row, row[k] is the probability of class k, and the "
            "target is whether the row's own class is k."
        ),
        inputs=NotImplemented,
        mistakes=[("(own == k)", "(own != k)")],
    ),
    Exercise(
        gradient_descent,
        tests="test_4_descent.py",
        hint=(
            "In a `while True` loop: call loss, yield the Position that it returns, then make "
            "the new weights from its gradient with add_scaled."
        ),
        inputs=NotImplemented,
        mistakes=[("-learning_rate", "learning_rate")],
    ),
    Exercise(
        bootstrap,
        tests="test_5_bootstrap.py",
        hint="One list comprehension, with a call of rng.choice(items) for each item.",
        inputs=NotImplemented,
        mistakes=[("[rng.choice(items) for _ in items]", "rng.sample(items, len(items))")],
    ),
    Exercise(
        grow_forest,
        tests="test_6_forest.py",
        hint=(
            "For each tree: draw the bag, draw the columns from list(examples[0].row) and put "
            "them back in that order, and grow a tree on with_only(bag, columns) with "
            "best_split and majority_leaf."
        ),
        inputs=NotImplemented,
        mistakes=[("with_only(bag, columns)", "with_only(examples, columns)")],
    ),
    Exercise(
        vote,
        tests="test_7_vote.py",
        hint="Walk the row down each tree, and take the most_frequent of the leaves' values.",
        inputs=NotImplemented,
        mistakes=[("most_frequent(", "min(")],
    ),
    Exercise(
        importances,
        tests="test_8_importances.py",
        hint=(
            "Start every column at 0. For each Node in parts(tree), add split.gain to "
            "split.column. Then divide by the sum of all, unless that is 0."
        ),
        inputs=NotImplemented,
        mistakes=[("+= part.split.gain", "+= 1")],
    ),
]

"""The exercises of chapter 10, in the order to write them, with their random inputs."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, pairwise

from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.algorithms.ch07_linear_algebra import Vector
from mlbook.algorithms.ch10_forest import bootstrap, grow_forest, importances, vote
from mlbook.algorithms.ch10_logistic import (
    Position,
    cross_entropy,
    errors,
    gradient_descent,
    softmax,
)
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise


def bowl(bottom: Vector, weights: Vector) -> Position:
    """A loss: the squared distance of the weights from the bottom."""
    offsets = [weight - lowest for weight, lowest in zip(weights, bottom, strict=True)]
    return Position(weights, sum(x * x for x in offsets), [2 * x for x in offsets])


def parts_of_one(draw: Draw, n: int) -> list[float]:
    """n numbers that add up to 1. Some may be 0."""
    cuts = sorted(draw.randint(0, 16) for _ in range(n - 1))
    return [(high - low) / 16 for low, high in pairwise([0, *cuts, 16])]


def predictions(draw: Draw, classes: int) -> tuple[list[Vector], list[int], list[float]]:
    """Each row's probabilities, its own class, and its share."""
    p = [draw.list_or_tuple(parts_of_one(draw, classes)) for _ in range(draw.size)]
    return p, [draw.randrange(classes) for _ in p], parts_of_one(draw, draw.size)


def trees(draw: Draw, columns: Sequence[str]) -> list[Node | Leaf]:
    return [draw.tree(columns, leaves=draw.randint(1, min(draw.size, 5))) for _ in range(draw.size)]


def softmax_inputs(draw: Draw) -> Call:
    """Some of the lists lie far from 0, where `exp` overflows or comes to nothing."""
    offset = draw.choice([0, 0, 0, 1000, -1000])
    return Call(softmax, draw.list_or_tuple([offset + score for score in draw.numbers()]))


def errors_inputs(draw: Draw) -> Call:
    classes = draw.randint(2, 4)
    return Call(errors, *predictions(draw, classes), k=draw.randrange(classes))


def gradient_descent_inputs(draw: Draw) -> Call:
    width, rate = draw.width(), draw.choice([0.125, 0.25, 0.5, 1, 1.5])
    loss = Call(partial, bowl, draw.numbers(width))
    if draw.size == 20:  # the path has no end
        return Call(islice, Call(gradient_descent, loss, draw.numbers(width), 0.25), 10_000, 10_001)
    return Call(islice, Call(gradient_descent, loss, draw.numbers(width), rate), draw.size + 1)


def bootstrap_inputs(draw: Draw) -> Call:
    items = draw.choice([Call(range, draw.size), draw.numbers(), draw.labels()])
    return Call(bootstrap, items, draw.generator())


def grow_forest_inputs(draw: Draw) -> Call:
    examples = draw.examples()
    n_trees, n_columns = draw.randint(1, 3), draw.randint(1, len(examples[0].row))
    settings = draw.maybe(max_depth=[0, 1, 2])
    return Call(grow_forest, examples, n_trees, n_columns, draw.generator(), **settings)


def vote_inputs(draw: Draw) -> Call:
    columns = draw.names()
    return Call(vote, trees(draw, columns), draw.row(columns))


def importances_inputs(draw: Draw) -> Call:
    """Chapter 17 passes a dict, whose keys are the columns."""
    names = draw.names()
    columns = draw.choice([names, tuple(names), dict.fromkeys(names, "number")])
    return Call(importances, trees(draw, names)[:3], columns)


EXERCISES = [
    Exercise(
        softmax,
        tests="test_1_softmax.py",
        hint=(
            "Make the list of exp(score - max(scores)), then divide each by their sum. Taking "
            "off the top score changes no share, and stops exp overflowing."
        ),
        inputs=softmax_inputs,
        mistakes=[("exp(score - top)", "2 ** (score - top)")],
        test_first=(
            "Work out the probabilities of scores that are not all equal. Scores such as 0 and "
            "log(3) are easy to do by hand."
        ),
    ),
    Exercise(
        cross_entropy,
        tests="test_2_cross_entropy.py",
        hint=(
            "zip the three lists, and add up share * -log(row[own]). `row[own] or 1e-300` deals "
            "with a zero."
        ),
        inputs=lambda draw: Call(cross_entropy, *predictions(draw, draw.randint(2, 4))),
        mistakes=[("-log(row[own] or 1e-300)", "(1 - row[own])")],
    ),
    Exercise(
        errors,
        tests="test_3_gradient.py",
        hint=(
            "zip the three lists. In each row, row[k] is the probability of class k, and the "
            "target is whether the row's own class is k."
        ),
        inputs=errors_inputs,
        mistakes=[("(own == k)", "(own != k)")],
    ),
    Exercise(
        gradient_descent,
        tests="test_4_descent.py",
        hint=(
            "In a `while True` loop: call loss, yield the Position that it returns, then make "
            "the new weights from its gradient with add_scaled."
        ),
        inputs=gradient_descent_inputs,
        mistakes=[("-learning_rate", "learning_rate")],
        test_first=(
            "Write a loss that returns Position(w, w[0] ** 2, [2 * w[0]]), and work out two steps "
            "from [8] by hand. The path has no end, so take its positions with next()."
        ),
    ),
    Exercise(
        bootstrap,
        tests="test_5_bootstrap.py",
        hint="One list comprehension, with a call of rng.choice(items) for each item.",
        inputs=bootstrap_inputs,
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
        inputs=grow_forest_inputs,
        mistakes=[("with_only(bag, columns)", "with_only(examples, columns)")],
    ),
    Exercise(
        vote,
        tests="test_7_vote.py",
        hint="Walk the row down each tree, and take the most_frequent of the leaves' values.",
        inputs=vote_inputs,
        mistakes=[("most_frequent(", "min(")],
        test_first=(
            "Make three trees that disagree, such as Leaf('a', 1) and Node(Split('age', 9), "
            "Leaf('a', 1), Leaf('b', 1)). Work out their vote on a row such as {'age': 30}."
        ),
    ),
    Exercise(
        importances,
        tests="test_8_importances.py",
        hint=(
            "Start every column at 0. For each Node in parts(tree), add split.gain to "
            "split.column. Then divide by the sum of all, unless that is 0."
        ),
        inputs=importances_inputs,
        mistakes=[("+= part.split.gain", "+= 1")],
    ),
]

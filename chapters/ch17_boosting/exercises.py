"""The exercises of chapter 17, in the order to write them, with their random inputs."""

from collections.abc import Sequence
from typing import Any

from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.algorithms.ch17_boosting import (
    Column,
    LogLoss,
    Loss,
    MakeLeaf,
    Positions,
    Tree,
    add_tree,
    boost,
    hessians_of,
    log_odds,
    newton_step,
    residuals_of,
)
from mlbook.algorithms.ch17_class_losses import SoftmaxLoss, WeightedLogLoss
from mlbook.algorithms.ch17_splits import CategorySplit, NumberSplit
from mlbook.algorithms.ch17_using import Cells, averages_at, best_count
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise

JOBS = ["clerk", "judge", "maid"]


def boosted_tree(draw: Draw, leaves: int) -> Tree:
    """A tree like the library's, which asks about "age", "fare" and the category "job"."""
    if leaves == 1:
        return Leaf(draw.number(), draw.randint(1, 5))
    by_number = NumberSplit(draw.choice(["age", "fare"]), draw.number(), draw.random() < 0.5)
    by_category = CategorySplit("job", (draw.choice(JOBS),))
    split: Any = by_number if draw.random() < 0.7 else by_category
    on_left = draw.randint(1, leaves - 1)
    return Node(split, boosted_tree(draw, on_left), boosted_tree(draw, leaves - on_left))


def grow_leaf(rows: Any, bag: Positions, residuals: Column, make_leaf: MakeLeaf) -> Tree:
    """Another `grow_tree`, which asks no question."""
    return make_leaf(bag)


def squared_totals(table: Cells) -> list[float]:
    """A `predict` in which each column's effect depends on the others."""
    return [sum(row) ** 2 for row in zip(*table.values(), strict=True)]


def probability(draw: Draw) -> float:
    """A number between 0 and 1, which is sometimes very near to either."""
    if draw.random() < 0.15:
        return draw.choice([0.001, 0.999, 1e-7, 1e-16])
    return draw.randint(1, 31) / 32


def hessians_of_inputs(draw: Draw) -> Call:
    probabilities = [draw.randint(0, 16) / 16 for _ in range(draw.size - 1)]
    return Call(hessians_of, [*probabilities, probability(draw)])


def newton_step_inputs(draw: Draw) -> Call:
    """A model that is nearly sure has tiny residuals, and Hessians around the least that counts."""
    unit = draw.choice([1, 1, 1, 2**-40])
    residuals = [unit * residual for residual in draw.numbers()]
    hessians = [unit * draw.choice([0, 0.0625, 0.25, 0.25, 1]) for _ in residuals]
    return Call(newton_step, residuals, hessians, **draw.maybe(longest=[0.5, 3, 100]))


def add_tree_inputs(draw: Draw) -> Call:
    rows = []
    for _ in range(draw.size):
        age, fare, job = draw.with_blanks([*draw.numbers(2), draw.choice(JOBS)])
        rows.append({"age": age, "fare": fare, "job": job})
    return Call(add_tree, draw.numbers(), boosted_tree(draw, min(draw.size, 6)), rows)


def targets_and_loss(draw: Draw, n_rows: int) -> tuple[Sequence[Column], Call]:
    """A number, two classes or three. Every class has a row."""
    if draw.random() < 0.4:
        return [draw.numbers(n_rows)], Call(Loss)
    n_classes = draw.randint(2, min(n_rows, 3))
    labels = [*range(n_classes), *draw.choices(range(n_classes), k=n_rows - n_classes)]
    targets = [[int(label == one) for label in labels] for one in range(n_classes)]
    if n_classes > 2:
        return targets, Call(SoftmaxLoss, draw.weights(n_rows), n_classes)
    return targets[1:], draw.choice([Call(LogLoss), Call(WeightedLogLoss, draw.weights(n_rows))])


def boost_inputs(draw: Draw) -> Call:
    """The library gives its bags as a generator, which can be read only once."""
    columns, n_rows = draw.names(), min(draw.size + 1, 8)
    rows = [draw.row(columns) for _ in range(n_rows)]
    targets, loss = targets_and_loss(draw, n_rows)
    sizes = [draw.randint(n_rows // 2, n_rows) for _ in range(min(draw.size, 3))]
    bags = [sorted(draw.sample(range(n_rows), size)) for size in sizes]
    given, rate = draw.choice([bags, Call(iter, bags)]), draw.choice([0.1, 0.25, 0.5])
    settings = {"grow_tree": grow_leaf} if draw.random() < 0.2 else {}
    return Call(boost, rows, targets, loss, given, rate, **settings)


def best_count_inputs(draw: Draw) -> Call:
    """Some losses tie, and some only nearly do."""
    losses = draw.choices([0, 0.25, 0.25, 0.25001, 0.25001, 0.5, 0.75, 2], k=draw.size)
    return Call(best_count, tuple(losses))


def averages_at_inputs(draw: Draw) -> Call:
    """`partial_dependence` gives its values as a generator, and its columns as tuples."""
    table = {name: tuple(draw.numbers()) for name in draw.names()}
    values = draw.numbers(draw.width())
    given = draw.choice([values, Call(iter, values)])
    return Call(averages_at, given, draw.choice(list(table)), table, squared_totals)


EXERCISES = [
    Exercise(
        residuals_of,
        tests="test_1_residuals.py",
        hint="Zip the targets with the predictions, and subtract in a list comprehension.",
        inputs=lambda draw: Call(residuals_of, draw.numbers(), draw.numbers()),
        mistakes=[("sub, targets, predictions", "sub, predictions, targets")],
    ),
    Exercise(
        log_odds,
        tests="test_2_two_classes.py",
        hint="It is the formula as written, with math's log.",
        inputs=lambda draw: Call(log_odds, probability(draw)),
        mistakes=[("return log(p / (1 - p))", "return log(p)")],
    ),
    Exercise(
        hessians_of,
        tests="test_2_two_classes.py",
        hint="One list comprehension, with the formula for each p.",
        inputs=hessians_of_inputs,
        mistakes=[("p * (1.0 - p)", "p * p")],
    ),
    Exercise(
        newton_step,
        tests="test_3_newton_step.py",
        hint=(
            "Divide by the larger of the summed Hessians and 1e-12. Then hold the result "
            "between -longest and longest with max and min."
        ),
        inputs=newton_step_inputs,
        mistakes=[
            ("fsum(hessians)", "len(hessians)"),
            ("fsum(hessians)", "len(hessians) * hessians[0]"),
        ],
        test_first="Work out by hand the step of a leaf whose rows have different Hessians.",
    ),
    Exercise(
        add_tree,
        tests="test_4_add_tree.py",
        hint=(
            "Zip the scores with the rows. Chapter 3's walk(tree, row) gives a row's leaf, "
            "which has a value."
        ),
        inputs=add_tree_inputs,
        mistakes=[("score + walk(", "walk(")],
    ),
    Exercise(
        boost,
        tests="test_5_boost.py",
        hint=(
            "Each column of targets has a column of scores, which all begin as loss.start(that "
            "column). Call loss.predict(scores) before the loop. For each bag and each column, "
            "get loss.residuals(its targets, its predictions), and call grow_tree(rows, bag, "
            "residuals, make_leaf), where make_leaf(members) gives Leaf(value, len(members)). "
            "Then add_tree to each column of scores, predict again, and record (trees, "
            "loss.mean_loss(targets, predictions))."
        ),
        inputs=boost_inputs,
        mistakes=[("Leaf(learning_rate * loss.step(", "Leaf(loss.step(")],
        test_first=(
            "Call boost([{'a': 0}, {'a': 1}], [[10, 20]], Loss(), [[0, 1]] * 2, 0.5). Each row "
            "gets a leaf of its own. Work out by hand the loss after each of the two rounds."
        ),
        may_ignore=["add_tree"],
    ),
    Exercise(
        best_count,
        tests="test_6_best_count.py",
        hint=(
            "Find the position of the first lowest loss. Position 0 is the loss after one round."
        ),
        inputs=best_count_inputs,
        mistakes=[(") + 1", ")")],
    ),
    Exercise(
        averages_at,
        tests="test_7_partial_dependence.py",
        hint=(
            "For each value, make a new dict like the table, with the value repeated all down "
            "the column. Predict from that, and take the mean."
        ),
        inputs=averages_at_inputs,
        mistakes=[("[mean(predict(", "[max(predict(")],
        test_first=(
            "Write a small predict that multiplies a table's two columns, row by row. Work out by "
            "hand its mean when every row has the same value in one of them."
        ),
    ),
]

"""The exercises of chapter 17, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch17_boosting import (
    add_tree,
    boost,
    hessians_of,
    log_odds,
    newton_step,
    residuals_of,
)
from mlbook.algorithms.ch17_using import averages_at, best_count
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        residuals_of,
        tests="test_1_residuals.py",
        hint="Zip the targets with the predictions, and subtract in a list comprehension.",
        inputs=NotImplemented,
        mistakes=[("sub, targets, predictions", "sub, predictions, targets")],
    ),
    Exercise(
        log_odds,
        tests="test_2_two_classes.py",
        hint="It is the formula as written, with math's log.",
        inputs=NotImplemented,
        mistakes=[("return log(p / (1 - p))", "return log(p)")],
    ),
    Exercise(
        hessians_of,
        tests="test_2_two_classes.py",
        hint="One list comprehension, with the formula for each p.",
        inputs=NotImplemented,
        mistakes=[("p * (1.0 - p)", "p * p")],
    ),
    Exercise(
        newton_step,
        tests="test_3_newton_step.py",
        hint=(
            "Divide by the larger of the summed Hessians and 1e-12. Then hold the result "
            "between -longest and longest with max and min."
        ),
        inputs=NotImplemented,
        mistakes=[
            ("fsum(hessians)", "len(hessians)"),
            ("fsum(hessians)", "len(hessians) * hessians[0]"),
        ],
        test_first="Pin the step of a leaf whose rows have different Hessians, worked out by hand.",
    ),
    Exercise(
        add_tree,
        tests="test_4_add_tree.py",
        hint=(
            "Zip the scores with the rows. Chapter 3's walk(tree, row) gives a row's leaf, "
            "which has a value."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("Leaf(learning_rate * loss.step(", "Leaf(loss.step(")],
    ),
    Exercise(
        best_count,
        tests="test_6_best_count.py",
        hint=(
            "Find the position of the first lowest loss. Position 0 is the loss after one round."
        ),
        inputs=NotImplemented,
        mistakes=[(") + 1", ")")],
    ),
    Exercise(
        averages_at,
        tests="test_7_partial_dependence.py",
        hint=(
            "For each value, make a new dict like the table, with the value repeated all down "
            "the column. Predict from that, and take the mean."
        ),
        inputs=NotImplemented,
        mistakes=[("[mean(predict(", "[max(predict(")],
    ),
]

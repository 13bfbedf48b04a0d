"""The exercises of chapter 1, in the order to write them, with their random inputs."""

from collections.abc import Sequence
from typing import Any

from mlbook.algorithms.ch01_rules import (
    accuracy,
    apply_rule,
    count_correct,
    learn_rule,
    most_frequent,
    one_rule,
)
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise


def column(draw: Draw) -> Sequence[Any]:
    return draw.list_or_tuple(draw.labels() if draw.random() < 0.7 else draw.numbers())


def actual_and_predicted(draw: Draw) -> tuple[Sequence[Any], Sequence[Any]]:
    """Labels, and predictions of which half or more are usually right."""
    labels = draw.labels(2 * draw.size) if draw.random() < 0.7 else draw.numbers(2 * draw.size)
    actual, guesses = labels[: draw.size], labels[draw.size :]
    predicted = [draw.choice(pair) for pair in zip(actual, guesses, strict=True)]
    return draw.list_or_tuple(actual), draw.list_or_tuple(predicted)


def apply_rule_inputs(draw: Draw) -> Call:
    """The rule knows only some of the values."""
    values = column(draw)
    otherwise, *labels = draw.labels(draw.size + 1)
    pairs = zip(values, labels, strict=True)
    rule = {value: label for value, label in pairs if draw.random() < 0.6}
    return Call(apply_rule, rule, values, draw.choice([otherwise, otherwise, None]))


def one_rule_inputs(draw: Draw) -> Call:
    columns = {name: column(draw) for name in draw.names()}
    return Call(one_rule, columns, draw.list_or_tuple(draw.labels()))


EXERCISES = [
    Exercise(
        count_correct,
        tests="test_1_count_correct.py",
        hint="zip(actual, predicted) gives the pairs. Count those whose two parts are equal.",
        inputs=lambda draw: Call(count_correct, *actual_and_predicted(draw)),
        mistakes=[("a == p", "a != p"), ("if a == p", "if a == p and a")],
        test_first=(
            "Write a few actual labels and a prediction for each, and count the right ones by "
            "hand. Every right prediction counts, whatever its label."
        ),
    ),
    Exercise(
        accuracy,
        tests="test_2_accuracy.py",
        hint="Divide count_correct by the number of rows.",
        inputs=lambda draw: Call(accuracy, *actual_and_predicted(draw)),
        mistakes=[("/ len(actual)", "/ (len(actual) - 1)")],
    ),
    Exercise(
        most_frequent,
        tests="test_3_baseline.py",
        hint=(
            "A collections.Counter keeps its keys in the order first seen, and max with a key "
            "returns the first of equals."
        ),
        inputs=lambda draw: Call(most_frequent, column(draw)),
        mistakes=[("max(counts,", "min(counts,")],
    ),
    Exercise(
        learn_rule,
        tests="test_4_learn_a_rule.py",
        hint=(
            "Collect a list of labels for each value in a dict, then take most_frequent of each "
            "list."
        ),
        inputs=lambda draw: Call(learn_rule, column(draw), draw.labels()),
        mistakes=[("most_frequent(group)", "most_frequent(labels)")],
        test_first=(
            "Write a column of about five values, and a label for each row. Work out by hand the "
            "dict of each value's commonest label."
        ),
    ),
    Exercise(
        apply_rule,
        tests="test_5_apply_a_rule.py",
        hint=(
            "One list comprehension. A dict's get method takes the answer to give for an "
            "unknown key."
        ),
        inputs=apply_rule_inputs,
        mistakes=[("rule.get(value, otherwise)", "otherwise")],
    ),
    Exercise(
        one_rule,
        tests="test_6_best_rule.py",
        hint=(
            "Learn a rule from each column. Write a small function that gives the accuracy of "
            "one column's rule on that column, and give it to max as the key. Return the name "
            "and its rule."
        ),
        inputs=one_rule_inputs,
        mistakes=[("max(rules,", "min(rules,")],
        test_first=(
            "Make a dict of two columns, such as {'Deck': [...], 'Sex': [...]}, and labels that "
            "the second predicts better. Test the name and the rule that come back."
        ),
    ),
]

"""The exercises of chapter 1, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch01_rules import (
    accuracy,
    apply_rule,
    count_correct,
    learn_rule,
    most_frequent,
    one_rule,
)
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        count_correct,
        tests="test_1_count_correct.py",
        hint="zip(actual, predicted) gives the pairs. Count those whose two parts are equal.",
        inputs=NotImplemented,
        mistakes=[("a == p", "a != p"), ("if a == p", "if a == p and a")],
        test_first="Test that count_correct counts every right prediction, whatever its label.",
    ),
    Exercise(
        accuracy,
        tests="test_2_accuracy.py",
        hint="Divide count_correct by the number of rows.",
        inputs=NotImplemented,
        mistakes=[("/ len(actual)", "/ (len(actual) - 1)")],
    ),
    Exercise(
        most_frequent,
        tests="test_3_baseline.py",
        hint=(
            "A collections.Counter keeps its keys in the order first seen, and max with a key "
            "returns the first of equals."
        ),
        inputs=NotImplemented,
        mistakes=[("max(counts,", "min(counts,")],
    ),
    Exercise(
        learn_rule,
        tests="test_4_learn_a_rule.py",
        hint=(
            "Collect a list of labels for each value in a dict, then take most_frequent of each "
            "list."
        ),
        inputs=NotImplemented,
        mistakes=[("most_frequent(group)", "most_frequent(labels)")],
    ),
    Exercise(
        apply_rule,
        tests="test_5_apply_a_rule.py",
        hint=(
            "One list comprehension. A dict's get method takes the answer to give for an "
            "unknown key."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("max(rules,", "min(rules,")],
    ),
]

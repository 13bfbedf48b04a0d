"""The exercises of chapter 8, in the order to write them, with their random inputs."""

from typing import Any

from mlbook.algorithms.ch03_tree import weighted_gini
from mlbook.algorithms.ch08_preparing import (
    balanced_weights,
    categories_of,
    dummies,
    fill_by_group,
    group_medians,
    median,
)
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Formula


def groups(draw: Draw) -> list[Any]:
    """Each row's group, which is one value or, as in a pipeline, a tuple of them."""
    if draw.random() < 0.5:
        return draw.labels()
    return [(draw.choice([1, 2]), draw.choice(["female", None])) for _ in range(draw.size)]


def fill_by_group_inputs(draw: Draw) -> Call:
    cells, of_rows = draw.with_blanks(draw.numbers()), groups(draw)
    medians = {group: draw.number() for group in of_rows if draw.random() < 0.6}
    return Call(fill_by_group, draw.list_or_tuple(cells), of_rows, medians, draw.number())


def dummies_inputs(draw: Draw) -> Call:
    """Some of the cells have no column, and some of the categories have no row."""
    seen_in_training = draw.labels(2 * draw.size)
    categories = list(dict.fromkeys(seen_in_training[draw.size :]))
    return Call(dummies, draw.with_blanks(seen_in_training[: draw.size]), categories)


EXERCISES = [
    Exercise(
        median,
        tests="test_1_group_medians.py",
        hint=(
            "sorted(values) makes a new list, and leaves the caller's alone. With n values, the "
            "middle position is n // 2; if n is even, the one before it counts too."
        ),
        inputs=lambda draw: Call(median, draw.list_or_tuple(draw.numbers())),
        mistakes=[("sorted(values)", "list(values)")],
        test_first="Work out the median of a few numbers by hand. Which lists could trip it up?",
    ),
    Exercise(
        group_medians,
        tests="test_1_group_medians.py",
        hint=(
            "Go through zip(cells, groups), and collect each group's known cells in a dict of "
            "lists. Then take the median of each list."
        ),
        inputs=lambda draw: Call(group_medians, draw.with_blanks(draw.numbers()), groups(draw)),
        mistakes=[("median(values) for", "sum(values) / len(values) for")],
    ),
    Exercise(
        fill_by_group,
        tests="test_1_group_medians.py",
        hint=(
            "One list comprehension over zip(cells, groups). medians.get(group, overall) covers "
            "the unseen groups."
        ),
        inputs=fill_by_group_inputs,
        mistakes=[
            ("medians.get(group, overall)", "overall"),
            ("medians.get(group, overall)", "medians.get(group, 0)"),
        ],
        test_first=(
            "Test that fill_by_group gives every blank the right stand-in, whichever group its "
            "row is in."
        ),
    ),
    Exercise(
        categories_of,
        tests="test_3_dummies.py",
        hint="sorted(set(cells)), and then a slice.",
        inputs=lambda draw: Call(
            categories_of, draw.labels(), **draw.maybe(drop_first=[False, True])
        ),
        mistakes=[("ordered[1:]", "ordered[:-1]")],
    ),
    Exercise(
        dummies,
        tests="test_3_dummies.py",
        hint="For each category, make a list that has int(cell == category) for each cell.",
        inputs=dummies_inputs,
        mistakes=[("columns[cell][row] = 1", "columns[cell][row - 1] = 1")],
    ),
    Exercise(
        balanced_weights,
        tests="test_4_class_weights.py",
        hint=(
            "A collections.Counter gives each class's count, and its length is the number of "
            "classes."
        ),
        inputs=lambda draw: Call(balanced_weights, draw.list_or_tuple(draw.labels())),
        mistakes=[("len(counts) * counts[label]", "len(counts)")],
        test_first="Work out each row's weight, for labels in which one class is rare.",
    ),
]

FORMULAS = [
    Formula(weighted_gini, ("(total / whole) ** 2", "abs(total / whole) ** 0.5")),
]

"""The exercises of chapter 2, in the order to write them, with their random inputs."""

from collections.abc import Sequence
from typing import Any

from mlbook.algorithms.ch02_preprocessing import (
    count_blanks,
    fill_blanks,
    holdout,
    mean_of_known,
    shuffled,
)
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise


def cells(draw: Draw) -> Sequence[Any]:
    """A column of numbers or of classes, with blanks."""
    known = draw.numbers() if draw.random() < 0.7 else draw.labels()
    return draw.list_or_tuple(draw.with_blanks(known))


def mean_of_known_inputs(draw: Draw) -> Call:
    numbers = draw.with_blanks(draw.numbers())
    numbers[draw.randrange(draw.size)] = draw.number()  # at least one is known
    return Call(mean_of_known, draw.list_or_tuple(numbers))


def fill_blanks_inputs(draw: Draw) -> Call:
    value, *known = draw.choice([draw.numbers, draw.numbers, draw.labels])(draw.size + 1)
    return Call(fill_blanks, draw.list_or_tuple(draw.with_blanks(known)), value)


def shuffled_inputs(draw: Draw) -> Call:
    items = draw.choice([Call(range, draw.size), cells(draw), draw.numbers()])
    return Call(shuffled, items, draw.generator())


def holdout_inputs(draw: Draw) -> Call:
    test_size = draw.choice([0.1, 0.2, 0.25, 0.3, 0.5, 0.75])
    return Call(holdout, draw.size + 3, test_size, draw.generator())


EXERCISES = [
    Exercise(
        count_blanks,
        tests="test_2_count_blanks.py",
        hint=("One dict comprehension over columns.items(). A list's count method can count None."),
        inputs=lambda draw: Call(count_blanks, {name: cells(draw) for name in draw.names()}),
        mistakes=[("cells.count(None)", "len(cells) - cells.count(None)")],
    ),
    Exercise(
        mean_of_known,
        tests="test_3_mean.py",
        hint=(
            "First make a list of the cells for which `cell is not None`, then take its mean. A "
            "plain `if cell` would drop the zeros too."
        ),
        inputs=mean_of_known_inputs,
        mistakes=[
            ("[cell for cell in cells if cell is not None]", "[cell or 0 for cell in cells]")
        ],
        test_first="Work out by hand the mean of a few cells, of which one is None and one is 0.",
    ),
    Exercise(
        fill_blanks,
        tests="test_4_fill_blanks.py",
        hint="One list comprehension with `value if cell is None else cell`.",
        inputs=fill_blanks_inputs,
        mistakes=[
            ("value if cell is None", "0 if cell is None"),
            ("if cell is None else", "if cell is None or cell < 0 else"),
        ],
        test_first=(
            "Test that fill_blanks changes the blanks and nothing else, whatever numbers the "
            "column holds: think of temperatures."
        ),
    ),
    Exercise(
        shuffled,
        tests="test_6_shuffle.py",
        hint=(
            "Copy the items into a list. range(len(result) - 1, 0, -1) counts down, and `a[i], "
            "a[j] = a[j], a[i]` swaps."
        ),
        inputs=shuffled_inputs,
        mistakes=[("rng.randrange(i + 1)", "rng.randrange(i)")],
    ),
    Exercise(
        holdout,
        tests="test_7_split.py",
        hint=(
            "shuffled(range(n), rng) is the order. Slice it in two after count_training_rows(n, "
            "test_size), and return both parts."
        ),
        inputs=holdout_inputs,
        mistakes=[("order[:n_train], order[n_train:]", "order[-n_train:], order[:-n_train]")],
        test_first=(
            "Call holdout(10, 0.25, Random(0)). Work out how many rows each part should have, and "
            "test that every position from 0 to 9 is in just one of them."
        ),
    ),
]

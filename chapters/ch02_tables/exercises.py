"""The exercises of chapter 2, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch02_preprocessing import (
    count_blanks,
    fill_blanks,
    holdout,
    mean_of_known,
    shuffled,
)
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        count_blanks,
        tests="test_2_count_blanks.py",
        hint=("One dict comprehension over columns.items(). A list's count method can count None."),
        inputs=NotImplemented,
        mistakes=[("cells.count(None)", "len(cells) - cells.count(None)")],
    ),
    Exercise(
        mean_of_known,
        tests="test_3_mean.py",
        hint=(
            "First make a list of the cells for which `cell is not None`, then take its mean. A "
            "plain `if cell` would drop the zeros too."
        ),
        inputs=NotImplemented,
        mistakes=[
            ("[cell for cell in cells if cell is not None]", "[cell or 0 for cell in cells]")
        ],
    ),
    Exercise(
        fill_blanks,
        tests="test_4_fill_blanks.py",
        hint="One list comprehension with `value if cell is None else cell`.",
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("rng.randrange(i + 1)", "rng.randrange(i)")],
    ),
    Exercise(
        holdout,
        tests="test_7_split.py",
        hint=(
            "shuffled(range(n), rng) is the order. Slice it in two after count_training_rows(n, "
            "test_size), and return both parts."
        ),
        inputs=NotImplemented,
        mistakes=[("order[:n_train], order[n_train:]", "order[-n_train:], order[:-n_train]")],
    ),
]

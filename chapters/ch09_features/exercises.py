"""The exercises of chapter 9, in the order to write them, with their random inputs."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from mlbook.algorithms.ch09_features import deviation, multiply, standardise, terms_of
from mlbook.algorithms.ch09_joins import Key, matching_rows, rows_by_key, summarize_groups
from mlbook.algorithms.ch09_outliers import iqr_fences, iqr_outliers, quantile
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.comparing import in_order
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Function


def cells(draw: Draw) -> Sequence[Any]:
    return draw.list_or_tuple(draw.with_blanks(draw.numbers()))


def keys(draw: Draw, n: int) -> list[Key]:
    """Keys of up to three cells. Each column has few values, so that keys repeat."""
    choices: list[list[Any]] = [[0, 0, 1, 1, 2, None], ["US", "US", "JP", None], [0, 0, 1.5]]
    columns = draw.sample(choices, draw.choice([1, 1, 2, 3]))
    return [tuple(draw.choice(column) for column in columns) for _ in range(n)]


def deviation_inputs(draw: Draw) -> Call:
    settings = draw.maybe(ddof=[0, 1, 1, 2])
    return Call(deviation, draw.numbers(draw.size + settings.get("ddof", 0)), **settings)


def quantile_inputs(draw: Draw) -> Call:
    q = draw.choice([0, 0.025, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99, 1])
    return Call(quantile, draw.list_or_tuple(draw.numbers()), q)


def fence_inputs(function: Function, draw: Draw) -> Call:
    values = draw.list_or_tuple(draw.numbers())
    return Call(function, values, **draw.maybe(factor=[0, 0.5, 1, 3]))


def rows_by_key_inputs(draw: Draw) -> Call:
    """Later chapters group rows by a label, which is no tuple."""
    of_rows = draw.choice([keys(draw, draw.size), draw.labels()])
    return Call(in_order, Call(rows_by_key, of_rows))


def matching_rows_inputs(draw: Draw) -> Call:
    on_left = draw.randint(1, draw.size)
    both = keys(draw, on_left + draw.size)
    return Call(matching_rows, both[:on_left], both[on_left:])


def summarize_groups_inputs(draw: Draw) -> Call:
    summary = draw.choice([max, sum, len, list])
    return Call(summarize_groups, keys(draw, draw.size), cells(draw), summary)


EXERCISES = [
    Exercise(
        deviation,
        tests="test_1_standardise.py",
        hint=(
            "Take the mean off each value, and square what is left. Add the squares up, divide "
            "by len(values) - ddof, and take the root."
        ),
        inputs=deviation_inputs,
        mistakes=[("sqrt(variance)", "variance")],
    ),
    Exercise(
        standardise,
        tests="test_1_standardise.py",
        hint="One list comprehension, with `None if cell is None else ...`.",
        inputs=lambda draw: Call(standardise, cells(draw), draw.number(), draw.positive()),
        mistakes=[("(cell - centre) / spread", "cell - centre / spread")],
        test_first=(
            "Choose a centre and a spread, and work out by hand the z-scores of a few cells, one "
            "of them blank."
        ),
    ),
    Exercise(
        terms_of,
        tests="test_2_squares_and_products.py",
        hint=(
            "For each d from 2 to degree, itertools.combinations_with_replacement(names, d) "
            "gives the terms of that length in the right order."
        ),
        inputs=lambda draw: Call(
            terms_of, draw.names(), draw.randint(1, 2 + min(draw.size // 2, 2))
        ),
        mistakes=[("range(2, degree + 1)", "range(2, degree)")],
    ),
    Exercise(
        multiply,
        tests="test_2_squares_and_products.py",
        hint="zip(*columns) gives the rows. Test `None in row`, and use math.prod on the rest.",
        inputs=lambda draw: Call(multiply, [cells(draw) for _ in range(draw.width())]),
        mistakes=[("prod(row)", "sum(row)")],
    ),
    Exercise(
        quantile,
        tests="test_3_outliers.py",
        hint=(
            "Sort, and find the values at floor(position) and ceil(position). Go from the first "
            "towards the second by the position's fractional part."
        ),
        inputs=quantile_inputs,
        mistakes=[("(len(ordered) - 1) * q", "(len(ordered) - 1) * (1 - q)")],
    ),
    Exercise(
        iqr_fences,
        tests="test_3_outliers.py",
        hint=(
            "Call quantile twice. The lower fence is measured from Q1, and the upper one from Q3."
        ),
        inputs=partial(fence_inputs, iqr_fences),
        mistakes=[("q3 + factor * iqr", "q1 + factor * iqr")],
    ),
    Exercise(
        iqr_outliers,
        tests="test_3_outliers.py",
        hint=(
            "Get low and high from iqr_fences(values, factor). An outlier is below the one or "
            "above the other."
        ),
        inputs=partial(fence_inputs, iqr_outliers),
        mistakes=[
            ("value < low or value > high", "low <= value <= high"),
            ("value < low or value > high", "value > high"),
        ],
        test_first=(
            "Work out by hand the quartiles and the fences of five or nine values. Test that an "
            "outlier is found wherever it lies."
        ),
    ),
    Exercise(
        rows_by_key,
        tests="test_4_join_and_summarise.py",
        hint=(
            "Loop over enumerate(keys). groups.setdefault(key, []) gives a key's list, new or old."
        ),
        inputs=rows_by_key_inputs,
        mistakes=[("groups[key].append(row)", "groups[key] = [row]")],
    ),
    Exercise(
        matching_rows,
        tests="test_4_join_and_summarise.py",
        hint=(
            "Make rows_by_key(right) once. For each left key, use index.get(key, []), unless "
            "None is in the key."
        ),
        inputs=matching_rows_inputs,
        mistakes=[("rows_by_key(right)", "rows_by_key(sorted(right, key=str, reverse=True))")],
        test_first=(
            "Write two short lists of keys, such as [('US',), ('JP',)], in which one key has "
            "several matches and one has none. Work out the positions by hand."
        ),
    ),
    Exercise(
        summarize_groups,
        tests="test_4_join_and_summarise.py",
        hint=(
            "For each key and rows in rows_by_key(keys), list cells[row] without the blanks. "
            "Summarise the lists that are not empty."
        ),
        inputs=summarize_groups_inputs,
        mistakes=[("summary(known)", "summary(known[:1])")],
    ),
]

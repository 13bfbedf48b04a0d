"""The exercises of chapter 9, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch09_features import deviation, multiply, standardise, terms_of
from mlbook.algorithms.ch09_joins import matching_rows, rows_by_key, summarize_groups
from mlbook.algorithms.ch09_outliers import iqr_fences, iqr_outliers, quantile
from mlbook.apps.practice.exercises import Exercise

EXERCISES = [
    Exercise(
        deviation,
        tests="test_1_standardise.py",
        hint=(
            "Take the mean off each value, and square what is left. Add the squares up, divide "
            "by len(values) - ddof, and take the root."
        ),
        inputs=NotImplemented,
        mistakes=[("sqrt(variance)", "variance")],
    ),
    Exercise(
        standardise,
        tests="test_1_standardise.py",
        hint="One list comprehension, with `None if cell is None else ...`.",
        inputs=NotImplemented,
        mistakes=[("(cell - centre) / spread", "cell - centre / spread")],
    ),
    Exercise(
        terms_of,
        tests="test_2_squares_and_products.py",
        hint=(
            "For each d from 2 to degree, itertools.combinations_with_replacement(names, d) "
            "gives the terms of that length in the right order."
        ),
        inputs=NotImplemented,
        mistakes=[("range(2, degree + 1)", "range(2, degree)")],
    ),
    Exercise(
        multiply,
        tests="test_2_squares_and_products.py",
        hint="zip(*columns) gives the rows. Test `None in row`, and use math.prod on the rest.",
        inputs=NotImplemented,
        mistakes=[("prod(row)", "sum(row)")],
    ),
    Exercise(
        quantile,
        tests="test_3_outliers.py",
        hint=(
            "Sort, and find the values at floor(position) and ceil(position). Go from the first "
            "towards the second by the position's fractional part."
        ),
        inputs=NotImplemented,
        mistakes=[("(len(ordered) - 1) * q", "(len(ordered) - 1) * (1 - q)")],
    ),
    Exercise(
        iqr_fences,
        tests="test_3_outliers.py",
        hint=(
            "Call quantile twice. The lower fence is measured from Q1, and the upper one from Q3."
        ),
        inputs=NotImplemented,
        mistakes=[("q3 + factor * iqr", "q1 + factor * iqr")],
    ),
    Exercise(
        iqr_outliers,
        tests="test_3_outliers.py",
        hint=(
            "Get low and high from iqr_fences(values, factor). An outlier is below the one or "
            "above the other."
        ),
        inputs=NotImplemented,
        mistakes=[
            ("value < low or value > high", "low <= value <= high"),
            ("value < low or value > high", "value > high"),
        ],
        test_first="Test that iqr_outliers finds an outlier wherever it lies.",
    ),
    Exercise(
        rows_by_key,
        tests="test_4_join_and_summarise.py",
        hint=(
            "Loop over enumerate(keys). groups.setdefault(key, []) gives a key's list, new or old."
        ),
        inputs=NotImplemented,
        mistakes=[("groups[key].append(row)", "groups[key] = [row]")],
    ),
    Exercise(
        matching_rows,
        tests="test_4_join_and_summarise.py",
        hint=(
            "Make rows_by_key(right) once. For each left key, use index.get(key, []), unless "
            "None is in the key."
        ),
        inputs=NotImplemented,
        mistakes=[("rows_by_key(right)", "rows_by_key(sorted(right, key=str, reverse=True))")],
    ),
    Exercise(
        summarize_groups,
        tests="test_4_join_and_summarise.py",
        hint=(
            "For each key and rows in rows_by_key(keys), list cells[row] without the blanks. "
            "Summarise the lists that are not empty."
        ),
        inputs=NotImplemented,
        mistakes=[("summary(known)", "summary(known[:1])")],
    ),
]

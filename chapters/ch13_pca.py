"""Chapter 13: principal components.

Thirteen measurements of a wine are too many to draw, and many of them overlap. This lesson finds a
few mixtures of them that keep most of the differences between wines. It uses no labels.

Read in this order:
- the book's chapter 13
- tests/ch13/test_eigen.py
- mlbook/linalg.py, from `eigen` on
- tests/ch13/test_pca.py
- mlbook/steps/pca.py
"""

from itertools import accumulate

from mlbook.apps.lessons.figures import Bars, Scatter, by_group
from mlbook.apps.lessons.lesson import Lesson
from mlbook.files.sheet import match_column
from mlbook.pipeline import fit_step
from mlbook.steps.pca import PCA, FittedPCA, count_to_reach
from mlbook.steps.scalers import StandardScaler
from mlbook.table import Table

from .recipes import ALL_NUMBERS


def run(lesson: Lesson) -> None:
    x, groups = load(lesson)
    for step in [*ALL_NUMBERS, StandardScaler()]:
        _, x = fit_step(step, x, None)
    pca = PCA().fit(x)

    lesson.heading("The variance that each component explains")
    ratios = pca.explained_variance_ratio
    lesson.text(
        f"Each component is a weighted sum of the {len(x.names)} standardised columns. The first "
        "is the direction in which the rows spread out most; each later one is the best that is "
        "left."
    )
    lesson.table(
        ["component", "ratio", "running total"],
        zip(pca.names, ratios, accumulate(ratios), strict=True),
    )
    enough = count_to_reach(ratios, 0.8)
    lesson.text(f"Components needed to reach 0.8 of the variance: {enough}.")
    shares = {"ratio": ratios[:15]}
    lesson.figure(
        Bars("Explained variance", "share of the variance", "component", pca.names[:15], shares)
    )

    lesson.heading("Loadings: what the first components are made of")
    first = pca.names[:2]
    lesson.table(
        ["column", *first], [[n, *(pca.loadings[c][n] for c in first)] for n in x.names], digits=2
    )
    lesson.text("Columns with large loadings of the same sign rise and fall together along it.")
    scores = pca.transform(x)
    series = by_group(groups, scores.cells(first[0]), scores.cells(first[-1]), "{}")
    lesson.figure(Scatter("The first two components", first[0], first[-1], series))

    lesson.heading("There and back")
    show_round_trip(lesson, PCA(n_components=enough).fit(x), x)


def load(lesson: Lesson) -> tuple[Table, list[str]]:
    """The features, and each row's group. A target only colours the figure."""
    names, target = lesson.options.features, lesson.options.target
    kinds = dict.fromkeys([*names, *filter(None, [target])]) if names else None
    table = lesson.load("wine.csv", "the book's Boston file", match=False, kinds=kinds)
    groups = ["rows"] * len(table)
    if target or ("wine" in table and not names):
        target = match_column(target or "wine", table.names)
        if len(set(table.cells(target))) <= 8:
            groups = [f"{target} {label}" for label in table.cells(target)]
        table = table.drop(target)
    return (table if names else lesson.useful(table)), groups


def show_round_trip(lesson: Lesson, pca: FittedPCA, x: Table) -> None:
    back = pca.inverse_transform(pca.transform(x))
    lesson.text(
        f"The first row, and what is left of it when only {len(pca.names)} components are kept:"
    )
    lesson.table(
        ["column", "standardised", "rebuilt"],
        [[n, x.rows[0][n], back.rows[0][n]] for n in x.names[:5]],
        digits=2,
    )

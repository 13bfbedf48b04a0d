"""Chapter 13: principal components.

Find a few mixtures of the columns that keep most of the differences between the rows.
"""

from itertools import accumulate

import mlbook as ml
from mlbook.algorithms.ch13_pca import count_to_reach
from mlbook.apps.lessons.lesson import Lesson
from mlbook.figures.kinds import Scatter, by_group
from mlbook.files.names import match_column
from mlbook.pipeline import fit_steps

from ..loading import follows_book, useful

STEPS: list[ml.Step] = [ml.MostFrequent(), ml.Dummy(), ml.MeanImputer(), ml.StandardScaler()]


def run(lesson: Lesson) -> None:
    table, groups = load(lesson)
    _, x = fit_steps(STEPS, table, None)
    pca = ml.PCA().fit(x)
    scale = "standardised" if ml.StandardScaler() in STEPS else "unscaled"

    lesson.heading("The variance that each component explains")
    ratios = pca.explained_variance_ratio
    lesson.text(
        f"{len(x)} rows. Each component is a weighted sum of the {len(x.names)} {scale} "
        "columns, and its ratio is its share of all the variance."
    )
    lesson.table(
        ["component", "ratio", "running total", "variance"],
        zip(pca.names, ratios, accumulate(ratios), pca.explained_variance, strict=True),
    )
    enough = count_to_reach(ratios, 0.8)
    lesson.text(f"Components needed to reach 0.8 of the variance: {enough}.")
    lesson.figure(
        lambda: ml.plot_explained_variance(pca),
        "The sooner the bars shrink, the fewer components it takes to describe the rows.",
    )

    lesson.heading("Loadings: what the first components are made of")
    first = pca.names[:2]
    for name in first:
        ranked = sorted(pca.loadings[name].items(), key=lambda item: -abs(item[1]))
        lesson.text(f"Largest in {name}: {', '.join(f'{n} {w:.3f}' for n, w in ranked[:3])}.")
    lesson.table(
        ["column", *first], [[n, *(pca.loadings[c][n] for c in first)] for n in x.names], digits=3
    )

    def plot() -> Scatter:
        scores = pca.transform(x)
        series = by_group(groups, scores.cells(first[0]), scores.cells(first[-1]))
        return Scatter("The first two components", first[0], first[-1], series, to_scale=True)

    lesson.figure(
        plot,
        "Each dot is a row, and rows that are alike lie close together. The components were found "
        "without looking at any label.",
    )

    lesson.heading("There and back")
    show_round_trip(lesson, ml.PCA(n_components=enough).fit(x), x, scale)


def load(lesson: Lesson) -> tuple[ml.Table, list[str]]:
    """The features, and each row's group. A target only colours the figure."""
    names, target = lesson.options.features, lesson.options.target
    kinds = None
    if names:
        kinds = dict.fromkeys([*names, target] if target else names)
    lesson.refuse_book_files(but=["iris.csv", "Wholesale.csv"])
    edited = ml.StandardScaler() not in STEPS
    table = lesson.load("wine.csv", book="Boston.csv", kinds=kinds, edited=edited)
    groups = ["rows"] * len(table)
    if target or ("wine" in table and not names):
        target = match_column(target or "wine", table.names)
        if len(set(table.cells(target))) <= 8:
            groups = [f"{target} {label}" for label in table.cells(target)]
        table = table.drop(target)
    if not (names or follows_book(lesson, "Boston.csv")):
        table = useful(lesson, table)
    return table, groups


def show_round_trip(lesson: Lesson, pca: ml.FittedPCA, x: ml.Table, scale: str) -> None:
    back = pca.inverse_transform(pca.transform(x.take([0])))
    lost = 1 - sum(pca.explained_variance_ratio)
    lesson.text(
        f"Keeping {len(pca.names)} of the components loses {lost:z.0%} of the variance, and some "
        "rows lose far more than others. Here are the first row's first columns, rebuilt from them:"
    )
    lesson.table(
        ["column", scale, "rebuilt"],
        [[n, x.rows[0][n], back.rows[0][n]] for n in x.names[:5]],
        digits=2,
    )

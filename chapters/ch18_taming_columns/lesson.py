"""Chapter 18 (a supplement): taming columns for boosting.

A model that can learn anything will also learn nonsense. This lesson caps wild values, cuts two
columns into bands, turns some forty countries into one number, and tells the model which way some
columns must work. It follows the same article as chapter 17.

Read in this order:
- mlbook/algorithms/ch18_taming.py: `cap` and `band_of` tame a number. `rank_levels`,
  `means_of_others` and `smoothed_mean` each make a number of a category, and `out_of_fold` keeps a
  row's own label out of it.
- mlbook/algorithms/ch18_monotone.py: `constrain` makes a tree go one way with a column.
"""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

from mlbook import (
    Bin,
    Cap,
    LeaveLevelOutEncoder,
    Pipeline,
    RankEncoder,
    TargetEncoder,
    partial_dependence,
    plot_importances,
    plot_losses,
    roc_auc,
)
from mlbook.apps.lessons.lesson import Lesson
from mlbook.figures.kinds import Lines
from mlbook.support.display import counted

from ..census import Census, articles_model, load_census

COUNTRY = "native.country"
TAMING: list[Cap | Bin] = [
    Cap("fnlwgt", 500_000),
    Cap("capital.gain", 10_000),
    Cap("hours.per.week", 80),
    Bin("age", [20, 25, 30, 35, 40, 45, 50, 55, 60, 65]),
    Bin("capital.loss", [1000, 1250, 1500, 1750, 2000]),
]
# Which way the chance of a high income may move as the column rises. Rank 1 is the richest country.
MONOTONE = {"education.num": 1, "capital.gain": 1, COUNTRY: -1}


def run(lesson: Lesson) -> None:
    census = load_census(lesson)
    model = replace(articles_model(lesson, census), monotone=MONOTONE)
    rising = replace(model, monotone=MONOTONE | {COUNTRY: 1})
    pipelines = {
        "rank": Pipeline([*TAMING, RankEncoder(COUNTRY)], model),
        "leave-level-out": Pipeline([*TAMING, LeaveLevelOutEncoder(COUNTRY)], model),
        "target": Pipeline([*TAMING, TargetEncoder(COUNTRY)], rising),
        "free": Pipeline([*TAMING, RankEncoder(COUNTRY)], replace(model, monotone=None)),
    }

    lesson.heading("Caps and bands")
    show_taming(lesson, census)

    lesson.heading("Three ways to make the country a number")
    show_encodings(lesson, census)

    lesson.heading("A model for each")
    lesson.text(
        f"Each has {counted(model.n_estimators, 'tree')} at a learning rate of "
        f"{model.learning_rate}, and is monotone: the chance of a high income may only rise with "
        "education.num, with capital.gain, and with the country's own share of high earners."
    )
    fits = lesson.map(partial(fit, census), pipelines.values())
    fitted = dict(zip(pipelines, fits, strict=True))
    free = fitted.pop("free")
    ranked = fitted["rank"] = lesson.save_and_load(fitted["rank"], "income_rank")
    aucs = dict(zip(fitted, lesson.map(census.aucs, fitted.values()), strict=True))
    lesson.table(
        ["encoding", "best count", "train AUC", "validation AUC", "test AUC"],
        [[name, each.model.best_count, *aucs[name]] for name, each in fitted.items()],
    )
    lesson.text(
        "The best count is the number of trees with the lowest validation loss. No encoder sees a "
        "test row. As in the article, they do see the validation rows' labels, which can flatter "
        "the validation AUC a little."
    )
    lesson.figure(
        plot_losses(ranked, "Loss by the number of trees, with ranks"),
        "In this close-up, the best count is marked where the validation curve is lowest; the gap "
        "down to the training curve is what does not carry over to new rows.",
    )

    lesson.heading("Relative influence")
    influences = [each.model.influence for each in fitted.values()]
    rows = [[column, *(each[column] for each in influences)] for column in influences[0]]
    lesson.text("Each column's share of all the trees' gain, out of 100, under each encoding:")
    lesson.table(["column", *fitted], rows, digits=1)
    lesson.text(
        f"Compare {COUNTRY} with chapter 17, where the trees could group the countries in any way "
        "that happened to fit. And mind a loophole: education says all that education.num does, "
        "comes first in a tie, and has no constraint. So the trees can ask about it instead."
    )
    lesson.figure(
        plot_importances(influences[0], "influence", "Relative influence, with ranks"),
        f"A longer bar is a column that the trees gained more from; set {COUNTRY}'s beside its bar "
        "in chapter 17.",
    )

    lesson.heading("With and without the constraints")
    show_constraints(lesson, census, {"constrained": ranked, "free": free})


def fit(census: Census, pipeline: Pipeline[Any]) -> Any:
    return pipeline.fit(*census.known())


def show_taming(lesson: Lesson, census: Census) -> None:
    x, _ = census.known()
    lesson.text(
        "A tree can carve out a few extreme rows and learn their accidents. A cap makes all the "
        "values past it the same, and bands do that all along a column. Here is how many "
        "different values each column has, and what becomes of its largest:"
    )
    rows = []
    for step in TAMING:
        before, after = x.cells(step.column), step.fit(x).transform(x).cells(step.column)
        top = max(range(len(x)), key=lambda row: before[row] or 0)
        rows.append([step.column, len(set(before)), len(set(after)), before[top], str(after[top])])
    lesson.table(["column", "values before", "values after", "largest", "becomes"], rows)


def show_encodings(lesson: Lesson, census: Census) -> None:
    x, t = census.known()
    lesson.text(
        "An encoder makes a number of each category, or level. A country becomes its rank by "
        "share of high earners, where 1 is the highest; or the share in all the other countries "
        "(leave-level-out); or its own share, pulled toward everyone's if it has few rows "
        "(target):"
    )
    encoders = [RankEncoder(COUNTRY), LeaveLevelOutEncoder(COUNTRY), TargetEncoder(COUNTRY)]
    ranks, others, own = (e.fit(x, t).values for e in encoders)  # type: ignore[attr-defined]
    commonest = Counter(filter(None, x.cells(COUNTRY))).most_common(6)
    lesson.table(
        ["country", "rows", "rank", "leave-level-out", "target"],
        [[name, rows, f"{ranks[name]:g}", others[name], own[name]] for name, rows in commonest],
    )
    learned, out_of_fold = TargetEncoder(COUNTRY).fit_transform(x, t)
    leaky, honest = (
        roc_auc(t, [learned.unseen if cell is None else cell for cell in table.cells(COUNTRY)])
        for table in (learned.transform(x), out_of_fold)
    )
    lesson.text(
        f"The target number alone has an AUC of {leaky:.4f} on the rows whose labels made it, and "
        f"of {honest:.4f} when each row's is made from other rows only (out of fold). A model "
        "trains on the second kind, so that no label leaks into its own row."
    )


def show_constraints(lesson: Lesson, census: Census, models: dict[str, Any]) -> None:
    gains = range(0, 10_001, 500)
    along_gain = partial(partial_dependence, x=census.sample(), column="capital.gain", values=gains)
    curves = dict(zip(models, lesson.map(along_gain, models.values()), strict=True))
    lesson.text("The mean chance of a high income, if everyone had the same capital gain:")
    rows = zip(gains, *(curve.averages for curve in curves.values()), strict=True)
    lesson.table(["capital.gain", *curves], list(rows)[::2])
    lesson.text(
        "The free model has no constraints, and may follow every bump in the training rows. The "
        "constrained one never goes down, so it is easier to trust and to explain, though it "
        "cannot learn a dip that is real."
    )
    title = "Partial dependence on capital.gain"
    lesson.figure(
        Lines(title, "capital.gain", "mean chance of a high income", curves),
        "From left to right the constrained curve can only climb or stay level, while the free "
        "one may dip.",
    )

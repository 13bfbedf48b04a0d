"""Chapter 18 (a supplement): taming columns for boosting.

Leave a model fewer accidents to learn, with caps, bands, encoders and monotone constraints.
"""

from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.figures.kinds import Lines
from mlbook.support.cells import present
from mlbook.support.display import counted

from ..census import Census, articles_model, load_census

COUNTRY = "native.country"
TAMING: list[ml.Cap | ml.Bin] = [
    ml.Cap("fnlwgt", 500_000),
    ml.Cap("capital.gain", 10_000),
    ml.Cap("hours.per.week", 80),
    ml.Bin("age", [20, 25, 30, 35, 40, 45, 50, 55, 60, 65]),
    ml.Bin("capital.loss", [1000, 1250, 1500, 1750, 2000]),
]
# Which way the chance of a high income may move as the column rises. Rank 1 is the richest country.
MONOTONE = {"education.num": 1, "capital.gain": 1, COUNTRY: -1}
GAINS = range(0, 10_001, 500)
# The models whose partial dependence on capital.gain is drawn, and what its curve is called.
CURVES = {"untamed": "untamed", "rank": "constrained"}
# What the article publishes: the best count, and the training, validation and test AUCs.
ARTICLE = {
    "rank": (3132, 0.9332, 0.9199, 0.9193),
    "leave-level-out": (3328, 0.9331, 0.9196, 0.9193),
}


class Trial(NamedTuple):
    """A fitted pipeline, its three AUCs and, if it is one of CURVES, its curve."""

    fitted: Any
    aucs: list[float]
    curve: Any


def try_out(census: Census, job: tuple[str, ml.Pipeline[Any]]) -> Trial:
    name, pipeline = job
    fitted, curve = pipeline.fit(*census.known()), None
    if name in CURVES:
        curve = ml.partial_dependence(fitted, census.sample(), "capital.gain", GAINS)
    return Trial(fitted, census.aucs(fitted), curve)


def run(lesson: Lesson) -> None:
    census = load_census(lesson)
    model = articles_model(lesson, census)
    falling = replace(model, monotone=MONOTONE)
    rising = replace(model, monotone=MONOTONE | {COUNTRY: 1})
    pipelines = {
        "untamed": ml.Pipeline([], model),
        "rank": ml.Pipeline([*TAMING, ml.RankEncoder(COUNTRY)], falling),
        "leave-level-out": ml.Pipeline([*TAMING, ml.LeaveLevelOutEncoder(COUNTRY)], falling),
        "target": ml.Pipeline([*TAMING, ml.TargetEncoder(COUNTRY)], rising),
    }

    lesson.heading("Caps and bands")
    show_taming(lesson, census)

    lesson.heading("Three ways to make the country a number")
    show_encodings(lesson, census)

    lesson.heading("Untamed and tamed")
    lesson.text(
        f"Each model has {counted(model.n_estimators, 'tree')} at a learning rate of "
        f"{model.learning_rate}. The untamed one is chapter 17's. The others have the caps, the "
        "bands, an encoder and the monotone constraints."
    )
    done = lesson.map(partial(try_out, census), pipelines.items())
    trials = dict(zip(pipelines, done, strict=True))
    show_aucs(lesson, trials)
    ranked = lesson.save_and_load(trials["rank"].fitted, "income_rank")
    lesson.figure(
        lambda: ml.plot_losses(ranked, "Loss by the number of trees, with ranks"),
        "In this close-up, the best count is marked where the validation curve is lowest; the gap "
        "down to the training curve is what does not carry over to new rows.",
    )

    lesson.heading("Relative influence")
    shares = {name: trial.fitted.model.influence for name, trial in trials.items()}
    rows = [[column, *(each[column] for each in shares.values())] for column in shares["rank"]]
    lesson.text("Each column's share of all the gain, out of 100, in each model:")
    lesson.table(["column", *shares], rows, digits=1)
    lesson.figure(
        lambda: ml.plot_importances(shares["rank"], "influence", "Relative influence, with ranks"),
        f"A longer bar is a column that the trees gained more from; set {COUNTRY}'s beside its bar "
        "in chapter 17.",
    )

    lesson.heading("With and without the constraints")
    show_curves(lesson, {called: trials[name].curve for name, called in CURVES.items()})


def show_taming(lesson: Lesson, census: Census) -> None:
    x, _ = census.known()
    lesson.text("How many different values each column has, and what becomes of its largest:")
    rows = []
    for step in TAMING:
        before, after = x.cells(step.column), step.fit(x).transform(x).cells(step.column)
        top = before.index(max(present(before)))
        rows.append([step.column, len(set(before)), len(set(after)), before[top], str(after[top])])
    lesson.table(["column", "values before", "values after", "largest", "becomes"], rows)


def show_encodings(lesson: Lesson, census: Census) -> None:
    x, t = census.known()
    blurring = ml.LeaveLevelOutEncoder(COUNTRY)
    ranks, others = ml.RankEncoder(COUNTRY).fit(x, t), blurring.fit(x, t)
    own, out_of_fold = ml.TargetEncoder(COUNTRY).fit_transform(x, t)
    lesson.text("The commonest countries, and each encoder's number for them:")
    lesson.table(
        ["country", "rows", "rank", "leave-level-out", "target"],
        [
            [name, rows, f"{ranks.values[name]:g}", others.values[name], own.values[name]]
            for name, rows in Counter(present(x.cells(COUNTRY))).most_common(6)
        ],
    )
    noise = blurring.noise * ml.deviation(present(others.transform(x).cells(COUNTRY)))
    leaky, honest = (
        ml.roc_auc(t, [own.unseen if cell is None else cell for cell in table.cells(COUNTRY)])
        for table in (own.transform(x), out_of_fold)
    )
    lesson.text(
        f"In training, leave-level-out adds noise with a standard deviation of {noise:.4f}. The "
        f"target number alone has an AUC of {leaky:.4f} on the rows whose labels made it, and of "
        f"{honest:.4f} when it is made out of fold."
    )


def show_aucs(lesson: Lesson, trials: dict[str, Trial]) -> None:
    results = {name: (each.fitted.model.best_count, *each.aucs) for name, each in trials.items()}
    results |= {f"article's {name}": published for name, published in ARTICLE.items()}
    gaps = {name: train - test for name, (_, train, _, test) in results.items()}
    lesson.table(
        ["model", "best count", "train AUC", "validation AUC", "test AUC", "gap"],
        [[name, *results[name], gaps[name]] for name in results],
    )
    verdict = "narrows" if gaps["rank"] < gaps["untamed"] else "does not narrow"
    lesson.text(
        f"The gap is the training AUC less the test AUC. Here taming, with ranks, {verdict} it. "
        "The last two rows are quoted from the article, which grew 5,000 trees. As there, the "
        "encoders see the validation rows' labels, which can flatter the validation AUC a little."
    )


def show_curves(lesson: Lesson, curves: dict[str, Any]) -> None:
    lesson.text("The mean chance of a high income, if everyone had the same capital gain:")
    rows = zip(GAINS, *(curve.averages for curve in curves.values()), strict=True)
    lesson.table(["capital.gain", *curves], list(rows)[::2])
    title = "Partial dependence on capital.gain"
    lesson.figure(
        lambda: Lines(title, "capital.gain", "mean chance of a high income", curves),
        "The constrained model is the tamed one with ranks. From left to right its curve can only "
        "climb or stay level, while the untamed one may dip.",
    )

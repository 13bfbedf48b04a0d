"""Chapter 17 (a supplement): gradient boosting.

Add up hundreds of small trees, each correcting the ones before it.
"""

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.support.display import counted, show

from ..census import articles_model, load_census


def run(lesson: Lesson) -> None:
    census = load_census(lesson)
    model = articles_model(lesson, census)

    lesson.heading("Loss by the number of trees")
    lesson.text(
        f"The model has {counted(model.n_estimators, 'tree')} of up to {model.max_leaf_nodes} "
        f"leaves, at a learning rate of {model.learning_rate}. Each learns from a random half of "
        "the training rows."
    )
    fitted = ml.Pipeline([], model).fit(*census.known())
    show_losses(lesson, fitted.model)

    lesson.heading("Relative influence")
    influence = fitted.model.influence
    lesson.text("Each column's share of all the gain, out of 100:")
    lesson.table(["column", "influence"], influence.items(), digits=1)
    lesson.figure(
        lambda: ml.plot_importances(influence, "influence", "Relative influence"),
        "The longer a column's bar, the more the trees gained by asking about it.",
    )

    lesson.heading("Partial dependence")
    lesson.text("The mean prediction for a sample of people, if all of them had the same age:")
    by_age = ml.partial_dependence(fitted, census.sample(), "age", range(20, 81, 5))
    chance = f"mean chance of {show(fitted.classes[-1])}"
    lesson.table(["age", chance], list(zip(*by_age, strict=True))[::2])
    lesson.figure(
        lambda: ml.plot_partial_dependence(by_age, "age", chance),
        "Where the curve rises, the model takes being older, all else equal, as a sign of a high "
        "income.",
    )

    lesson.heading("AUC at the best count")
    aucs = census.aucs(lesson.save_and_load(fitted, "income"))
    lesson.text("The AUC is the chance that a high earner gets a higher score than a low earner.")
    lesson.table(
        ["", "train", "validation", "test"], [["the loaded model", *aucs], ["guessing", *[0.5] * 3]]
    )


def show_losses(lesson: Lesson, model: ml.FittedGradientBoostingClassifier) -> None:
    total = len(model.rounds)
    counts = sorted({1, total // 10, total // 5, total // 2, model.best_count, total} - {0})
    lesson.table(
        ["trees", "training loss", "validation loss"],
        [[n, model.train_losses[n - 1], model.validation_losses[n - 1]] for n in counts],
    )
    lesson.text(
        f"The validation loss is lowest at {counted(model.best_count, 'tree')}. That is the best "
        "count, and predictions use that many."
    )
    lesson.figure(
        lambda: ml.plot_losses(model, "Loss by the number of trees"),
        "In this close-up, the best count is marked where the validation curve is lowest; a "
        "training curve that falls on past it is overfitting.",
    )

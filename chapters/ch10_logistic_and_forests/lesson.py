"""Chapter 10: logistic regression and random forests.

Improve one formula step by step, by gradient descent, or grow many trees and let them vote.
"""

from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any

import mlbook as ml
from mlbook.algorithms.ch03_tree import Example
from mlbook.algorithms.ch10_forest import grow_forest, importances, vote
from mlbook.apps.lessons.lesson import Lesson
from mlbook.editions import generator
from mlbook.evaluation.split import TrainTestSplit
from mlbook.probabilities import scored_classes
from mlbook.support.cells import Label

from ..loading import load_labelled
from ..sections import accuracies, first_predictions, leading_pair, prepared

RATES = [0.01, 1, 100]
MOST_ROWS = 200  # on each side of the split, for the book's forest, whose trees take no quick steps


def descent(learning_rate: float, steps: int) -> ml.LogisticRegression:
    """The book's method: exactly so many steps from zero, on the columns as given, no penalty."""
    plain = ml.LogisticRegression(solver="descent", tol=0, C=inf, standardize=False)
    return replace(plain, learning_rate=learning_rate, max_iter=steps)


def run(lesson: Lesson) -> None:
    table = load_labelled(lesson, "iris.csv")
    label = table.names[-1]
    x, t = lesson.separate(table, label)
    split = ml.split_train_test(x, t, test_size=0.3, seed=0, edition=lesson.edition)

    # The book's file comes with every column scaled to 0..1, and the rates below suit that.
    scaling: list[ml.Step] = [] if lesson.has("iris.csv") else [ml.MinMaxScaler()]
    steps: list[ml.Step] = [ml.MeanImputer(), ml.MostFrequent(), ml.Dummy()]
    n_steps = 5000 if lesson.has("iris.csv") or lesson.options.full else 500
    trees = ml.RandomForestClassifier(n_estimators=100)
    models: dict[str, ml.Model[Any]] = {
        "tree, depth 2": ml.Pipeline(steps, ml.DecisionTreeClassifier(max_depth=2)),
        "logistic regression": ml.Pipeline(steps + scaling, descent(1, n_steps)),
        "library's forest": ml.Pipeline(steps, trees),
        "library's forest, depth 2": ml.Pipeline(steps, replace(trees, max_depth=2)),
        "library's logistic": ml.Pipeline(steps, ml.LogisticRegression()),
        "baseline": ml.MajorityClassifier(),
    }
    fitted = {name: model.fit(split.x_train, split.t_train) for name, model in models.items()}
    logistic, forest = fitted["logistic regression"], fitted["library's forest"]

    lesson.heading("Logistic regression, by gradient descent")
    show_rates(lesson, prepared(logistic, split))
    show_weights(lesson, logistic.model)

    lesson.heading("The book's random forest")
    show_books_forest(lesson, prepared(forest, split))

    lesson.heading("Accuracy")
    lesson.text(
        "The first two models are the book's. The next three are the library's usual forms."
    )
    rows = [[name, *accuracies(model, split)] for name, model in fitted.items()]
    lesson.table(["model", "train", "test"], rows)

    lesson.heading("Inside the library's forest")
    show_forest(lesson, forest, prepared(forest, split))
    first_predictions(lesson, lesson.save_and_load(forest, "iris_forest", label), split)


def show_rates(lesson: Lesson, split: TrainTestSplit) -> None:
    lesson.text("The loss over the first ten steps from zero, at three learning rates:")
    x, t = split.x_train, split.t_train
    losses = {f"rate {rate}": descent(rate, 10).fit(x, t).losses for rate in RATES}
    lesson.table(["step", *losses], zip(range(11), *losses.values(), strict=False))
    curves = [ml.plot_scores(dict(enumerate(losses[r])), "step", "loss", title=r) for r in losses]
    top = 1.1 * losses["rate 1"][0]
    curves[:2] = [curve.zoom(y=(0, top)) for curve in curves[:2]]
    lesson.figure(
        lambda: ml.plot_side_by_side(curves, "The loss at three rates"),
        "Lower is better. All three start from the same loss, and the last has a scale of its own.",
    )


def show_weights(lesson: Lesson, fitted: ml.FittedLogisticRegression) -> None:
    lesson.text(
        f"After {fitted.epochs:,} steps at rate 1, the loss is {fitted.losses[-1]:.4f}. A class's "
        "score is its intercept, plus each weight times its column as scaled to 0..1."
    )
    if len(fitted.classes) == 2:
        lesson.text("With just two classes, the first needs no weights: it always scores 0.")
    rows = [["(intercept)", *(formula.intercept for formula in fitted.formulas)]]
    for name in fitted.formulas[0].coefficients:
        rows.append([name, *(formula.coefficients[name] for formula in fitted.formulas)])
    lesson.table(["column", *scored_classes(fitted.classes)], rows, digits=2)


def show_books_forest(lesson: Lesson, split: TrainTestSplit) -> None:
    names = split.x_train.names
    train, test = examples(split.x_train, split.t_train), examples(split.x_test, split.t_test)
    lesson.text("The accuracy of 100 trees, each with its own bag and at most two columns.")
    if len(train) < len(split.x_train):
        lesson.text(
            f"To keep it quick, it uses just {len(train)} of the training rows and {len(test)} of "
            "the test rows."
        )
    forests = {
        name: grow_forest(train, 100, min(2, len(names)), generator(0, lesson.edition), max_depth)
        for name, max_depth in [("unlimited", inf), ("2", 2)]
    }
    rows = []
    for name, trees in forests.items():
        answers = [([e.label for e in s], [vote(trees, e.row) for e in s]) for s in (train, test)]
        rows.append([name, *(ml.accuracy(*pair) for pair in answers)])
    lesson.table(["depth", "train", "test"], rows)
    lesson.text("In one tree, the importances are shares. Their means, over the unlimited trees:")
    shares = [importances([tree], names) for tree in forests["unlimited"]]
    lesson.table(["column", "importance"], [[n, ml.mean([s[n] for s in shares])] for n in names])


def examples(x: ml.Table, t: Sequence[Label]) -> list[Example]:
    """The first rows of one side of the split, which are in random order."""
    return [Example(dict(row), t[row.index]) for row in x.head(MOST_ROWS).rows]


def show_forest(lesson: Lesson, forest: ml.FittedPipeline[Any], split: TrainTestSplit) -> None:
    lesson.code(forest.model.describe())
    lesson.figure(
        lambda: ml.plot_importances(forest, title="The forest's importances"),
        "The longer a column's bar, the more the forest's questions gained from it.",
    )
    x, t = leading_pair(split.x_train, forest.model.importances), split.t_train
    if x is None:
        return
    models: dict[str, ml.Model[Any]] = {
        "logistic regression": ml.LogisticRegression(),
        "one tree": ml.DecisionTreeClassifier(),
        "library's forest": ml.RandomForestClassifier(n_estimators=100),
    }

    def panel(name: str) -> Any:
        return ml.plot_boundary(models[name].fit(x, t), x, t, title=name)

    lesson.figure(
        lambda: ml.plot_side_by_side(map(panel, models), "Three models on two columns"),
        "The colour behind the training rows is the prediction. Logistic regression draws "
        "straight lines at any angle, a tree draws rectangles, and a forest blends many of those.",
    )

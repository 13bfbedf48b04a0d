"""Chapter 20: support vector machines.

Part two classes by the widest margin, and bend the boundary with a kernel.
"""

from functools import partial
from math import hypot
from typing import Any

import mlbook as ml
from mlbook.algorithms.ch20_svm import hinge_loss
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit

from ..digits import load_digits
from ..sections import accuracies


def run(lesson: Lesson) -> None:
    split = load_digits(lesson)
    soft_margin(lesson)
    ring(lesson)
    fitted = digits(lesson, split)
    failures(lesson)

    lesson.heading("Saving and loading")
    loaded = lesson.save_and_load(fitted, "digits_svm")
    lesson.text(
        "The loaded model takes pixels divided by 16. The first test row is labelled "
        f"{split.t_test[0]}, and it says {loaded.predict(split.x_test.take([0]))[0]}."
    )
    lesson.text("Each support vector adds its weight times its likeness to that row:")
    lesson.code(loaded.explain(split.x_test, 0))


def soft_margin(lesson: Lesson) -> None:
    lesson.heading("C: a wide margin, or few rows inside it")
    lesson.text("The linear kernel parts two overlapping clouds of 30 random points each.")
    x, t = ml.make_blobs(n_samples=60, centers=[(0, 0), (2.5, 1.5)])
    rows, panels = [], []
    for C in (0.01, 0.1, 1, 100):
        fitted = ml.SVC(kernel="linear", C=C).fit(x, t)
        loss = sum(map(hinge_loss, [2 * label - 1 for label in t], fitted.decision_function(x)))
        rows.append([f"{C}", 2 / hypot(*fitted.coefficients().values()), loss, len(fitted.support)])
        panels.append(with_margin(fitted, x, t, f"C = {C}"))
    lesson.table(["C", "margin width", "hinge loss", "support vectors"], rows, digits=2)
    lesson.figure(
        lambda: ml.plot_side_by_side(panels, "The margin as C rises"),
        "The ringed points are the support vectors: those on the margin's edges, in it, or across.",
    )


def ring(lesson: Lesson) -> None:
    lesson.heading("A ring that no line parts")
    lesson.text("One class is a ring around the other.")
    x, t = ml.make_circles(n_samples=150, noise=0.1, factor=0.4)
    split = ml.split_train_test(x, t, test_size=0.2)
    models = {k: ml.SVC(kernel=k).fit(split.x_train, split.t_train) for k in ("linear", "rbf")}
    rows = [[k, *accuracies(fitted, split), len(fitted.support)] for k, fitted in models.items()]
    lesson.table(["kernel", "train", "test", "support vectors"], rows)
    panels = [with_margin(fitted, split.x_train, split.t_train, k) for k, fitted in models.items()]
    lesson.figure(
        lambda: ml.plot_side_by_side(panels, "Two kernels on a ring"),
        "No straight boundary can put the inner class on a side of its own, but the RBF kernel "
        "encloses it.",
    )


def digits(lesson: Lesson, split: TrainTestSplit) -> ml.FittedSVC:
    lesson.heading("Handwritten digits")
    lesson.text(
        f"There are {len(split.x_train):,} pictures to train and {len(split.x_test):,} to test."
    )
    lesson.figure(
        lambda: ml.plot_images(split.x_train.head(24), split.t_train, title="Some training rows"),
        "Each picture is one row of 64 columns, shown with its label.",
    )
    results = lesson.map(partial(fit_and_test, split), ["rbf", "linear"])
    lesson.table(
        ["kernel", "test", "machines", "support vectors"],
        [[f.kernel, score, len(f.machines), len(f.support)] for f, score in results],
    )
    return results[0][0]


def fit_and_test(split: TrainTestSplit, kernel: str) -> tuple[ml.FittedSVC, float]:
    fitted = ml.SVC(kernel=kernel, C=1.0, gamma="scale").fit(split.x_train, split.t_train)
    return fitted, ml.accuracy(split.t_test, fitted.predict(split.x_test))


def failures(lesson: Lesson) -> None:
    lesson.heading("How it fails: gamma")
    lesson.text("The classes are two scattered, interlocking half moons. Half of the rows test.")
    split = ml.split_train_test(*ml.make_moons(n_samples=200, noise=0.25), test_size=0.5)
    x, t = split.x_train, split.t_train
    models = {gamma: ml.SVC(gamma=gamma).fit(x, t) for gamma in [0.01, 0.1, 1, 10, 100, 1000]}
    scores = {gamma: accuracies(fitted, split) for gamma, fitted in models.items()}
    rows = [[str(gamma), *scores[gamma], len(models[gamma].support)] for gamma in models]
    lesson.table(["gamma", "train", "test", "support vectors"], rows, digits=2)
    curves = {"train": {g: scores[g][0] for g in scores}, "test": {g: scores[g][1] for g in scores}}
    lesson.figure(
        lambda: ml.plot_scores(curves, "gamma", "accuracy", log=True, title="Accuracy by gamma"),
        "Where the training accuracy climbs on while the test accuracy falls, the model overfits.",
    )

    def panel(gamma: float) -> Any:
        return ml.plot_boundary(models[gamma], x, t, title=f"gamma = {gamma}")

    lesson.figure(
        lambda: ml.plot_side_by_side(map(panel, [0.01, 1, 100]), "The boundary as gamma rises"),
        "The boundary goes from too stiff, through the moons' shape, to islands around single "
        "rows.",
    )

    lesson.heading("How it fails: units")
    lesson.text("The moons' first column is multiplied by 1,000, as from metres to millimetres.")
    split = split._replace(x_train=stretched(split.x_train), x_test=stretched(split.x_test))
    steps: dict[str, list[ml.Step]] = {"× 1,000": [], "standardised": [ml.StandardScaler()]}
    fits = {name: ml.Pipeline(steps[name], ml.SVC()).fit(split.x_train, t) for name in steps}
    rows = [[name, *accuracies(fitted, split)] for name, fitted in fits.items()]
    lesson.table(["first column", "train", "test"], rows, digits=2)


def stretched(x: ml.Table) -> ml.Table:
    return x.with_columns({"x1": [1000 * value for value in x.cells("x1")]})


def with_margin(fitted: ml.FittedSVC, x: ml.Table, t: list[int], title: str) -> Any:
    marked = {"support vectors": fitted.support_vectors}
    return ml.plot_boundary(
        fitted, x, t, marked=marked, margin=fitted.decision_function, title=title
    )

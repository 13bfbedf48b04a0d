"""Chapter 20: support vector machines.

Part two classes by the widest margin, and bend the boundary with a kernel.

Read in this order:
- mlbook/algorithms/ch20_svm.py: the kernels and `decision_value` are the model, and `smo` fits it.
- mlbook/algorithms/ch20_voting.py: `contests` and `count_votes` take it from two classes to many.
"""

from functools import partial
from math import hypot

from mlbook import (
    SVC,
    FittedSVC,
    Pipeline,
    StandardScaler,
    Table,
    accuracy,
    make_blobs,
    make_circles,
    make_moons,
    plot_boundary,
    plot_images,
    plot_scores,
    split_train_test,
)
from mlbook.algorithms.ch20_svm import hinge_loss
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit
from mlbook.figures.kinds import Figure, Panels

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
    x, t = make_blobs(n_samples=60, centers=[(0, 0), (2.5, 1.5)])
    rows, panels = [], []
    for C in (0.01, 0.1, 1, 100):
        fitted = SVC(kernel="linear", C=C).fit(x, t)
        loss = sum(map(hinge_loss, [2 * label - 1 for label in t], fitted.decision_function(x)))
        rows.append([f"{C}", 2 / hypot(*fitted.coefficients().values()), loss, len(fitted.support)])
        panels.append(with_margin(fitted, x, t, f"C = {C}"))
    lesson.table(["C", "margin width", "hinge loss", "support vectors"], rows, digits=2)
    lesson.figure(
        Panels("The margin as C rises", panels),
        "The ringed points are the support vectors: those on the margin's edges, in it, or across.",
    )


def ring(lesson: Lesson) -> None:
    lesson.heading("A ring that no line parts")
    lesson.text("One class is a ring around the other.")
    split = split_train_test(*make_circles(n_samples=150, noise=0.1, factor=0.4), test_size=0.2)
    models = {k: SVC(kernel=k).fit(split.x_train, split.t_train) for k in ("linear", "rbf")}
    rows = [[k, *accuracies(fitted, split), len(fitted.support)] for k, fitted in models.items()]
    lesson.table(["kernel", "train", "test", "support vectors"], rows)
    panels = [with_margin(fitted, split.x_train, split.t_train, k) for k, fitted in models.items()]
    lesson.figure(
        Panels("Two kernels on a ring", panels),
        "No straight boundary can put the inner class on one side, but the RBF kernel encloses it.",
    )


def digits(lesson: Lesson, split: TrainTestSplit) -> FittedSVC:
    lesson.heading("Handwritten digits")
    lesson.text(
        f"There are {len(split.x_train):,} pictures to train and {len(split.x_test):,} to test."
    )
    shown = range(min(24, len(split.x_train)))
    lesson.figure(
        plot_images(split.x_train.take(shown), split.t_train, title="Some training rows"),
        "Each picture is one row of 64 columns, shown with its label.",
    )
    results = lesson.map(partial(fit_and_test, split), ["rbf", "linear"])
    lesson.table(
        ["kernel", "test", "machines", "support vectors"],
        [[f.kernel, score, len(f.machines), len(f.support)] for f, score in results],
    )
    return results[0][0]


def fit_and_test(split: TrainTestSplit, kernel: str) -> tuple[FittedSVC, float]:
    fitted = SVC(kernel=kernel, C=1.0, gamma="scale").fit(split.x_train, split.t_train)
    return fitted, accuracy(split.t_test, fitted.predict(split.x_test))


def failures(lesson: Lesson) -> None:
    lesson.heading("How it fails: gamma")
    lesson.text("The classes are two scattered, interlocking half moons. Half of the rows test.")
    split = split_train_test(*make_moons(n_samples=200, noise=0.25), test_size=0.5)
    gammas = [0.01, 0.1, 1, 10, 100, 1000]
    models = [SVC(gamma=gamma).fit(split.x_train, split.t_train) for gamma in gammas]
    train, test = zip(*(accuracies(fitted, split) for fitted in models), strict=True)
    rows = zip(map(str, gammas), train, test, [len(f.support) for f in models], strict=True)
    lesson.table(["gamma", "train", "test", "support vectors"], rows, digits=2)
    curves = {
        "train": dict(zip(gammas, train, strict=True)),
        "test": dict(zip(gammas, test, strict=True)),
    }
    lesson.figure(
        plot_scores(curves, "gamma", "accuracy", log=True, title="Accuracy by gamma"),
        "Where the training accuracy climbs on while the test accuracy falls, the model overfits.",
    )
    panels = [
        plot_boundary(fitted, split.x_train, split.t_train, title=f"gamma = {fitted.gamma:g}")
        for fitted in models[::2]
    ]
    lesson.figure(
        Panels("The boundary as gamma rises", panels),
        "The boundary goes from too stiff, through the moons' shape, to islands around single "
        "rows.",
    )

    lesson.heading("How it fails: units")
    lesson.text("The moons' first column is multiplied by 1,000, as from metres to millimetres.")
    split = split._replace(x_train=stretched(split.x_train), x_test=stretched(split.x_test))
    pipelines = {
        "× 1,000": Pipeline([], SVC()),
        "standardised": Pipeline([StandardScaler()], SVC()),
    }
    fits = {name: p.fit(split.x_train, split.t_train) for name, p in pipelines.items()}
    lesson.table(
        ["first column", "train", "test"], [[k, *accuracies(f, split)] for k, f in fits.items()], 2
    )


def stretched(x: Table) -> Table:
    return x.with_columns({"x1": [1000 * value for value in x.cells("x1")]})


def with_margin(fitted: FittedSVC, x: Table, t: list[int], title: str) -> Figure:
    marked = {"support vectors": fitted.support_vectors}
    return plot_boundary(fitted, x, t, marked=marked, margin=fitted.decision_function, title=title)

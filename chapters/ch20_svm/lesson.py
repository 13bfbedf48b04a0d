"""Chapter 20: support vector machines.

Many lines may part two classes, so which is best? A support vector machine takes the one with the
widest margin. This lesson finds one by hand, shows what C trades, bends the boundary with a kernel,
reads handwritten digits, and then overfits with gamma.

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
    by_hand(lesson)
    soft_margin(lesson)
    ring(lesson)
    fitted = digits(lesson, split)
    failures(lesson)

    lesson.heading("Saving and loading")
    loaded = lesson.save_and_load(fitted, "digits_svm")
    lesson.text(
        "The file holds the support vectors, and no other training row. The loaded model takes "
        f"pixels divided by 16. The first test row is labelled {split.t_test[0]}, and it says "
        f"{loaded.predict(split.x_test.take([0]))[0]}. Here is why: each support vector adds its "
        "weight times its likeness to that row, which is the kernel."
    )
    lesson.code(loaded.explain(split.x_test, 0))


def by_hand(lesson: Lesson) -> None:
    lesson.heading("Four points, by hand")
    places, signs = [1, 0, 3, 9], [-1, -1, +1, +1]
    lesson.text(
        "Take one column, a. One class (sign -1) lies at 0 and 1, and another (sign +1) at 3 and "
        "9. Any cut between 1 and 3 parts them, but the cut at 2 leaves most room for rows yet "
        "to come. The decision value f(a) = a - 2 is 0 there, and is -1 and +1 at the nearest "
        "rows. The band between those is the margin, and the rows that hold it up are the "
        "support vectors."
    )
    lesson.text(
        "Fitting gives each training row a weight, and f(a) is an intercept plus the sum of "
        "weight × that row's value × a. Sequential minimal optimisation (SMO) finds the weights, "
        "two at a time. All start at 0, so f is 0, and each row's residual, sign - f, is its "
        "sign."
    )
    lesson.text(
        "Take the rows at 3 and 1. Their residuals differ by 2, and moving a unit of weight from "
        "the second to the first closes that gap by (3 - 1) × (3 - 1) = 4. So move 2 / 4 = 0.5. "
        "Then f(a) is 0.5 × 3 × a - 0.5 × 1 × a = a, and the intercept -2 centres it. The fitted "
        "model agrees:"
    )
    x = Table.from_columns({"a": places})
    fitted = SVC(kernel="linear").fit(x, signs)
    [machine] = fitted.machines
    weights = dict(zip(machine.support, machine.weights, strict=True))
    values = fitted.decision_function(x)
    rows = [[places[i], signs[i], weights.get(i, 0.0), values[i]] for i in range(len(x))]
    lesson.table(["a", "sign", "weight", "f(a)"], sorted(rows), digits=2)
    lesson.text(
        "The rows at 0 and 9 have no weight: moving them further out would change nothing. A row "
        "that strays into the margin costs its hinge loss, max(0, 1 - sign × f). For the sign +1:"
    )
    strays = [4.0, 3.0, 2.5, 2.0, 0.0]
    values = fitted.decision_function(Table.from_columns({"a": strays}))
    rows = [[a, f, float(hinge_loss(+1, f))] for a, f in zip(strays, values, strict=True)]
    lesson.table(["a", "f(a)", "hinge loss"], rows, digits=2)


def soft_margin(lesson: Lesson) -> None:
    lesson.heading("C: a wide margin, or few rows inside it")
    lesson.text(
        "Where classes overlap, no margin is empty. The setting C is the price of each unit of "
        "hinge loss. A low price buys a wide margin that rests on many rows, and a high price a "
        "narrow one that rests on few. Here are two overlapping clouds of 30 random points each."
    )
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
    lesson.text(
        "Fitting and predicting use the rows only through a kernel, which says how alike two "
        "rows are. So far that was the linear kernel, their dot product: multiply them column by "
        "column, and add up. The radial basis function (RBF) kernel, exp(-gamma × squared "
        "distance), puts a bump on each support vector instead, and a sum of bumps can take any "
        "shape. Here one class is a ring around the other."
    )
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
        "Each row is a picture of 8 by 8 pixels, whose ink we divide by 16 to run from 0 to 1. "
        f"There are {len(split.x_train):,} to train and {len(split.x_test):,} to test. One "
        "support vector machine knows only two classes, so every pair of digits gets its own, "
        'and the digit that wins most pairs is the answer: "one against one".'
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
    lesson.text(
        "The larger the setting gamma is, the narrower each bump. Too wide, and the boundary is "
        "nearly straight. Too narrow, and each training row gets an island of its own: the model "
        "has memorised them, and knows nothing of the places between. Here the classes are two "
        "scattered, interlocking half moons, and half of the rows test."
    )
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
    lesson.text(
        "Distance adds up all the columns, so the one with the largest numbers drowns the rest. "
        "Multiply the moons' first column by 1,000, as if it went from metres to millimetres. "
        "Standardising, as in chapter 16, makes the units irrelevant."
    )
    split = split._replace(x_train=stretched(split.x_train), x_test=stretched(split.x_test))
    pipelines = {
        "× 1,000": Pipeline([], SVC()),
        "standardised": Pipeline([StandardScaler()], SVC()),
    }
    fits = {name: p.fit(split.x_train, split.t_train) for name, p in pipelines.items()}
    lesson.table(
        ["first column", "train", "test"], [[k, *accuracies(f, split)] for k, f in fits.items()], 2
    )
    lesson.text(
        "Size is a limit too. Fitting may need the kernel of every two rows, so twice the rows "
        "can take four times as long, and our SVC refuses more than 5,000 rows in a pair of "
        "classes."
    )


def stretched(x: Table) -> Table:
    return x.with_columns({"x1": [1000 * value for value in x.cells("x1")]})


def with_margin(fitted: FittedSVC, x: Table, t: list[int], title: str) -> Figure:
    marked = {"support vectors": fitted.support_vectors}
    return plot_boundary(fitted, x, t, marked=marked, margin=fitted.decision_function, title=title)

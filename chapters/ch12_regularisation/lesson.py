"""Chapter 12: regularisation and model selection.

Curb overfitting with a penalty on large coefficients, and choose its strength on validation rows.
"""

from collections.abc import Mapping
from math import fsum
from typing import Any

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit

from ..loading import follows_book, load_regression
from ..sections import first_predictions

CARS = ["displacement", "horsepower", "weight", "year", "mpg"]
BOSTON = ["RM", "PTRATIO", "LSTAT", "PRICE"]
RIDGE_ALPHAS = [0, 0.1, 1, 10, 100]
LASSO_ALPHAS: list[float] = [1, 10, 50, 100]
FEW_ROWS = 20  # the book's file is small enough to overfit as it is; any other trains on this many

Fits = Mapping[float, ml.FittedPipeline[ml.FittedLinearModel]]


def expanded(model: ml.Model[ml.FittedLinearModel]) -> ml.Pipeline[ml.FittedLinearModel]:
    """Standardise the numbers, then add their squares and products. Any text becomes dummies."""
    numbers: list[ml.Step] = [ml.MeanImputer(), ml.StandardScaler(), ml.PolynomialFeatures()]
    return ml.Pipeline([*numbers, ml.MostFrequent(), ml.Dummy()], model)


def without_outliers(table: ml.Table) -> ml.Table:
    """The rows in which no number is more than three deviations from its column's mean."""
    z = ml.StandardScaler(ddof=1).fit(table).transform(table)
    numbers = [name for name in table.names if table.kind(name) == "number"]
    return table.take(row.index for row in z.rows if all(abs(row[n] or 0) <= 3 for n in numbers))


def lasso_alphas(edition: str, n_rows: int) -> list[float]:
    """Python's and Java's editions use 0.5 on a mean error. Ours is a sum, so we multiply it."""
    if edition == "ruby":
        return LASSO_ALPHAS
    return sorted({*LASSO_ALPHAS, 0.5 * n_rows})


def run(lesson: Lesson) -> None:
    table, target = load_regression(lesson, "Boston.csv", BOSTON, CARS)
    kept = without_outliers(table)
    lesson.text(
        "Rows with a number more than three deviations from its column's mean are left out: "
        f"{len(table) - len(kept)} of {len(table)}."
    )
    x, t = lesson.separate(kept, target)
    outer = ml.split_train_test(x, t, test_size=0.3, seed=0, edition=lesson.edition)
    # The fold's "test" rows are our validation rows.
    fold = ml.holdout(len(outer.x_train), test_size=0.3, seed=0, edition=lesson.edition)
    if not follows_book(lesson, "Boston.csv"):
        fold = fold._replace(train=fold.train[:FEW_ROWS])
    inner = ml.take_fold(outer.x_train, outer.t_train, fold)
    ridges = {a: expanded(ml.Ridge(a)).fit(inner.x_train, inner.t_train) for a in RIDGE_ALPHAS}
    alphas = lasso_alphas(lesson.edition, len(fold.train))
    lassos = {a: expanded(ml.Lasso(a)).fit(inner.x_train, inner.t_train) for a in alphas}
    lesson.text(
        f"Of the {len(x)} rows left, we take {len(fold.train)} to train, {len(fold.test)} to "
        f"validate and {len(outer.x_test)} to test. The model has "
        f"{len(ridges[0].model.coefficients)} terms."
    )
    if unused := len(outer.x_train) - len(fold.train) - len(fold.test):
        lesson.text(f"We leave the other {unused} unused on purpose: few rows are easy to overfit.")

    lesson.heading("Ridge: choosing alpha on the validation rows")
    x, t = outer.x_train, outer.t_train
    choice = ml.choose_setting(
        lambda a: expanded(ml.Ridge(a)), ridges, x, t, ml.r2_score, folds=[fold]
    )
    show_choice(lesson, ridges, choice.scores, choice.best, inner)

    lesson.heading("One look at the test rows")
    chosen = ridges[choice.best]
    lesson.text(
        f"Alpha {choice.best} is chosen, with an intercept of {chosen.model.intercept:.2f}. Its "
        f"test R² is {ml.r2_score(outer.t_test, chosen.predict(outer.x_test)):.4f}, against "
        f"{ml.r2_score(outer.t_test, ridges[0].predict(outer.x_test)):.4f} with no penalty."
    )
    first_predictions(lesson, lesson.save_and_load(chosen, f"{target}_ridge", target), outer)

    lesson.heading("Lasso: a penalty that drops terms")
    show_lasso(lesson, lassos)
    show_paths(lesson, ridges, lassos)


def show_paths(lesson: Lesson, ridges: Mapping[float, Any], lassos: Mapping[float, Any]) -> None:
    lesson.figure(
        lambda: ml.plot_coefficient_paths(ridges, "Ridge's coefficients"),
        "Each line is one term's coefficient. Ridge draws them toward zero, but keeps the terms.",
    )
    lesson.figure(
        lambda: ml.plot_coefficient_paths(lassos, "Lasso's coefficients"),
        "Each line is one term's coefficient. Where it lies on zero, lasso has dropped the term.",
    )


def show_choice(
    lesson: Lesson, fits: Fits, validation: dict[float, float], best: float, split: TrainTestSplit
) -> None:
    train = [ml.r2_score(split.t_train, fitted.predict(split.x_train)) for fitted in fits.values()]
    sizes = [f"{fsum(map(abs, f.model.coefficients.values())):.3f}" for f in fits.values()]
    rows = zip(map(str, fits), train, validation.values(), sizes, strict=True)
    lesson.table(["alpha", "train R²", "validation R²", "sum of sizes"], rows)

    def plot() -> Any:
        alphas = [10 ** (power / 4) for power in range(-8, 9)]
        finer = {a: expanded(ml.Ridge(a)).fit(split.x_train, split.t_train) for a in alphas}
        scores = {a: ml.r2_score(split.t_test, finer[a].predict(split.x_test)) for a in alphas}
        measure, title = "validation R²", "Validation R² by alpha"
        figure = ml.plot_scores(scores, "alpha", measure, chosen=best, log=True, title=title)
        peak = max(scores.values())
        return figure.zoom(y=(peak - 0.1, peak + 0.01))

    lesson.figure(
        plot,
        "Left of the curve's peak the model overfits, and right of it the penalty holds it back "
        "too much. This close-up has more alphas than the table, so ours may miss the very top.",
    )


def show_lasso(lesson: Lesson, fits: Fits) -> None:
    lesson.text("Each term's coefficient. A plain 0 marks a term that the lasso has dropped.")
    columns = [fitted.model.coefficients for fitted in fits.values()]
    rows = [[term, *(column[term] or "0" for column in columns)] for term in columns[0]]
    rows.append(["terms dropped", *(list(column.values()).count(0) for column in columns)])
    lesson.table(["term", *(f"alpha {alpha}" for alpha in fits)], rows, digits=2)

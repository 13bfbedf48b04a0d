"""Chapter 12: regularisation and model selection.

With many columns and few rows, least squares fits the noise. A penalty on large coefficients holds
it back. This lesson chooses the penalty's strength on validation rows, then tests just once.

Read in this order:
- mlbook/models/linear/regression.py: `add_ridge`, which puts alpha on the diagonal of X'X.
- mlbook/models/linear/lasso.py: `soft_threshold`, which makes exact zeros, and `sweep_coordinates`.
- mlbook/evaluation/tuning.py: `choose_setting`, which tries each value on the validation rows.
"""

from collections.abc import Mapping
from math import fsum

from mlbook import (
    Dummy,
    FittedLinearModel,
    FittedPipeline,
    Lasso,
    MeanImputer,
    Model,
    MostFrequent,
    Pipeline,
    PolynomialFeatures,
    Ridge,
    StandardScaler,
    Step,
    Table,
    choose_setting,
    holdout,
    r2_score,
    split_train_test,
)
from mlbook.apps.lessons.figures import Lines
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit, take_fold

from .loading import Columns, follows_book, load_regression
from .sections import first_predictions

CARS = Columns(["displacement", "horsepower", "weight", "year"], target="mpg")
BOSTON = Columns(["RM", "PTRATIO", "LSTAT"], target="PRICE")
RIDGE_ALPHAS = [0, 0.1, 1, 10, 100]
LASSO_ALPHAS: list[float] = [1, 10, 50, 100]
FEW_ROWS = 20  # the book's file is small enough to overfit as it is; any other trains on this many

Fits = Mapping[float, FittedPipeline[FittedLinearModel]]


def expanded(model: Model[FittedLinearModel]) -> Pipeline[FittedLinearModel]:
    """Standardise the numbers, then add their squares and products. Any text becomes dummies."""
    numbers: list[Step] = [MeanImputer(), StandardScaler(), PolynomialFeatures(degree=2)]
    return Pipeline([*numbers, MostFrequent(), Dummy()], model)


def without_outliers(table: Table) -> Table:
    """The rows in which no number is more than three deviations from its column's mean."""
    z = StandardScaler(ddof=1).fit(table).transform(table)
    numbers = [name for name in table.names if table.kind(name) == "number"]
    return table.take(row.index for row in z.rows if all(abs(row[n] or 0) <= 3 for n in numbers))


def run(lesson: Lesson) -> None:
    table, target = load_regression(
        lesson, "Boston.csv", BOSTON if lesson.has("Boston.csv") else CARS
    )
    kept = without_outliers(table)
    lesson.text(
        "Rows with a number more than three deviations from its column's mean are left out: "
        f"{len(table) - len(kept)} of {len(table)}."
    )
    x, t = lesson.separate(kept, target)
    outer = split_train_test(x, t, test_size=0.3, seed=0)
    fold = holdout(len(outer.x_train), test_size=0.3, seed=0)  # its test rows validate
    if not follows_book(lesson, "Boston.csv"):
        fold = fold._replace(train=fold.train[:FEW_ROWS])
    inner = take_fold(outer.x_train, outer.t_train, fold)
    ridges = {a: expanded(Ridge(a)).fit(inner.x_train, inner.t_train) for a in RIDGE_ALPHAS}
    lassos = {a: expanded(Lasso(a)).fit(inner.x_train, inner.t_train) for a in LASSO_ALPHAS}
    lesson.text(
        f"Of the {len(x)} rows left, we take {len(fold.train)} to train, {len(fold.test)} to "
        f"validate and {len(outer.x_test)} to test. So few training rows are easy to overfit with "
        f"{len(ridges[0].model.coefficients)} terms: the standardised features, with their squares "
        "and products."
    )

    lesson.heading("Ridge: choosing alpha on the validation rows")
    choice = choose_setting(
        lambda alpha: expanded(Ridge(alpha)),
        RIDGE_ALPHAS,
        outer.x_train,
        outer.t_train,
        r2_score,
        folds=[fold],
    )
    show_choice(lesson, ridges, choice.scores, choice.best, inner)

    lesson.heading("One look at the test rows")
    chosen = ridges[choice.best]
    lesson.text(
        f"Alpha {choice.best} is chosen, with an intercept of {chosen.model.intercept:.2f}. Its "
        f"test R² is {r2_score(outer.t_test, chosen.predict(outer.x_test)):.4f}, against "
        f"{r2_score(outer.t_test, ridges[0].predict(outer.x_test)):.4f} with no penalty."
    )
    first_predictions(lesson, lesson.save_and_load(chosen, f"{target}_ridge", target), outer)

    lesson.heading("Lasso: a penalty that drops terms")
    show_lasso(lesson, lassos)
    lesson.figure(
        plot_paths("Ridge's coefficients", ridges),
        "Each line is one term's coefficient. Ridge shrinks them together as alpha grows.",
    )
    lesson.figure(
        plot_paths("Lasso's coefficients", lassos),
        "Each line is one term's coefficient. Where it lies on zero, lasso has dropped the term.",
    )


def show_choice(
    lesson: Lesson, fits: Fits, validation: dict[float, float], best: float, split: TrainTestSplit
) -> None:
    lesson.text(
        "To the squared error, ridge adds alpha times the sum of the squared coefficients. Alpha 0 "
        "is plain least squares. Too small an alpha overfits, and too large a one learns nothing. "
        "The training score only falls as alpha grows, so it cannot choose one. The last column "
        "adds up the sizes of the coefficients."
    )
    train = [r2_score(split.t_train, fitted.predict(split.x_train)) for fitted in fits.values()]
    sizes = [f"{fsum(map(abs, f.model.coefficients.values())):.3f}" for f in fits.values()]
    rows = zip(map(str, fits), train, validation.values(), sizes, strict=True)
    lesson.table(["alpha", "train R²", "validation R²", "sum of sizes"], rows)

    def plot() -> Lines:
        alphas = [10 ** (power / 4) for power in range(-8, 9)]
        finer = [expanded(Ridge(a)).fit(split.x_train, split.t_train) for a in alphas]
        scores = [r2_score(split.t_test, fitted.predict(split.x_test)) for fitted in finer]
        mark = (best, "chosen") if best else None
        curve = {"validation": (alphas, scores)}
        figure = Lines("Validation R² by alpha", "alpha", "R²", curve, mark, log_x=True)
        return figure.zoom(y=(max(scores) - 0.1, max(scores) + 0.01))

    lesson.figure(
        plot,
        "A close-up of the peak, with more alphas than the table chose among. To its left the "
        "model overfits, and to its right the penalty holds it back too much.",
    )


def show_lasso(lesson: Lesson, fits: Fits) -> None:
    lesson.text(
        "To half the squared error, lasso adds alpha times the sum of the coefficients' sizes, so "
        "its alphas do not compare with ridge's. It sets some coefficients to exactly zero."
    )
    coefficients = {alpha: fitted.model.coefficients for alpha, fitted in fits.items()}
    for alpha, own in coefficients.items():
        zeroed = [term for term, value in own.items() if value == 0]
        lesson.text(f"Alpha {alpha} zeroes {len(zeroed)}: {', '.join(zeroed) or 'none'}.")
    rows = [[term, *(c[term] or "0" for c in coefficients.values())] for term in own]
    lesson.table(["term", *(f"alpha {alpha}" for alpha in fits)], rows, digits=2)


def plot_paths(title: str, fits: Fits) -> Lines:
    alphas = [alpha for alpha in fits if alpha > 0]  # a logarithmic axis has no zero
    terms = fits[alphas[0]].model.coefficients
    curves = {term: (alphas, [fits[a].model.coefficients[term] for a in alphas]) for term in terms}
    return Lines(title, "alpha", "coefficient", curves, log_x=True)

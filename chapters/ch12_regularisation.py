"""Chapter 12: regularisation and model selection.

With many columns and few rows, least squares fits the noise. A penalty on large coefficients holds
it back. This lesson chooses the penalty's strength on validation rows, then tests just once.

Read in this order:
- the book's chapter 12
- tests/ch12/test_ridge.py
- mlbook/models/linear/regression.py
- tests/ch12/test_lasso.py
- mlbook/models/linear/lasso.py
- tests/ch12/test_tuning.py
- mlbook/evaluation/tuning.py
"""

from collections.abc import Callable

from mlbook.apps.lessons.figures import Lines
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.metrics import r2_score
from mlbook.evaluation.split import Fold, split_train_test, take_fold
from mlbook.evaluation.tuning import choose_setting
from mlbook.models.linear.lasso import Lasso
from mlbook.models.linear.regression import FittedLinearModel, LinearRegression, Ridge
from mlbook.pipeline import Pipeline
from mlbook.protocols import Model, Step
from mlbook.steps.dummy import Dummy
from mlbook.steps.imputers import MeanImputer, MostFrequent
from mlbook.steps.polynomial import PolynomialFeatures
from mlbook.steps.scalers import StandardScaler

from .recipes import CAR_FEATURES
from .sections import first_predictions

TRAINING_ROWS = 20
ALPHAS = [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100]


def expanded(model: Model[FittedLinearModel]) -> Pipeline[FittedLinearModel]:
    numbers: list[Step] = [MeanImputer(), StandardScaler(), PolynomialFeatures(degree=2)]
    return Pipeline([*numbers, MostFrequent(), Dummy()], model)


PENALISED: dict[str, Callable[[float], Pipeline[FittedLinearModel]]] = {
    "ridge": lambda alpha: expanded(Ridge(alpha)),
    "lasso": lambda alpha: expanded(Lasso(alpha)),
}


def run(lesson: Lesson) -> None:
    x, t, _ = lesson.load_chosen("the book's Boston file", CAR_FEATURES)
    split = split_train_test(x, t, test_size=0.3, seed=0)
    x, t = split.x_train, split.t_train
    few = min(TRAINING_ROWS, len(x) // 2)
    fold = Fold(train=list(range(few)), test=list(range(few, len(x))))
    x_few, _, t_few, _ = take_fold(x, t, fold)
    plain = expanded(LinearRegression()).fit(x_few, t_few)
    lesson.text(
        f"To make overfitting easy, only {few} rows train, on {len(plain.model.coefficients)} "
        f"columns: the standardised features, with their squares and products. Another "
        f"{len(fold.test)} rows validate, and {len(split.x_test)} wait for the test."
    )

    lesson.heading("Choosing alpha on the validation rows")
    lesson.text(
        "To the squared error, ridge adds alpha times the sum of the squared coefficients. To half "
        "of it, lasso adds alpha times the sum of their sizes, so the two alphas do not compare. "
        "Too small an alpha overfits; too large a one learns nothing."
    )
    choices = {
        name: choose_setting(build, ALPHAS, x, t, r2_score, folds=[fold])
        for name, build in PENALISED.items()
    }
    rows = [
        [str(alpha), *(choice.scores[alpha] for choice in choices.values())] for alpha in ALPHAS
    ]
    lesson.table(["alpha", "ridge R²", "lasso R²"], rows)

    lesson.heading("One look at the test rows")
    paths = {
        name: {a: build(a).fit(x_few, t_few) for a in ALPHAS} for name, build in PENALISED.items()
    }
    best = {"no penalty": plain} | {name: paths[name][choices[name].best] for name in paths}
    alphas = ["0", *(str(choice.best) for choice in choices.values())]
    lesson.table(
        ["model", "alpha", "train R²", "test R²"],
        [
            [
                name,
                alpha,
                r2_score(t_few, f.predict(x_few)),
                r2_score(split.t_test, f.predict(split.x_test)),
            ]
            for (name, f), alpha in zip(best.items(), alphas, strict=True)
        ],
    )

    lesson.heading("The coefficients")
    terms = list(plain.model.coefficients)
    rows = [[term, *(f.model.coefficients[term] or 0 for f in best.values())] for term in terms]
    lesson.table(["term", *best], rows, digits=2)
    zeroed = [term for term, value in best["lasso"].model.coefficients.items() if value == 0]
    lesson.text(
        f"Lasso sets {len(zeroed)} of {len(terms)} to exactly zero: {', '.join(zeroed) or 'none'}."
    )
    for name, path in paths.items():
        curves = {
            term: (ALPHAS, [f.model.coefficients[term] for f in path.values()]) for term in terms
        }
        mark = choices[name].best, "chosen"
        lesson.figure(
            Lines(f"Coefficient paths: {name}", "alpha", "coefficient", curves, mark, log_x=True)
        )
    first_predictions(lesson, lesson.save_and_load(best["lasso"], "mpg_lasso"), split)

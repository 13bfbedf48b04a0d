"""Chapter 7: linear regression.

So far we have predicted classes. Now we predict a number, a car's miles per gallon, as a weighted
sum of its features, and measure how far off the predictions are.

Read in this order:
- the book's chapter 7
- mlbook/models/linear/formula.py
- tests/ch07/test_solver.py
- mlbook/linalg.py, down to `solve`
- tests/ch07/test_regression.py
- mlbook/models/linear/least_squares.py
- mlbook/models/linear/regression.py
- mlbook/evaluation/metrics.py
"""

from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.metrics import mean_absolute_error, r2_score, root_mean_squared_error
from mlbook.evaluation.split import split_train_test
from mlbook.models.baseline import MeanRegressor
from mlbook.models.linear.regression import LinearRegression
from mlbook.pipeline import Pipeline
from mlbook.protocols import FittedModel

from .recipes import ALL_NUMBERS, CAR_FEATURES
from .sections import first_predictions, plot_errors


def run(lesson: Lesson) -> None:
    x, t, target = lesson.load_chosen("the book's cinema file", CAR_FEATURES)
    split = split_train_test(x, t, test_size=0.2, seed=0)
    fitted = Pipeline(ALL_NUMBERS, LinearRegression()).fit(split.x_train, split.t_train)

    lesson.heading("The fitted line")
    lesson.text(
        f"From {len(split.x_train)} training rows, with blanks filled by their means, the "
        f"predicted {target} is {fitted.model.intercept:.4f} (the intercept) plus each column "
        "times its coefficient. No other coefficients give a smaller sum of squared errors on "
        "those rows."
    )
    lesson.table(["column", "coefficient"], fitted.model.coefficients.items(), digits=6)
    lesson.text(
        "Each is the change for one more unit of its column, so their sizes do not compare."
    )

    lesson.heading("How far off, on the test rows")
    models: dict[str, FittedModel] = {
        "linear regression": fitted,
        "baseline: the mean": MeanRegressor().fit(split.x_train, split.t_train),
    }
    metrics = [r2_score, mean_absolute_error, root_mean_squared_error]
    lesson.table(
        ["model", "R²", "MAE", "RMSE"],
        [
            [name, *(metric(split.t_test, model.predict(split.x_test)) for metric in metrics)]
            for name, model in models.items()
        ],
    )
    lesson.text(
        "MAE is the size of the average miss. RMSE is the root of the mean squared miss, so large "
        "misses count for more. R² is 1 for no error, 0 for always guessing the test rows' own "
        "mean, and below 0 for anything worse."
    )
    plot_errors(lesson, target, split.t_test, fitted.predict(split.x_test))
    first_predictions(lesson, lesson.save_and_load(fitted, "mpg"), split)

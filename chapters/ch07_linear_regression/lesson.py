"""Chapter 7: linear regression.

Predict a number as a weighted sum of the features, and measure how far off it is.
"""

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit
from mlbook.stats import correlation

from ..loading import follows_book, load_regression
from ..sections import first_predictions, plot_errors

CARS = ["displacement", "horsepower", "weight", "year", "mpg"]
CINEMA = ["SNS1", "SNS2", "actor", "original", "sales"]

# The two middle steps, from chapter 8, only act on a file that has text among its features.
PIPELINE = ml.Pipeline([ml.MeanImputer(), ml.MostFrequent(), ml.Dummy()], ml.LinearRegression())


def is_outlier(film: ml.Row) -> bool:
    """The book drops a film that was much talked about and still sold little."""
    if film.missing("SNS2") or film.missing("sales"):
        return False
    return film.number("SNS2") > 1000 and film.number("sales") < 8500


def load(lesson: Lesson) -> tuple[ml.Table, str]:
    """The book's films if the reader has them, or else cars; and the target's name."""
    return load_regression(lesson, "cinema.csv", CINEMA, CARS)


def split_rows(lesson: Lesson, table: ml.Table, target: str) -> TrainTestSplit:
    """Remove the rows that would mislead the model, and only then split."""
    kept = table
    if follows_book(lesson, "cinema.csv"):
        kept = table.filter(lambda film: not is_outlier(film))
        lesson.text("A film with SNS2 over 1000 and sales under 8500 is left out, as an outlier.")
    x, t = lesson.separate(kept, target)
    split = ml.split_train_test(x, t, test_size=0.2, seed=0, edition=lesson.edition)
    lesson.text(
        f"{len(table)} rows, {len(x)} kept. Split: {len(split.x_train)} train, "
        f"{len(split.x_test)} test."
    )
    return split


def show_correlations(lesson: Lesson, split: TrainTestSplit, target: str) -> None:
    x = split.x_train
    numbers = {name: x.cells(name) for name in x.names if x.kind(name) == "number"}
    if not numbers:
        return
    lesson.heading("Which columns go together, in the training rows")
    rows = [[name, correlation(cells, split.t_train)] for name, cells in numbers.items()]
    lesson.table(["column", f"correlation with {target}"], rows, digits=2)
    lesson.figure(
        lambda: ml.plot_correlation(ml.Table.from_columns({target: split.t_train, **numbers})),
        "Features that go closely together say much the same, so their coefficients are unsure.",
    )


def show_one_prediction(
    lesson: Lesson, fitted: ml.FittedPipeline[ml.FittedLinearModel], x: ml.Table, places: int
) -> None:
    lesson.text("Each value of the first test row adds its part to that row's prediction:")
    row, model = fitted.transform(x).rows[0], fitted.model
    parts = [[n, f"{row[n]:g}", row.number(n) * w] for n, w in model.coefficients.items()]
    rows = [["intercept", "", model.intercept], *parts, ["prediction", "", *fitted.predict(x)]]
    lesson.table(["part", "value", "adds"], rows, digits=places)


def run(lesson: Lesson) -> None:
    table, target = load(lesson)
    split = split_rows(lesson, table, target)
    fitted = PIPELINE.fit(split.x_train, split.t_train)
    places = 2 if follows_book(lesson, "cinema.csv") else 4  # sales are in the thousands

    show_correlations(lesson, split, target)

    lesson.heading("The fitted line")
    intercept = f"{fitted.model.intercept:.{places}f}"
    lesson.text(
        f"From {len(split.x_train)} training rows, the predicted {target} is {intercept} (the "
        "intercept) plus each column times its coefficient."
    )
    lesson.table(["column", "coefficient"], fitted.model.coefficients.items(), digits=places + 2)
    show_one_prediction(lesson, fitted, split.x_test.take([0]), places)

    lesson.heading("How far off, on the test rows")
    models: dict[str, ml.FittedModel] = {
        "linear regression": fitted,
        "baseline: the mean": ml.MeanRegressor().fit(split.x_train, split.t_train),
    }
    rows = []
    for name, model in models.items():
        pairs = split.t_test, model.predict(split.x_test)
        errors = ml.mean_absolute_error(*pairs), ml.root_mean_squared_error(*pairs)
        rows.append([name, f"{ml.r2_score(*pairs):z.4f}", *errors])
    lesson.table(["model", "R²", "MAE", "RMSE"], rows, digits=places)
    plot_errors(lesson, target, split.t_test, fitted.predict(split.x_test))
    first_predictions(lesson, lesson.save_and_load(fitted, name=target, target=target), split)

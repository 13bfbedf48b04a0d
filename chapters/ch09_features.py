"""Chapter 9: feature engineering.

The same model does better with better columns. This lesson adds one idea at a time to a linear
regression, and watches what each does to the training and test scores.

Read in this order:
- the book's chapter 9
- tests/ch09/test_polynomial.py
- mlbook/steps/polynomial.py
- tests/ch09/test_outliers.py
- mlbook/stats.py
- tests/ch09/test_relations.py
- mlbook/relations.py
"""

from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.metrics import r2_score
from mlbook.evaluation.split import TrainTestSplit, split_train_test
from mlbook.models.linear.regression import LinearRegression
from mlbook.pipeline import Pipeline
from mlbook.protocols import Step
from mlbook.stats import iqr_fences, mean
from mlbook.steps.polynomial import PolynomialFeatures
from mlbook.steps.scalers import StandardScaler
from mlbook.support.cells import present
from mlbook.table import Table

from .recipes import ALL_NUMBERS
from .sections import first_predictions, plot_errors

FEATURES = ["horsepower", "weight", "year", "origin"]


def run(lesson: Lesson) -> None:
    x, t, target = lesson.load_chosen("the book's Boston file", FEATURES)
    split = split_train_test(x, t, test_size=0.3, seed=0)
    train = split.x_train.with_columns({target: split.t_train})
    numbers = [name for name in x.names if x.kind(name) == "number"]

    lesson.heading("One idea at a time")
    standardised = [*ALL_NUMBERS, StandardScaler(numbers)]
    curved = [*standardised, PolynomialFeatures(numbers, degree=2)]
    stages: dict[str, tuple[Table, list[Step]]] = {
        "the numeric columns": (train.select([*numbers, target]), ALL_NUMBERS),
        "+ dummies for text": (train, ALL_NUMBERS),
        "+ standardising": (train, standardised),
        "+ squares and products": (train, curved),
        "+ outliers removed": (without_outliers(train, [*numbers, target]), curved),
    }
    rows = []
    for name, (own, steps) in list(stages.items())[0 if numbers else 1 :]:
        fitted = Pipeline(steps, LinearRegression()).fit(own.drop(target), own.column(target))
        scores = (
            r2_score(own.column(target), fitted.predict(own)),
            r2_score(split.t_test, fitted.predict(split.x_test)),
        )
        rows.append([name, len(own), len(fitted.model.coefficients), *scores])
    lesson.table(["features", "rows", "columns", "train R²", "test R²"], rows)
    lesson.text(
        "A dummy is a 0/1 column for one category. Standardising takes away a column's mean and "
        "divides by its spread: that tells a linear regression nothing new, but it keeps the "
        "squares to a sensible size. Squares let the line bend. Outliers are removed from the "
        "training rows only, since the future will have its share of them. Not every idea helps on "
        "every table. Below we use them all; chapter 12 shows how to choose without spending the "
        "test rows."
    )
    plot_errors(lesson, target, split.t_test, fitted.predict(split.x_test))
    first_predictions(lesson, lesson.save_and_load(fitted, "mpg_curved"), split)

    lesson.heading("Quartiles and outliers, in the training rows")
    show_quartiles(lesson, train.select([*numbers, target]))

    lesson.heading("A mean per group, and a join")
    show_groups(lesson, train, split, target)


def without_outliers(table: Table, names: list[str]) -> Table:
    """The rows that lie within the fences of all these columns. A blank is no outlier."""
    fences = {name: iqr_fences(present(table.cells(name))) for name in names}
    return table.filter(
        lambda row: all(
            row.missing(n) or low <= row[n] <= high for n, (low, high) in fences.items()
        )
    )


def show_quartiles(lesson: Lesson, table: Table) -> None:
    lesson.text(
        "A quarter of the values lie below the first quartile, and a quarter above the third. The "
        "gap between the two is the IQR, and an outlier lies more than 1.5 IQR outside them."
    )
    rows = []
    for row in table.describe().rows:
        outliers = len(table) - len(without_outliers(table, [row["column"]]))
        rows.append(
            [*(row[name] for name in ["column", "min", "25%", "50%", "75%", "max"]), outliers]
        )
    lesson.table(["column", "min", "25%", "50%", "75%", "max", "outliers"], rows, digits=1)


def show_groups(lesson: Lesson, train: Table, split: TrainTestSplit, target: str) -> None:
    texts = [name for name in train.names if train.kind(name) == "text"]
    if not texts:
        lesson.text("No feature is text, so there is nothing to group the rows by.")
        return
    key = texts[0]
    means = train.summarize(key, **{f"mean {target}": (target, mean)})
    lesson.code(repr(means))
    lesson.text(
        f"Joining on {key} sets each test row beside the row above that has the same value:"
    )
    lesson.code(repr(split.x_test.take(range(min(5, len(split.x_test)))).join(means, on=key)))

"""Chapter 9: feature engineering.

Give the same model better columns: squares, products, one scale, and facts from a second table.
"""

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit
from mlbook.pipeline import fit_steps

from ..loading import follows_book, load_regression
from ..sections import first_predictions, plot_errors

CARS = ["horsepower", "weight", "year", "origin", "mpg"]
BOSTON = "CRIME ZN INDUS CHAS NOX RM AGE DIS RAD TAX PTRATIO B LSTAT PRICE".split()
BOSTON_MODELLED = ["RM", "LSTAT", "PTRATIO"]  # the book's models use only these three
CONTINENTS = ml.Table.from_columns(
    {"origin": ["Europe", "Japan", "USA"], "continent": ["Europe", "Asia", "America"]}
)


def pipeline(terms: list[ml.Step]) -> ml.Pipeline[ml.FittedLinearModel]:
    """Fill the blanks, add the terms, turn text into dummies, standardise, and fit a line."""
    steps = [ml.MeanImputer(), *terms, ml.MostFrequent(), ml.Dummy(), ml.StandardScaler()]
    return ml.Pipeline(steps, ml.LinearRegression())


def without_outliers(split: TrainTestSplit) -> TrainTestSplit:
    """The split without the training rows whose target is an outlier. The test rows stay whole."""
    kept = [row for row, far_out in enumerate(ml.iqr_outliers(split.t_train)) if not far_out]
    x, t = split.x_train.take(kept), [split.t_train[row] for row in kept]
    return split._replace(x_train=x, t_train=t)


def run(lesson: Lesson) -> None:
    if not lesson.has("Boston.csv") and (lesson.has("bike.tsv") or lesson.has("weather.csv")):
        show_join(lesson)
        return
    table, target = load_regression(lesson, "Boston.csv", BOSTON, CARS)
    x, t = lesson.separate(table, target)
    split = ml.split_train_test(x, t, test_size=0.3, seed=0, edition=lesson.edition)
    lesson.text(f"{len(x)} rows. Split: {len(split.x_train)} train, {len(split.x_test)} test.")
    numbers = [name for name in x.names if x.kind(name) == "number"]
    if follows_book(lesson, "Boston.csv"):
        numbers = BOSTON_MODELLED

    lesson.heading("Dummies and standardising")
    show_columns(lesson, split.x_train, numbers)

    lesson.heading("One idea at a time")
    compare_terms(lesson, split, numbers, target)

    lesson.heading("Outliers in the training rows")
    show_outliers(lesson, split.x_train.select(numbers).with_columns({target: split.t_train}))

    lesson.heading("A join, and a mean for each group")
    show_join(lesson)


def show_columns(lesson: Lesson, train: ml.Table, numbers: list[str]) -> None:
    _, filled = fit_steps([ml.MeanImputer(), ml.MostFrequent(), ml.Dummy()], train, None)
    lesson.text(
        f"With dummies in place of text, there are {len(filled.names)} features: "
        f"{', '.join(filled.names)}. In the training rows, before and after standardising:"
    )
    scaled = ml.StandardScaler().fit(filled).transform(filled)
    rows = []
    for name in numbers or filled.names:
        old, new = filled[name], scaled[name]
        rows.append([name, ml.mean(old), ml.deviation(old), ml.mean(new), ml.deviation(new)])
    lesson.table(["column", "mean", "deviation", "mean after", "deviation after"], rows, digits=2)


def compare_terms(lesson: Lesson, split: TrainTestSplit, numbers: list[str], target: str) -> None:
    texts = [name for name in split.x_train.names if split.x_train.kind(name) == "text"]
    squares: list[ml.Step] = [ml.PolynomialFeatures(name, degree=2) for name in numbers]
    products: list[ml.Step] = [ml.PolynomialFeatures(numbers, degree=2)]
    trimmed, plain = without_outliers(split), numbers or texts
    stages = {
        "the columns": (split, plain, []),
        "with squares": (split, plain, squares),
        "with squares and products": (split, plain, products),
        "squares, outliers removed": (trimmed, plain, squares),
    }
    if numbers and texts:
        stages["the same, with dummies"] = (trimmed, numbers + texts, squares)
    rows = []
    for name, (own, names, terms) in stages.items():
        fitted = pipeline(terms).fit(own.x_train.select(names), own.t_train)
        train = ml.r2_score(own.t_train, fitted.predict(own.x_train))
        test = ml.r2_score(own.t_test, fitted.predict(own.x_test))
        rows.append([name, len(own.x_train), len(fitted.model.coefficients), train, test])
    lesson.table(["features", "rows", "terms", "train R²", "test R²"], rows)
    outliers = len(split.t_train) - len(trimmed.t_train) or "none"
    lesson.text(
        f"The columns are {', '.join(plain)}. Training rows removed as outliers of {target}: "
        f"{outliers}. We go on with the table's last model."
    )
    plot_errors(lesson, target, split.t_test, fitted.predict(split.x_test))
    first_predictions(lesson, lesson.save_and_load(fitted, f"{target}_curved", target), split)


def show_outliers(lesson: Lesson, train: ml.Table) -> None:
    rows = []
    for name in train.names:
        values = train.dropna(name)[name]
        ends = ml.quantile(values, 0.25), ml.quantile(values, 0.75), *ml.iqr_fences(values)
        rows.append([name, *map(float, ends), sum(ml.iqr_outliers(values))])
    lesson.table(["column", "Q1", "Q3", "low fence", "high fence", "outliers"], rows, digits=2)


def show_join(lesson: Lesson) -> None:
    if lesson.has("bike.tsv") or lesson.has("weather.csv"):
        left = lesson.load_book("bike.tsv", kinds={"weather_id": "number", "cnt": "number"})
        right = lesson.load_book("weather.csv")
        key, group, value = "weather_id", "weather", "cnt"
    else:
        left = lesson.load("cars.csv", book="bike.tsv", kinds={"origin": "text", "mpg": "number"})
        right, key, group, value = CONTINENTS, "origin", "continent", "mpg"
    lesson.preview(right)
    joined = left.join(right, on=key)
    lesson.text(
        f"Joining the data's {len(left)} rows to this table on {key} gives {len(joined)} rows, "
        f"which we group by {group}:"
    )
    means = joined.summarize(group, mean=(value, ml.mean)).dropna("mean")
    rows = means.sort_values("mean", ascending=False).tuples([group, "mean"])
    lesson.table([group, f"mean {value}"], rows, digits=1)

"""Chapter 16 (a supplement): scaling.

Columns come in different units. This lesson shows why that matters, the two usual cures, and which
models need them: nearest neighbours and the perceptron do, and a forest does not.

Read in this order:
- codexa's article on normalisation and standardisation (正規化・標準化)
- tests/ch16/test_scalers.py
- mlbook/steps/scalers.py
- tests/ch16/test_stratified_split.py
- mlbook/evaluation/split.py
- tests/ch16/test_neighbors.py
- mlbook/models/neighbors.py, and for its speed mlbook/shortcuts/shortlist.py
- tests/ch16/test_perceptron.py
- mlbook/models/linear/perceptron.py
"""

from math import dist, sqrt
from typing import Any
from warnings import catch_warnings

from mlbook.apps.lessons.figures import Bars, Scatter
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.metrics import accuracy
from mlbook.evaluation.split import TrainTestSplit, split_train_test
from mlbook.models.baseline import MajorityClassifier
from mlbook.models.linear.logistic import LogisticRegression
from mlbook.models.linear.perceptron import Perceptron
from mlbook.models.neighbors import KNeighborsClassifier
from mlbook.models.trees.forest import RandomForestClassifier
from mlbook.pipeline import Pipeline
from mlbook.protocols import Model, Step
from mlbook.rng import Random
from mlbook.steps.scalers import MinMaxScaler, StandardScaler
from mlbook.support.errors import ConvergenceWarning
from mlbook.support.inputs import points
from mlbook.table import Table

from .recipes import WINE_FEATURES
from .sections import first_predictions

SCALINGS: dict[str, list[Step]] = {
    "raw": [],
    "min-max": [MinMaxScaler()],
    "standardised": [StandardScaler()],
}
MODELS: dict[str, Model[Any]] = {
    "kNN": KNeighborsClassifier(n_neighbors=5),
    "perceptron": Perceptron(),
    "forest": RandomForestClassifier(n_estimators=100),
    "baseline": MajorityClassifier(),
}


def run(lesson: Lesson) -> None:
    kinds = dict.fromkeys([*WINE_FEATURES, "wine"])
    table = lesson.load("wine.csv", "the article's wine data", match=True, kinds=kinds)
    x, t = lesson.separate(table, "wine")
    split = split_train_test(x, t, test_size=0.5, seed=0, stratify=True)

    lesson.heading("Why scale")
    show_distances(lesson)

    lesson.heading("Two scalers, on 200 random points")
    show_scalers(lesson)

    lesson.heading("Three models, on wine")
    compare_models(lesson, split)
    fitted = Pipeline([StandardScaler()], MODELS["kNN"]).fit(split.x_train, split.t_train)
    first_predictions(lesson, lesson.save_and_load(fitted, "wine_knn"), split)

    lesson.heading("What one outlier does")
    show_outlier(lesson)

    lesson.heading("Gradient descent, with and without scaling")
    show_descent(lesson, split)


def scaled(scaler: Step, x: Table) -> Table:
    return scaler.fit(x).transform(x)


def show_distances(lesson: Lesson) -> None:
    people = Table.from_columns(
        {"height": [170, 171, 176, 155], "temperature": [36.5, 39.5, 36.6, 36.4]}
    )
    raw = points(people, people.names)
    standard = points(scaled(StandardScaler(), people), people.names)
    lesson.table(
        ["person", "height", "temperature", "distance to A", "once standardised"],
        [
            [name, *raw[i], dist(raw[0], raw[i]), dist(standard[0], standard[i])]
            for i, name in enumerate("ABCD")
        ],
        digits=1,
    )
    lesson.text(
        "In raw numbers a centimetre counts as much as a degree, so the person most like A is B, "
        "who has a high fever. Once each column is measured in its own spread, it is C."
    )


def show_scalers(lesson: Lesson) -> None:
    rng = Random(0)
    draws = [4 + sqrt(2) * rng.normal() for _ in range(400)]
    cloud = Table.from_columns({"x": draws[0::2], "y": draws[1::2]})
    min_max, standard = MinMaxScaler().fit(cloud), StandardScaler().fit(cloud)
    forms = {
        "raw": cloud,
        "min-max": min_max.transform(cloud),
        "standardised": standard.transform(cloud),
    }
    lesson.text(
        "Min-max is (value - minimum) / (maximum - minimum). Standardising is (value - mean) / "
        "deviation. The variance is the sum of squared distances from the mean, divided by n, or "
        "by n - 1 with ddof 1. The deviation is its root."
    )
    rows = {
        **{f"first point, {name}": form.rows[0].as_dict() for name, form in forms.items()},
        "first point, with ddof 1": scaled(StandardScaler(ddof=1), cloud).rows[0].as_dict(),
        "first point, scaled back": standard.inverse_transform(forms["standardised"])
        .rows[0]
        .as_dict(),
        "minimum": min_max.minimums,
        "maximum": min_max.maximums,
        "mean": standard.means,
        "variance": standard.variances,
    }
    lesson.table(["", "x", "y"], [[name, *row.values()] for name, row in rows.items()], digits=6)
    series = {name: (form.cells("x"), form.cells("y")) for name, form in forms.items()}
    lesson.figure(Scatter("The points before and after scaling", "x", "y", series))


def compare_models(lesson: Lesson, split: TrainTestSplit) -> None:
    def test_accuracy(steps: list[Step], model: Model[Any]) -> float:
        fitted = Pipeline(steps, model).fit(split.x_train, split.t_train)
        return accuracy(split.t_test, fitted.predict(split.x_test))

    scores = {
        scaling: [test_accuracy(steps, model) for model in MODELS.values()]
        for scaling, steps in SCALINGS.items()
    }
    lesson.text("Each class is split in half, and the scalers are fitted on the training half.")
    lesson.table(["test accuracy", *SCALINGS], zip(MODELS, *scores.values(), strict=True))
    lesson.figure(Bars("Accuracy by scaling", "test accuracy", "model", list(MODELS), scores))
    lesson.text(
        "kNN asks the five nearest training rows to vote, and the perceptron corrects a weighted "
        "sum after each mistake. Both mix the columns' numbers, so scale matters. A tree only "
        "compares values within one column, and scaling keeps their order. The perceptron and the "
        "forest draw other random numbers than the article's, so their figures need not match."
    )


def show_outlier(lesson: Lesson) -> None:
    x = Table.from_columns(
        {"usual": [10, 20, 30, 40, 50], "with an outlier": [10, 20, 30, 40, 1000]}
    )
    after = scaled(MinMaxScaler(), x)
    columns = [table.cells(name) for name in x.names for table in (x, after)]
    lesson.table(
        ["usual", "min-max", "with an outlier", "min-max"], zip(*columns, strict=True), digits=2
    )
    lesson.text("One wild value sets the maximum, and squeezes all the others into a corner.")


def show_descent(lesson: Lesson, split: TrainTestSplit) -> None:
    rows = []
    for name, standardize in {"raw": False, "standardised": True}.items():
        with catch_warnings(action="ignore", category=ConvergenceWarning):  # we stop it early
            model = LogisticRegression(standardize=standardize, max_iter=100)
            losses = model.fit(split.x_train, split.t_train).losses
        rows.append([name, losses[0], losses[:11][-1], losses[-1]])
    lesson.table(["loss", "at the start", "after 10 epochs", "after 100"], rows)
    lesson.text(
        "Both descend the same loss, that of chapter 10's logistic regression. In raw units, "
        "steps overshoot and are dropped until they are small enough for the column with the "
        "largest numbers. A step that small hardly moves the other weights."
    )

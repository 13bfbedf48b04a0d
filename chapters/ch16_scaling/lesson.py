"""Chapter 16 (a supplement): scaling.

Columns come in different units. This lesson shows why that matters, the two usual cures, and which
models need them: nearest neighbours and the perceptron do, and a forest does not. It follows
codexa's article on normalisation and standardisation.

Read in this order:
- mlbook/algorithms/ch16_scaling.py: `normalise`, the rival to standardising, and `unscale`.
- mlbook/algorithms/ch16_stratified.py: `stratified_holdout` gives both halves the same mix.
- mlbook/algorithms/ch16_neighbors.py: `nearest` finds the closest training rows, and they `vote`.
- mlbook/algorithms/ch16_perceptron.py: `is_mistake` and `corrected` are the rule that `train` runs.
"""

from math import dist, sqrt
from typing import Any

from mlbook import (
    KNeighborsClassifier,
    LogisticRegression,
    MajorityClassifier,
    MinMaxScaler,
    Model,
    Perceptron,
    Pipeline,
    Random,
    RandomForestClassifier,
    StandardScaler,
    Step,
    Table,
    accuracy,
    plot_boundary,
    split_train_test,
)
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit
from mlbook.figures.kinds import Bars, Figure, Panels, Scatter

from ..sections import first_predictions

FEATURES = """
    alcohol malic_acid ash alcalinity_of_ash magnesium total_phenols flavanoids
    nonflavanoid_phenols proanthocyanins color_intensity hue od280/od315_of_diluted_wines proline
""".split()  # noqa: SIM905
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
    kinds = dict.fromkeys([*FEATURES, "wine"])
    but = "the perceptron's and the forest's"
    table = lesson.load("wine.csv", "scikit-learn's wine data", match=True, kinds=kinds, but=but)
    x, t = lesson.separate(table, "wine")
    split = split_train_test(x, t, test_size=0.5, seed=0, stratify=True)

    lesson.heading("Why scale")
    show_distances(lesson)

    lesson.heading("Two scalers, on 200 random points")
    show_scalers(lesson)

    lesson.heading("Three models, on wine")
    compare_models(lesson, split)
    show_boundaries(lesson, split)
    fitted = Pipeline([StandardScaler()], MODELS["kNN"]).fit(split.x_train, split.t_train)
    first_predictions(lesson, lesson.save_and_load(fitted, "wine_knn", target="wine"), split)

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
    raw, standard = (
        [(row["height"], row["temperature"]) for row in table.rows]
        for table in (people, scaled(StandardScaler(), people))
    )
    lesson.table(
        ["person", "height", "temperature", "distance to A", "once standardised"],
        [
            [name, *raw[i], dist(raw[0], raw[i]), dist(standard[0], standard[i])]
            for i, name in enumerate("ABCD")
        ],
        digits=1,
    )
    lesson.text(
        "Many models take rows that lie close together to be alike. In raw numbers a centimetre "
        "counts as much as a degree, so the person nearest to A is B, who has a high fever. Once "
        "the columns are standardised, it is C."
    )


def show_scalers(lesson: Lesson) -> None:
    rng = Random(0)
    draws = [4 + sqrt(2) * rng.gauss() for _ in range(400)]
    cloud = Table.from_columns({"x": draws[0::2], "y": draws[1::2]})
    min_max, standard = MinMaxScaler().fit(cloud), StandardScaler().fit(cloud)
    forms = {
        "raw": cloud,
        "min-max": min_max.transform(cloud),
        "standardised": standard.transform(cloud),
    }
    lesson.text(
        "Min-max scaling is (value - minimum) / (maximum - minimum). Standardising is (value - "
        "mean) / deviation. The deviation is the root of the variance, which is the sum of the "
        "squared distances from the mean, divided by the number of rows, n. The setting ddof=1 "
        "divides by n - 1 instead, as a spreadsheet does."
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
    clouds = [
        Scatter(name, "x", "y", {"points": (form.cells("x"), form.cells("y"))})
        for name, form in forms.items()
    ]
    lesson.figure(
        Panels("The points before and after scaling", clouds),
        "The shape stays and only the axes change: min-max runs from 0 to 1, and standardising "
        "puts the middle at 0.",
    )


def compare_models(lesson: Lesson, split: TrainTestSplit) -> None:
    def test_accuracy(steps: list[Step], model: Model[Any]) -> float:
        fitted = Pipeline(steps, model).fit(split.x_train, split.t_train)
        return accuracy(split.t_test, fitted.predict(split.x_test))

    scores = {
        scaling: [test_accuracy(steps, model) for model in MODELS.values()]
        for scaling, steps in SCALINGS.items()
    }
    lesson.text(
        "Which of three kinds is a wine? Each class is split in half, and the scalers are fitted "
        "on the training half. Two of the models are new. In k nearest neighbours (kNN), the five "
        "nearest training rows vote. The perceptron corrects a weighted sum after each mistake."
    )
    lesson.table(["test accuracy", *SCALINGS], zip(MODELS, *scores.values(), strict=True))
    lesson.figure(
        Bars("Accuracy by scaling", "test accuracy", "model", list(MODELS), scores),
        "A model whose three bars differ is one that scaling matters to.",
    )
    lesson.text(
        "Both of those add up numbers from different columns, so scale matters to them. A tree "
        "only compares values within one column, and scaling keeps their order. The perceptron "
        "and the forest draw other random numbers than the article's, so their figures need not "
        "match."
    )


def show_boundaries(lesson: Lesson, split: TrainTestSplit) -> None:
    x, t = split.x_train.select(["flavanoids", "proline"]), split.t_train

    def panel(scaling: str) -> Figure:
        fitted = Pipeline(SCALINGS[scaling], MODELS["kNN"]).fit(x, t)
        names = {label: f"wine {label}" for label in t}
        return plot_boundary(fitted, x, t, names, title=scaling)

    lesson.figure(
        lambda: Panels("kNN on two columns", map(panel, ["raw", "standardised"])),
        "The colour behind the training rows is the prediction. Unscaled, the column with the "
        "larger numbers decides nearly alone, which makes stripes. Standardised, both count.",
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
    for scaling, rate in [("raw", 0.1), ("raw", 1e-6), ("standardised", 0.1)]:
        descent = LogisticRegression(
            solver="descent", learning_rate=rate, max_iter=5, tol=0, standardize=False
        )
        fitted = Pipeline(SCALINGS[scaling], descent).fit(split.x_train, split.t_train)
        losses = fitted.model.losses
        rows.append(
            [f"{scaling}, rate {rate:.6f}".rstrip("0"), losses[0], losses[:2][-1], losses[-1]]
        )
    lesson.table(["loss", "at the start", "after 1 step", "after 5"], rows)
    lesson.text(
        "Each row is five steps of chapter 10's gradient descent. In raw units, a step "
        "overshoots unless it is small enough for the column with the largest numbers, and a "
        "step that small hardly moves the other weights. Scaled columns all suit the same rate."
    )

"""Chapter 16 (a supplement): scaling.

Put columns on one scale, which nearest neighbours and the perceptron need, and a forest does not.

Read in this order:
- mlbook/algorithms/ch16_scaling.py: `normalise`, the rival to standardising, and `unscale`.
- mlbook/algorithms/ch16_stratified.py: `stratified_holdout` gives both halves the same mix.
- mlbook/algorithms/ch16_neighbors.py: `nearest` finds the closest training rows, and they `vote`.
- mlbook/algorithms/ch16_perceptron.py: `is_mistake` and `corrected` are the rule that `train` runs.
"""

from functools import partial
from math import sqrt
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

    lesson.heading("Two scalers, on 200 random points")
    show_scalers(lesson)

    lesson.heading("Three models, on wine")
    compare_models(lesson, split)
    show_boundaries(lesson, split)
    fitted = Pipeline([StandardScaler()], MODELS["kNN"]).fit(split.x_train, split.t_train)
    first_predictions(lesson, lesson.save_and_load(fitted, "wine_knn", target="wine"), split)

    lesson.heading("Gradient descent, with and without scaling")
    show_descent(lesson, split)


def scaled(scaler: Step, x: Table) -> Table:
    return scaler.fit(x).transform(x)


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
    lesson.text("The first point in each form, and then what the scalers learned from all 200:")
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
        "puts the mean at 0, with no fixed range.",
    )


def scores_with(split: TrainTestSplit, steps: list[Step]) -> list[float]:
    """Each model's test accuracy after these steps."""
    fits = [Pipeline(steps, model).fit(split.x_train, split.t_train) for model in MODELS.values()]
    return [accuracy(split.t_test, fitted.predict(split.x_test)) for fitted in fits]


def compare_models(lesson: Lesson, split: TrainTestSplit) -> None:
    results = lesson.map(partial(scores_with, split), SCALINGS.values())
    scores = dict(zip(SCALINGS, results, strict=True))
    lesson.text("The scalers are fitted on the training half, and kNN asks five neighbours.")
    lesson.table(["test accuracy", *SCALINGS], zip(MODELS, *scores.values(), strict=True))
    lesson.figure(
        Bars("Accuracy by scaling", "test accuracy", "model", list(MODELS), scores),
        "A model whose three bars differ is one that scaling matters to.",
    )


def show_boundaries(lesson: Lesson, split: TrainTestSplit) -> None:
    x, t = split.x_train.select(["flavanoids", "proline"]), split.t_train

    def panel(scaling: str) -> Figure:
        seen = x if scaling == "raw" else scaled(StandardScaler(), x)
        names = {label: f"wine {label}" for label in t}
        return plot_boundary(MODELS["kNN"].fit(seen, t), seen, t, names, title=scaling)

    lesson.figure(
        lambda: Panels("kNN on two columns", map(panel, ["raw", "standardised"])),
        "The colour behind the training rows is the prediction. Unscaled, the column with the "
        "larger numbers decides nearly alone, which makes stripes. Standardised, both count.",
    )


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
    lesson.text("The training loss of chapter 10's logistic regression, over five steps:")
    lesson.table(["loss", "at the start", "after 1 step", "after 5"], rows)

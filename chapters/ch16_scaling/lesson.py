"""Chapter 16 (a supplement): scaling.

Put columns on one scale, which nearest neighbours and the perceptron need, and a forest does not.
"""

from functools import partial
from math import sqrt
from typing import Any

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit

from ..sections import first_predictions

FEATURES = """
    alcohol malic_acid ash alcalinity_of_ash magnesium total_phenols flavanoids
    nonflavanoid_phenols proanthocyanins color_intensity hue od280/od315_of_diluted_wines proline
""".split()
SCALINGS: dict[str, list[ml.Step]] = {
    "raw": [],
    "min-max": [ml.MinMaxScaler()],
    "standardised": [ml.StandardScaler()],
}
MODELS: dict[str, ml.Model[Any]] = {
    "kNN": ml.KNeighborsClassifier(n_neighbors=5),
    "perceptron": ml.Perceptron(),
    "forest": ml.RandomForestClassifier(n_estimators=100),
    "baseline": ml.MajorityClassifier(),
}


def run(lesson: Lesson) -> None:
    kinds = dict.fromkeys([*FEATURES, "wine"])
    but = "the perceptron's and the forest's"
    table = lesson.load("wine.csv", "scikit-learn's wine data", match=True, kinds=kinds, but=but)
    x, t = lesson.separate(table, "wine")
    split = ml.split_train_test(x, t, test_size=0.5, seed=0, stratify=True)

    lesson.heading("Two scalers, on 200 random points")
    show_scalers(lesson)

    lesson.heading("Three models, on wine")
    compare_models(lesson, split)
    show_boundaries(lesson, split)
    fitted = ml.Pipeline([ml.StandardScaler()], MODELS["kNN"]).fit(split.x_train, split.t_train)
    first_predictions(lesson, lesson.save_and_load(fitted, "wine_knn", target="wine"), split)

    lesson.heading("Gradient descent, with and without scaling")
    show_descent(lesson, split)


def scaled(scaler: ml.Step, x: ml.Table) -> ml.Table:
    return scaler.fit(x).transform(x)


def show_scalers(lesson: Lesson) -> None:
    rng = ml.Random(0)
    draws = [4 + sqrt(2) * rng.gauss() for _ in range(400)]
    cloud = ml.Table.from_columns({"x": draws[0::2], "y": draws[1::2]})
    min_max, standard = ml.MinMaxScaler().fit(cloud), ml.StandardScaler().fit(cloud)
    forms = {
        "raw": cloud,
        "min-max": min_max.transform(cloud),
        "standardised": standard.transform(cloud),
    }
    lesson.text("The first point in each form, and then what the scalers learned from all 200:")
    others = {"with ddof 1": scaled(ml.StandardScaler(ddof=1), cloud)}
    others["scaled back"] = standard.inverse_transform(forms["standardised"])
    rows = {f"first point, {name}": dict(form.rows[0]) for name, form in (forms | others).items()}
    rows |= {"minimum": min_max.minimums, "maximum": min_max.maximums}
    rows |= {"mean": standard.means, "variance": standard.variances}
    lesson.table(["", "x", "y"], [[name, *row.values()] for name, row in rows.items()], digits=6)

    def panel(name: str) -> Any:
        return ml.plot_scatter(forms[name], "x", "y", title=name)

    lesson.figure(
        lambda: ml.plot_side_by_side(map(panel, forms), "The points before and after scaling"),
        "The shape stays and only the axes change: min-max runs from 0 to 1, and standardising "
        "puts the mean at 0, with no fixed range.",
    )


def scores_with(split: TrainTestSplit, steps: list[ml.Step]) -> dict[str, float]:
    """Each model's test accuracy after these steps."""
    fits = {n: ml.Pipeline(steps, MODELS[n]).fit(split.x_train, split.t_train) for n in MODELS}
    return {name: ml.accuracy(split.t_test, fits[name].predict(split.x_test)) for name in fits}


def compare_models(lesson: Lesson, split: TrainTestSplit) -> None:
    results = lesson.map(partial(scores_with, split), SCALINGS.values())
    scores = dict(zip(SCALINGS, results, strict=True))
    lesson.text("The scalers are fitted on the training half, and kNN asks five neighbours.")
    lesson.table(["test accuracy", *SCALINGS], [[n, *(r[n] for r in results)] for n in MODELS])
    lesson.figure(
        lambda: ml.plot_scores(scores, "model", "test accuracy", title="Accuracy by scaling"),
        "A model whose three bars differ is one that scaling matters to.",
    )


def show_boundaries(lesson: Lesson, split: TrainTestSplit) -> None:
    x, t = split.x_train.select(["flavanoids", "proline"]), split.t_train

    def panel(scaling: str) -> Any:
        seen = x if scaling == "raw" else scaled(ml.StandardScaler(), x)
        names = {label: f"wine {label}" for label in t}
        return ml.plot_boundary(MODELS["kNN"].fit(seen, t), seen, t, names, title=scaling)

    lesson.figure(
        lambda: ml.plot_side_by_side(map(panel, ["raw", "standardised"]), "kNN on two columns"),
        "The colour behind the training rows is the prediction. Unscaled, the column with the "
        "larger numbers decides nearly alone, which makes stripes. Standardised, both count.",
    )


def show_descent(lesson: Lesson, split: TrainTestSplit) -> None:
    rows = []
    for scaling, rate in [("raw", 0.1), ("raw", 1e-6), ("standardised", 0.1)]:
        descent = ml.LogisticRegression(
            solver="descent", learning_rate=rate, max_iter=5, tol=0, standardize=False
        )
        fitted = ml.Pipeline(SCALINGS[scaling], descent).fit(split.x_train, split.t_train)
        name, losses = f"{scaling}, rate {rate:.6f}".rstrip("0"), fitted.model.losses
        rows.append([name, losses[0], losses[:2][-1], losses[-1]])
    lesson.text(
        "Chapter 10's logistic regression learns in steps, whose size is set by the rate. Its "
        "training loss says how wrong it still is:"
    )
    lesson.table(["loss", "at the start", "after 1 step", "after 5"], rows)

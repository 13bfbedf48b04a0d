"""Chapter 11: metrics and cross-validation.

Count a model's kinds of mistake, and test it on every row without letting answers leak.
"""

from itertools import accumulate
from typing import Any

import mlbook as ml
from mlbook.algorithms.ch11_cross_validation import cut_into_folds
from mlbook.apps.lessons.lesson import Kinds, Lesson
from mlbook.evaluation.cross_validation import Metric, Trial
from mlbook.evaluation.split import Fold
from mlbook.support.cells import Label

PASSENGERS: Kinds = {"Pclass": "number", "Age": "number", "Sex": "text", "Survived": "number"}
CARS = ["displacement", "horsepower", "weight", "year", "mpg"]  # the target is the last
CINEMA = ["SNS1", "SNS2", "actor", "original", "sales"]

TREE = ml.DecisionTreeClassifier(max_depth=2)
METRICS: dict[str, Metric] = {
    "accuracy": ml.accuracy,
    "precision": ml.precision,
    "recall": ml.recall,
    "F1": ml.f1_score,
}


def run(lesson: Lesson) -> None:
    if lesson.has("cinema.csv") and not lesson.has("Survived.csv"):
        show_regression(lesson)
        return
    edited = TREE.max_depth != 2
    table = lesson.load(
        "titanic.csv", book="Survived.csv", match=True, kinds=PASSENGERS, edited=edited
    )
    x, t = lesson.separate(table, "Survived")
    filled = ml.MeanImputer("Age").fit(x).transform(x)

    lesson.heading("Five folds")
    five = ml.k_fold(len(x), k=5, seed=0, edition=lesson.edition)
    tree = ml.Pipeline([ml.Dummy("Sex")], TREE)
    result = ml.cross_validate(tree, filled, t, folds=five)
    size = f"of depth {TREE.max_depth}" if TREE.max_depth else "with no limit on its depth"
    lesson.text(f"A tree {size} predicts who survived, from Pclass, Age and Sex.")
    folds = [[i, *map(trial.score, METRICS.values())] for i, trial in enumerate(result.trials, 1)]
    means = list(map(result.mean, METRICS.values()))
    lesson.table(["fold", *METRICS], [*folds, ["mean", *means]])
    show_shares(lesson, t, five)

    name, fold = fold_to_examine(lesson.edition, five, len(x))
    logistic = ml.Pipeline([ml.Dummy("Sex")], ml.LogisticRegression())
    (by_tree,) = ml.cross_validate(tree, filled, t, folds=[fold]).trials
    (by_logistic,) = ml.cross_validate(logistic, filled, t, folds=[fold]).trials

    lesson.heading(f"The {name}'s confusion matrix")
    show_confusion(lesson, by_tree)

    lesson.heading(f"The {name}'s probabilities")
    show_roc(lesson, {"logistic regression": by_logistic, "tree": by_tree}, name)

    lesson.heading("Five folds for a regression")
    show_regression(lesson)

    lesson.heading("Keeping the test folds out of training")
    show_leak(lesson, x, t, five, means)

    lesson.heading("When a shuffle flatters")
    show_related_rows(lesson)


def fold_to_examine(edition: str, five: list[Fold], n_rows: int) -> tuple[str, Fold]:
    """The rows whose confusion matrix the book shows, and a name for them."""
    if edition == "python":
        return "70/30 split", ml.holdout(n_rows, test_size=0.3, seed=0, edition=edition)
    return "first fold", five[0]


def show_shares(lesson: Lesson, t: list[Label], five: list[Fold]) -> None:
    shares = [ml.mean([t[i] == 1 for i in fold.test]) for fold in five]
    lesson.text(
        f"The folds' shares of survivors run from {min(shares):.2f} to {max(shares):.2f}. "
        "A stratified split, which chapter 16 explains, keeps the shares even: give stratify=True "
        "to cross_validate or to split_train_test."
    )


def show_confusion(lesson: Lesson, trial: Trial) -> None:
    tp, fp, fn, tn = ml.ConfusionMatrix(trial.actual, trial.predicted, [0, 1]).outcomes(positive=1)
    rows = [["died", f"TN {tn}", f"FP {fp}"], ["survived", f"FN {fn}", f"TP {tp}"]]
    lesson.table(["actually", "predicted died", "predicted survived"], rows)
    lesson.text("P and N are the prediction, survived or died. T and F say whether it was true.")
    lesson.figure(
        lambda: ml.plot_confusion_matrix(trial.actual, trial.predicted, {0: "died", 1: "survived"}),
        "TN and TP are the right answers. FP is a false hope, and FN is a survivor missed.",
    )


def show_roc(lesson: Lesson, trials: dict[str, Trial], where: str) -> None:
    chances = {name: [row[-1] for row in trials[name].probabilities or []] for name in trials}
    curves = {name: ml.roc_curve(trial.actual, chances[name]) for name, trial in trials.items()}
    lesson.text("The tree gives one probability for each leaf, and those are its only thresholds:")
    false_alarms, found, thresholds = curves["tree"]
    points = list(zip(thresholds, found, false_alarms, strict=True))[1:]
    lesson.table(["threshold", "true positive rate", "false positive rate"], points)
    rows = [
        [n, len(curves[n][0]), t.score(ml.roc_auc), t.score(ml.log_loss)] for n, t in trials.items()
    ]
    lesson.table(["model", "points", "AUC", "log loss"], rows)
    lesson.figure(
        lambda: ml.plot_roc_curve(trials["tree"].actual, chances, title=f"ROC curves, {where}"),
        "The threshold falls from left to right. The nearer a curve comes to the top left corner, "
        "the better its model ranks survivors above victims.",
    )


def show_regression(lesson: Lesson) -> None:
    names = CINEMA if lesson.has("cinema.csv") else CARS
    table = lesson.load("cars.csv", book="cinema.csv", kinds=dict.fromkeys(names, "number"))
    x, t = lesson.separate(table, names[-1])
    x = ml.MeanImputer().fit(x).transform(x)
    five = ml.k_fold(len(x), k=5, seed=0, edition=lesson.edition)
    in_order = [Fold(*fold) for fold in cut_into_folds(list(range(len(x))), k=5)]
    results = {
        "linear regression": ml.cross_validate(ml.LinearRegression(), x, t, folds=five),
        "with no shuffle": ml.cross_validate(ml.LinearRegression(), x, t, folds=in_order),
        "baseline: the mean": ml.cross_validate(ml.MeanRegressor(), x, t, folds=five),
    }
    errors = ml.root_mean_squared_error, ml.mean_absolute_error
    rows = [[name, *map(result.mean, errors)] for name, result in results.items()]
    lesson.text(
        f"The errors in predicting {names[-1]}, with folds cut after a shuffle and without:"
    )
    lesson.table(["mean over folds", "RMSE", "MAE"], rows, digits=2)


def show_leak(
    lesson: Lesson, x: ml.Table, t: list[Label], five: list[Fold], leaky_means: list[float]
) -> None:
    pipeline = ml.Pipeline([ml.MeanImputer("Age"), ml.Dummy("Sex")], TREE)
    sound, baseline = (
        list(map(ml.cross_validate(model, x, t, folds=five).mean, METRICS.values()))
        for model in (pipeline, ml.MajorityClassifier())
    )
    rows = [
        ["ages filled before folding", *leaky_means],
        ["ages filled inside each fold", *sound],
        ["baseline", *baseline],
    ]
    lesson.table(["mean over folds", *METRICS], rows)
    equal = "Here one mean leaks too little to change any score, so the first two rows are equal."
    verdict = equal if sound == leaky_means else "The second is the one to believe."
    lesson.text(f"The first row leaks, since the test folds had a part in its mean age. {verdict}")

    loaded = lesson.save_and_load(pipeline.fit(x, t), "survived_small", target="Survived")
    woman = ml.Table.from_rows([{"Pclass": 2, "Age": None, "Sex": "female"}])
    lesson.text(
        "Fitted on every row, it gives a woman in second class a chance of "
        f"{loaded.predict_proba(woman)[0][-1]:.2f} of surviving."
    )


def show_related_rows(lesson: Lesson) -> None:
    rng, days = ml.Random(0), range(60)

    def random_numbers(groups: list[int], wobble: float) -> list[float]:
        """One random number for each group, to which each row adds a little of its own."""
        shared = {group: 10 * rng.random() for group in dict.fromkeys(groups)}
        return [shared[group] + wobble * rng.random() for group in groups]

    pairs, people = [day // 2 for day in days], [day // 4 for day in days]
    drift = list(accumulate(4 * rng.random() - 2 for _ in days))
    by_pair, by_person = ml.group_k_fold(pairs), ml.group_k_fold(people)
    tables: dict[str, Any] = {
        "copies": (random_numbers(pairs, 0), random_numbers(pairs, 0), by_pair),
        "subjects": (random_numbers(people, 0.2), random_numbers(people, 1), by_person),
        "time order": (days, drift, ml.time_series_split(days)),
    }
    rows = []
    for name, (feature, t, apart) in tables.items():
        x, tree = ml.Table.from_columns({"feature": feature}), ml.DecisionTreeRegressor()
        results = [ml.cross_validate(tree, x, t), ml.cross_validate(tree, x, t, folds=apart)]
        rows.append([name, *(result.mean(ml.mean_absolute_error) for result in results)])
    lesson.text("A tree's MAE on three made-up tables, where nothing foretells a really new row:")
    lesson.table(["related by", "shuffled folds", "honest folds"], rows, digits=2)

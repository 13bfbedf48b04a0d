"""Chapter 11: metrics and cross-validation.

One accuracy from one split can mislead. This lesson tests a small tree on five folds, looks at
which mistakes it makes, judges probabilities, does the same for a regression, and shows where a
test can leak into training.

Read in this order:
- mlbook/algorithms/ch11_confusion.py: the four outcomes, and from them precision, recall and F1.
- mlbook/algorithms/ch11_roc.py: `roc_points` lowers the threshold step by step; `auc` is the area.
- mlbook/algorithms/ch11_cross_validation.py: `cut_into_folds`, so that each row is tested exactly
  once, and `cross_validate`, which fits afresh for each fold.
- mlbook/algorithms/ch11_stratified_folds.py: further reading, on folds with one mix of classes.
- mlbook/algorithms/ch11_grouped_splits.py: further reading, on rows in groups or in time.
"""

from mlbook import (
    ConfusionMatrix,
    DecisionTreeClassifier,
    Dummy,
    LinearRegression,
    LogisticRegression,
    MajorityClassifier,
    MeanImputer,
    MeanRegressor,
    Pipeline,
    Table,
    accuracy,
    cross_validate,
    f1_score,
    k_fold,
    log_loss,
    mean_absolute_error,
    plot_confusion_matrix,
    plot_roc_curve,
    precision,
    recall,
    roc_auc,
    roc_curve,
    root_mean_squared_error,
)
from mlbook.algorithms.ch11_cross_validation import cut_into_folds
from mlbook.apps.lessons.lesson import Kinds, Lesson
from mlbook.evaluation.cross_validation import Metric, Trial
from mlbook.evaluation.split import Fold
from mlbook.support.cells import Label

PASSENGERS: Kinds = {"Pclass": "number", "Age": "number", "Sex": "text", "Survived": "number"}
CARS = ["displacement", "horsepower", "weight", "year", "mpg"]  # the target is the last
CINEMA = ["SNS1", "SNS2", "actor", "original", "sales"]

TREE = DecisionTreeClassifier(max_depth=2)
METRICS: dict[str, Metric] = {
    "accuracy": accuracy,
    "precision": precision,
    "recall": recall,
    "F1": f1_score,
}


def run(lesson: Lesson) -> None:
    if lesson.has("cinema.csv") and not lesson.has("Survived.csv"):
        show_regression(lesson)
        return
    table = lesson.load("titanic.csv", book="Survived.csv", match=True, kinds=PASSENGERS)
    x, t = lesson.separate(table, "Survived")
    filled = MeanImputer("Age").fit(x).transform(x)

    lesson.heading("Five folds")
    five = k_fold(len(x), k=5, seed=0, edition=lesson.edition)
    result = cross_validate(Pipeline([Dummy("Sex")], TREE), filled, t, folds=five)
    lesson.text(
        "Who survived the Titanic, judging by ticket class (Pclass), Age and Sex? The rows are "
        "shuffled and cut into five parts, called folds. Each fold in turn is the test for a "
        "depth-2 tree that learned from the other four. That is cross-validation."
    )
    lesson.text(
        "A metric is a way to score predictions, and accuracy is only one. Precision: of those "
        "predicted to survive, the share who did. Recall: of those who survived, the share found. "
        "F1 is 2 × precision × recall / (precision + recall), which is high only when both are."
    )
    folds = [[i, *map(trial.score, METRICS.values())] for i, trial in enumerate(result.trials, 1)]
    means = list(map(result.mean, METRICS.values()))
    lesson.table(["fold", *METRICS], [*folds, ["mean", *means]])

    lesson.heading("The first fold's confusion matrix")
    show_confusion(lesson, result.trials[0])

    lesson.heading("The first fold's probabilities")
    logistic = Pipeline([Dummy("Sex")], LogisticRegression())
    (trial,) = cross_validate(logistic, filled, t, folds=five[:1]).trials
    show_roc(lesson, {"logistic regression": trial, "tree": result.trials[0]})

    lesson.heading("Five folds for a regression")
    show_regression(lesson)

    lesson.heading("Keeping the test folds out of training")
    show_leak(lesson, x, t, means)


def show_confusion(lesson: Lesson, trial: Trial) -> None:
    tp, fp, fn, tn = ConfusionMatrix(trial.actual, trial.predicted, [0, 1]).outcomes(positive=1)
    lesson.table(
        ["actually", "predicted died", "predicted survived"],
        [["died", f"TN {tn}", f"FP {fp}"], ["survived", f"FN {fn}", f"TP {tp}"]],
    )
    lesson.text(
        f"TP {tp}, FP {fp}, FN {fn}, TN {tn}. P and N say whether the prediction was positive "
        "(survived) or negative (died), and T and F whether it was true or false."
    )
    lesson.figure(
        plot_confusion_matrix(trial.actual, trial.predicted, {0: "died", 1: "survived"}),
        "TN and TP are the right answers. FP is a false hope, and FN is a survivor missed.",
    )


def show_roc(lesson: Lesson, trials: dict[str, Trial]) -> None:
    chances = {name: [row[-1] for row in trials[name].probabilities or []] for name in trials}
    curves = {name: roc_curve(trial.actual, chances[name]) for name, trial in trials.items()}
    lesson.text(
        "A model also gives each passenger a probability of surviving; a tree's is the share of "
        "survivors in the leaf. Predict survival whenever that reaches a threshold. A lower "
        "threshold finds more survivors, and raises more false alarms. The true positive rate is "
        "the recall, and the false positive rate is the share of the dead predicted to survive. "
        "Each threshold gives one point of the ROC curve, which plots the one against the other "
        "from (0, 0). The tree has few leaves, so it has few thresholds:"
    )
    false_alarms, found, thresholds = curves["tree"]
    points = list(zip(thresholds, found, false_alarms, strict=True))[1:]
    lesson.table(["threshold", "true positive rate", "false positive rate"], points)
    lesson.table(
        ["model", "points", "AUC", "log loss"],
        [
            [name, len(curves[name][0]), trial.score(roc_auc), trial.score(log_loss)]
            for name, trial in trials.items()
        ],
    )
    lesson.text(
        "AUC is the area under the curve: 0.5 for guessing, and 1 if every survivor gets a "
        "higher probability than every victim. Chapter 10's log loss is better low, and is "
        "raised most by confident mistakes. The book's curve is that of a logistic regression "
        "which stops before its loss is lowest, so its AUC is not ours."
    )
    lesson.figure(
        plot_roc_curve(trials["tree"].actual, chances, title="ROC curves, first fold"),
        "The threshold falls from left to right. The nearer a curve comes to the top left corner, "
        "the better its model ranks survivors above victims.",
    )


def show_regression(lesson: Lesson) -> None:
    names = CINEMA if lesson.has("cinema.csv") else CARS
    table = lesson.load("cars.csv", book="cinema.csv", kinds=dict.fromkeys(names, "number"))
    x, t = lesson.separate(table, names[-1])
    x = MeanImputer().fit(x).transform(x)
    five = k_fold(len(x), k=5, seed=0, edition=lesson.edition)
    in_order = [Fold(*fold) for fold in cut_into_folds(list(range(len(x))), k=5)]
    results = {
        "linear regression": cross_validate(LinearRegression(), x, t, folds=five),
        "with no shuffle": cross_validate(LinearRegression(), x, t, folds=in_order),
        "baseline: the mean": cross_validate(MeanRegressor(), x, t, folds=five),
    }
    rows = [
        [name, result.mean(root_mean_squared_error), result.mean(mean_absolute_error)]
        for name, result in results.items()
    ]
    lesson.text(
        f"The same folds and loop serve chapter 7's prediction of {names[-1]}, with no outlier "
        "removed. Only the metrics change. With no shuffle, any order in the file decides which "
        "rows share a fold."
    )
    lesson.table(["mean over folds", "RMSE", "MAE"], rows, digits=2)


def show_leak(lesson: Lesson, x: Table, t: list[Label], leaky_means: list[float]) -> None:
    five = k_fold(len(x), k=5, seed=0, edition=lesson.edition)
    pipeline = Pipeline([MeanImputer("Age"), Dummy("Sex")], TREE)
    results = {
        "ages filled inside each fold": cross_validate(pipeline, x, t, folds=five),
        "baseline": cross_validate(MajorityClassifier(), x, t, folds=five),
    }
    lesson.text(
        "Above, as in the book, blanks got the whole file's mean, to which the test folds had "
        "contributed. That is a leak: the test rows had a part in training. Giving "
        "cross_validate the whole pipeline fits the imputer inside each fold instead. One mean "
        "leaks very little, but a step that learns from the labels can leak a great deal."
    )
    rows = [[name, *map(result.mean, METRICS.values())] for name, result in results.items()]
    lesson.table(
        ["mean over folds", *METRICS], [["ages filled before folding", *leaky_means], *rows]
    )

    loaded = lesson.save_and_load(pipeline.fit(x, t), "survived_small", target="Survived")
    woman = Table.from_rows([{"Pclass": 2, "Age": None, "Sex": "female"}])
    lesson.text(
        "Fitted on every row, it gives a woman in second class a chance of "
        f"{loaded.predict_proba(woman)[0][-1]:.2f} of surviving."
    )

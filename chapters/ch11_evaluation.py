"""Chapter 11: metrics and cross-validation.

One accuracy from one split can mislead. This lesson tests a small tree on five folds, looks at
which mistakes it makes, judges its probabilities, and shows where a test can leak into training.

Read in this order:
- the book's chapter 11
- tests/ch11/test_confusion.py
- mlbook/evaluation/confusion.py
- tests/ch11/test_roc.py
- mlbook/evaluation/roc.py
- tests/ch11/test_cross_validation.py
- mlbook/evaluation/folds.py
- mlbook/evaluation/cross_validation.py
"""

from mlbook.apps.lessons.figures import Grid, Lines
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.confusion import ConfusionMatrix, f1_score, precision, recall
from mlbook.evaluation.cross_validation import Metric, Trial, cross_validate
from mlbook.evaluation.metrics import accuracy
from mlbook.evaluation.roc import log_loss, roc_auc, roc_curve
from mlbook.models.baseline import MajorityClassifier
from mlbook.models.trees.decision_tree import DecisionTreeClassifier
from mlbook.pipeline import Pipeline
from mlbook.steps.dummy import Dummy
from mlbook.steps.imputers import MeanImputer
from mlbook.table import Table

METRICS: dict[str, Metric] = {
    "accuracy": accuracy,
    "precision": precision,
    "recall": recall,
    "F1": f1_score,
}


def run(lesson: Lesson) -> None:
    table = lesson.load(
        "titanic.csv",
        source="the book's Survived.csv",
        match=True,
        kinds={"Pclass": "number", "Age": "number", "Sex": "text", "Survived": "number"},
    )
    x, t = lesson.separate(table, "Survived")
    tree = DecisionTreeClassifier(max_depth=2)

    lesson.heading("Five folds")
    filled = MeanImputer("Age").fit(x).transform(x)
    books = cross_validate(Pipeline([Dummy("Sex")], tree), filled, t, k=5)
    lesson.text(
        "The rows are cut into five folds. Each fold in turn is the test for a depth-2 tree that "
        "learned from the other four. Precision: of those predicted to survive, the share who did. "
        "Recall: of those who survived, the share found. F1 is high only when both are."
    )
    folds = [[i, *map(trial.score, METRICS.values())] for i, trial in enumerate(books.trials, 1)]
    lesson.table(["fold", *METRICS], [*folds, ["mean", *map(books.mean, METRICS.values())]])

    lesson.heading("The first fold's confusion matrix")
    show_confusion(lesson, books.trials[0])

    lesson.heading("The first fold's probabilities")
    show_roc(lesson, books.trials[0])

    lesson.heading("Keeping the test folds out of training")
    pipeline = Pipeline([MeanImputer("Age"), Dummy("Sex")], tree)
    results = {
        "ages filled before folding": books,
        "ages filled inside each fold": cross_validate(pipeline, x, t, k=5),
        "baseline": cross_validate(MajorityClassifier(), x, t, k=5),
    }
    lesson.text(
        "Above, as in the book, blank ages got the whole file's mean, which has seen the test "
        "folds. Giving cross_validate the whole pipeline fits the imputer inside each fold. One "
        "mean leaks very little, but a step that learns from the labels can leak a great deal."
    )
    rows = [[name, *map(result.mean, METRICS.values())] for name, result in results.items()]
    lesson.table(["mean over folds", *METRICS], rows)

    loaded = lesson.save_and_load(pipeline.fit(x, t), "survived_small")
    (chances,) = loaded.predict_proba(
        Table.from_rows([{"Pclass": 2, "Age": None, "Sex": "female"}])
    )
    lesson.text(
        f"Fitted on every row, it gives a woman in second class a chance of {chances[-1]:.2f}."
    )


def show_confusion(lesson: Lesson, trial: Trial) -> None:
    matrix = ConfusionMatrix(trial.actual, trial.predicted)
    tp, fp, fn, tn = matrix.outcomes(positive=1)
    lesson.code(repr(matrix))
    lesson.text(
        f"TP {tp}, FP {fp}, FN {fn}, TN {tn}. P and N say whether the prediction was positive (1, "
        "survived) or negative, and T and F whether it was true or false."
    )
    labels = [str(label) for label in matrix.classes]
    lesson.figure(
        Grid("Confusion matrix, first fold", "predicted", "actual", labels, matrix.counts)
    )


def show_roc(lesson: Lesson, trial: Trial) -> None:
    chances = [row[-1] for row in trial.probabilities or []]
    false_alarms, found, thresholds = roc_curve(trial.actual, chances)
    lesson.text(
        "Predict survival whenever its probability reaches a threshold. A lower threshold finds "
        "more survivors, and raises more false alarms. The true positive rate is the recall, and "
        "the false positive rate is the share of the dead predicted to survive. They make the ROC "
        "curve."
    )
    points = list(zip(thresholds, found, false_alarms, strict=True))[1:]
    lesson.table(["threshold", "true positive rate", "false positive rate"], points)
    lesson.text(
        f"AUC, the area under the curve, is {trial.score(roc_auc):.4f}; guessing gives 0.5 and a "
        "perfect ranking 1. Log loss, which confident mistakes raise most, is "
        f"{trial.score(log_loss):.4f}."
    )
    curves = {"tree": (false_alarms, found), "guessing": ([0.0, 1.0], [0.0, 1.0])}
    lesson.figure(
        Lines("ROC curve, first fold", "false positive rate", "true positive rate", curves)
    )

"""Chapter 10: logistic regression and random forests.

Two more classifiers, which work in opposite ways. Logistic regression improves one formula a small
step at a time. A forest grows many rough trees and lets them vote.

Read in this order:
- the book's chapter 10
- tests/ch10/test_logistic.py
- mlbook/probabilities.py
- mlbook/models/linear/formula.py
- mlbook/models/linear/descent.py
- mlbook/models/linear/logistic.py, and for its speed mlbook/shortcuts/sparse.py
- tests/ch10/test_regression_tree.py
- tests/ch10/test_forest.py
- mlbook/models/trees/forest.py
"""

from mlbook.apps.lessons.figures import Lines
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import split_train_test
from mlbook.models.baseline import MajorityClassifier
from mlbook.models.linear.logistic import FittedLogisticRegression, LogisticRegression
from mlbook.models.trees.decision_tree import DecisionTreeClassifier
from mlbook.models.trees.forest import RandomForestClassifier
from mlbook.pipeline import Pipeline
from mlbook.probabilities import scored_classes
from mlbook.protocols import FittedModel

from .recipes import ALL_NUMBERS
from .sections import accuracies, first_predictions, ranked_bars


def run(lesson: Lesson) -> None:
    x, t = lesson.load_labelled("iris.csv", source="the book's own iris file")
    split = split_train_test(x, t, test_size=0.3, seed=0)
    training = split.x_train, split.t_train

    lesson.heading("Logistic regression")
    logistic = Pipeline(ALL_NUMBERS, LogisticRegression()).fit(*training)
    show_descent(lesson, logistic.model)

    lesson.heading("A random forest")
    forest = Pipeline(ALL_NUMBERS, RandomForestClassifier(n_estimators=100)).fit(*training)
    lesson.text(
        "Each tree learns from its own random sample of the rows, its bag. The out-of-bag score "
        "predicts each row with only the trees that never saw it. A column's importance is its "
        "share of all the impurity that the trees' questions removed."
    )
    lesson.code(forest.model.describe())
    lesson.figure(ranked_bars("The forest's importances", "importance", forest.model.importances))

    lesson.heading("Accuracy")
    models: dict[str, FittedModel] = {
        "logistic regression": logistic,
        "random forest": forest,
        "one tree": Pipeline(ALL_NUMBERS, DecisionTreeClassifier()).fit(*training),
        "baseline": MajorityClassifier().fit(*training),
    }
    rows = [[name, *accuracies(fitted, split)] for name, fitted in models.items()]
    lesson.table(["model", "train", "test"], rows)
    first_predictions(lesson, lesson.save_and_load(forest, "iris_forest"), split)


def show_descent(lesson: Lesson, fitted: FittedLogisticRegression) -> None:
    lesson.text(
        "Each class has a score: a weighted sum of the columns, like chapter 7's. The weights "
        "start at zero, where every class is equally likely. The loss measures how little "
        "probability the right classes get. Each epoch, one pass over the training rows, moves the "
        "weights the way that lowers it or, if that overshoots, shortens the next step."
    )
    epochs = [epoch for epoch in (0, 1, 2, 5, 10, 20, 50) if epoch < fitted.epochs]
    lesson.table(["epoch", "loss"], [[e, fitted.losses[e]] for e in [*epochs, fitted.epochs]])
    curve = {"loss": (range(len(fitted.losses)), fitted.losses)}
    lesson.figure(Lines("The loss curve", "epoch", "log loss with its penalty", curve))
    lesson.text(
        "A weight is what one more unit of the column adds to a class's score. The highest score "
        "wins. Of just two classes, the first always scores 0."
    )
    names = fitted.formulas[0].coefficients
    lesson.table(
        ["column", *scored_classes(fitted.classes)],
        [[name, *(formula.coefficients[name] for formula in fitted.formulas)] for name in names],
        digits=2,
    )

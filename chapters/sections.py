"""Parts of a report that several lessons share."""

from collections.abc import Mapping, Sequence
from typing import Any

from mlbook.apps.lessons.figures import Bars, Lines, Scatter
from mlbook.apps.lessons.report import Report
from mlbook.evaluation.metrics import accuracy
from mlbook.evaluation.split import TrainTestSplit
from mlbook.models.baseline import MajorityClassifier
from mlbook.models.trees.decision_tree import DecisionTreeClassifier, FittedDecisionTreeClassifier
from mlbook.pipeline import FittedPipeline
from mlbook.protocols import FittedModel

TreesByDepth = dict[int | None, FittedDecisionTreeClassifier]


def accuracies(fitted: FittedModel, split: TrainTestSplit) -> tuple[float, float]:
    """The accuracy on the training rows and on the test rows."""
    return (
        accuracy(split.t_train, fitted.predict(split.x_train)),
        accuracy(split.t_test, fitted.predict(split.x_test)),
    )


def prepared(fitted: FittedPipeline[Any], split: TrainTestSplit) -> TrainTestSplit:
    """Both sides of a split after a pipeline's steps, ready for trying other models."""
    x_train, x_test = fitted.transform(split.x_train), fitted.transform(split.x_test)
    return split._replace(x_train=x_train, x_test=x_test)


def trees_by_depth(split: TrainTestSplit) -> TreesByDepth:
    """Unweighted trees with a `max_depth` of 1 to 5, and one with no limit."""
    return {
        depth: DecisionTreeClassifier(max_depth=depth).fit(split.x_train, split.t_train)
        for depth in [1, 2, 3, 4, 5, None]
    }


def accuracy_by_depth(report: Report, trees: TreesByDepth, split: TrainTestSplit) -> None:
    """A table and a figure of how trees of each `max_depth` score, beside the baseline."""
    train, test = zip(*(accuracies(fitted, split) for fitted in trees.values()), strict=True)
    baseline = MajorityClassifier().fit(split.x_train, split.t_train)
    rows = zip([depth or "unlimited" for depth in trees], train, test, strict=True)
    report.table(["depth", "train", "test"], [*rows, ["baseline", *accuracies(baseline, split)]])
    depths = [depth or fitted.tree.depth for depth, fitted in trees.items()]
    curves = {"train": (depths, train), "test": (depths, test)}
    report.figure(Lines("Accuracy by depth", "depth of the tree", "accuracy", curves))
    report.text(
        "A deeper tree can fit its training rows more closely. Where the test accuracy does not "
        "follow, the tree is memorising those rows, which is called overfitting."
    )


def first_predictions(report: Report, fitted: FittedModel, split: TrainTestSplit) -> None:
    """The first three test rows' labels, beside their predictions."""
    rows = range(min(3, len(split.x_test)))
    predicted = fitted.predict(split.x_test.take(rows))
    report.table(
        ["test row", "actual", "predicted"], [[i + 1, split.t_test[i], predicted[i]] for i in rows]
    )


def ranked_bars(title: str, measure: str, values: Mapping[str, float]) -> Bars:
    """A figure of the fifteen columns with the highest values."""
    names = sorted(values, key=values.__getitem__, reverse=True)[:15]
    return Bars(title, measure, "column", names, {measure: [values[name] for name in names]})


def plot_errors(
    report: Report, target: str, actual: Sequence[float], predicted: Sequence[float]
) -> None:
    """Figures of a regression's test predictions, and of what they miss by."""
    points = {"test rows": (actual, predicted)}
    labels = f"actual {target}", f"predicted {target}"
    report.figure(Scatter("Predicted against actual", *labels, points, guide=(1, "exactly right")))
    points = {"test rows": (predicted, [a - p for a, p in zip(actual, predicted, strict=True)])}
    labels = f"predicted {target}", "actual - predicted"
    report.figure(Scatter("Residuals", *labels, points, guide=(0, "exactly right")))

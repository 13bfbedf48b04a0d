"""Parts of a report that several lessons share."""

from collections.abc import Mapping, Sequence
from typing import Any

import mlbook as ml
from mlbook.apps.lessons.report import Report
from mlbook.evaluation.split import TrainTestSplit
from mlbook.probabilities import predict_both

TreesByDepth = Mapping[int | None, ml.FittedDecisionTreeClassifier]


def accuracies(fitted: ml.FittedModel, split: TrainTestSplit) -> tuple[float, float]:
    """The accuracy on the training rows and on the test rows."""
    return (
        ml.accuracy(split.t_train, fitted.predict(split.x_train)),
        ml.accuracy(split.t_test, fitted.predict(split.x_test)),
    )


def sure_and_right(fitted: Any, x: ml.Table, t: Sequence[Any]) -> tuple[float, float]:
    """The mean probability that a model gives to its answers, and their accuracy."""
    predicted, chances = predict_both(fitted, x)
    return ml.mean([max(row) for row in chances or []]), ml.accuracy(t, predicted)


def prepared(fitted: ml.FittedPipeline[Any], split: TrainTestSplit) -> TrainTestSplit:
    """Both sides of a split after a pipeline's steps, ready for trying other models."""
    x_train, x_test = fitted.transform(split.x_train), fitted.transform(split.x_test)
    return split._replace(x_train=x_train, x_test=x_test)


def accuracy_by_depth(report: Report, trees: TreesByDepth, split: TrainTestSplit) -> None:
    """A table and a figure of how trees of each `max_depth` score, beside the baseline."""
    baseline = ml.MajorityClassifier().fit(split.x_train, split.t_train)
    scores = {depth: accuracies(fitted, split) for depth, fitted in trees.items()}
    rows = [[depth or "unlimited", *pair] for depth, pair in scores.items()]
    report.table(["depth", "train", "test"], [*rows, ["baseline", *accuracies(baseline, split)]])
    # The tree with no limit stands at the depth that it grew to, unless a limited one is that tree.
    limits = [depth for depth in trees if depth is not None]
    grown = max(trees[None].tree.depth, *limits)
    curves = {
        "train": {depth or grown: train for depth, (train, _) in scores.items()},
        "test": {depth or grown: test for depth, (_, test) in scores.items()},
    }
    report.figure(
        lambda: ml.plot_scores(curves, "depth of the tree", "accuracy", title="Accuracy by depth"),
        "The last point is the tree with no limit. Where the training curve climbs and the test "
        "curve does not, the tree is overfitting.",
    )


def first_predictions(report: Report, fitted: ml.FittedModel, split: TrainTestSplit) -> None:
    """The first three test rows' labels, beside their predictions."""
    predicted = fitted.predict(split.x_test.head(3))
    rows = zip([1, 2, 3], split.t_test, predicted, strict=False)
    report.table(["test row", "actual", "predicted"], rows)


def leading_pair(x: ml.Table, importances: Mapping[str, float]) -> ml.Table | None:
    """The two most important numeric columns, for a figure to be drawn on; None without two."""
    numbers = [name for name in x.names if x.kind(name) == "number"]
    best = sorted(numbers, key=lambda name: -importances[name])[:2]
    return x.select(name for name in numbers if name in best) if len(best) == 2 else None


def plot_errors(
    report: Report, target: str, actual: Sequence[float], predicted: Sequence[float]
) -> None:
    """Figures of a regression's test predictions, and of what they miss by."""
    report.figure(
        lambda: ml.plot_predictions(actual, predicted, target),
        "Each dot is a test row. The nearer it is to the diagonal, the better its prediction.",
    )
    report.figure(
        lambda: ml.plot_residuals(actual, predicted, target),
        "A dot's height is its miss, or residual. A shapeless band around zero is good, and a "
        "curve or a slope is a pattern that the model has not learned.",
    )

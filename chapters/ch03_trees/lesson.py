"""Chapter 3: decision trees.

Predict by asking one question after another, and choose the questions by Gini impurity.
"""

import re
from collections.abc import Sequence
from typing import Any

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit

from ..loading import load_labelled
from ..sections import accuracies, accuracy_by_depth, first_predictions, leading_pair, prepared

DEPTHS = [1, 2, 3, 4, 5, None]

# A pipeline prepares the rows by a list of steps, and then fits its model. Here that is chapter 2's
# imputer and a tree. The two steps between, from chapter 8, only act on features that are text.
STEPS: list[ml.Step] = [ml.MeanImputer(), ml.MostFrequent(), ml.Dummy()]
PIPELINE = ml.Pipeline(STEPS, ml.DecisionTreeClassifier(max_depth=2))


def run(lesson: Lesson) -> None:
    table = load_labelled(lesson, "iris.csv")
    label = table.names[-1]
    x, t = lesson.separate(table, label)
    split = ml.split_train_test(x, t, test_size=0.3, seed=0, edition=lesson.edition)
    lesson.text(
        f"{len(split.x_train)} training rows and {len(split.x_test)} test rows, in {len(set(t))} "
        f"classes. The training labels have a Gini impurity of {ml.gini(split.t_train):.4f}."
    )
    fitted = PIPELINE.fit(split.x_train, split.t_train)

    lesson.heading("Accuracy by depth")
    filled = prepared(fitted, split)
    x, t = filled.x_train, filled.t_train
    trees = {depth: ml.DecisionTreeClassifier(max_depth=depth).fit(x, t) for depth in DEPTHS}
    accuracy_by_depth(lesson, trees, filled)

    lesson.heading("The tree of depth 2")
    lesson.text("Each leaf shows its answer, its training rows, and the answer's share of them.")
    rules = fitted.model.tree.text()
    lesson.code(to_four_places(rules) if lesson.has("iris.csv") else rules)
    lesson.figure(
        lambda: ml.plot_tree(fitted, title="The tree of depth 2"),
        "Start at the first box, and follow a row's answers to its prediction.",
    )
    show_boundaries(lesson, filled, trees[None].importances)

    lesson.heading("Other measures of impurity")
    compare_criteria(lesson, filled)

    lesson.heading("Using it")
    first_predictions(lesson, lesson.save_and_load(fitted, "iris_tree", label), split)


def to_four_places(rules: str) -> str:
    """A tree's text, with its thresholds written as the book writes them.

    >>> to_four_places("width <= 0.295")
    'width <= 0.2950'
    """
    return re.sub(r"(?m)(?<=[=>] )[\d.]+$", lambda found: f"{float(found[0]):.4f}", rules)


def error_rate(totals: Sequence[float]) -> float:
    """An impurity of our own: given each class's rows, the share outside the largest class."""
    return 1 - max(totals) / sum(totals)


def compare_criteria(lesson: Lesson, split: TrainTestSplit) -> None:
    lesson.text("Each criterion's accuracies at depth 3:")
    criteria: dict[str, Any] = {"gini": "gini", "entropy": "entropy", "error rate": error_rate}
    rows = []
    for name, criterion in criteria.items():
        tree = ml.DecisionTreeClassifier(max_depth=3, criterion=criterion)
        fitted = tree.fit(split.x_train, split.t_train)
        rows.append([name, len(fitted.tree.leaves), *accuracies(fitted, split)])
    lesson.table(["criterion", "leaves", "train", "test"], rows)


def show_boundaries(lesson: Lesson, split: TrainTestSplit, importances: dict[str, float]) -> None:
    x, t = leading_pair(split.x_train, importances), split.t_train
    if x is None:
        return

    def panel(depth: int | None) -> Any:
        fitted = ml.DecisionTreeClassifier(max_depth=depth).fit(x, t)
        return ml.plot_boundary(fitted, x, t, title=f"depth {depth or 'unlimited'}")

    lesson.figure(
        lambda: ml.plot_side_by_side(map(panel, [1, 2, None]), "Trees on two columns"),
        "Dots are training rows, and the colour behind them is the prediction. Each question is "
        "one straight cut, so a tree's regions are rectangles.",
    )

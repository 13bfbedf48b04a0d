"""Chapter 8: a preprocessing pipeline and class weights.

Prepare a messy table in a pipeline, weight the rarer class, and save the result for new rows.
"""

from collections.abc import Mapping
from typing import Any

import mlbook as ml
from mlbook.apps.lessons.lesson import Kinds, Lesson
from mlbook.evaluation.split import TrainTestSplit
from mlbook.support.cells import Label
from mlbook.support.display import show

from ..sections import TreesByDepth, accuracies, accuracy_by_depth, prepared

TREE = ml.DecisionTreeClassifier(max_depth=5, class_weight="balanced")
PIPELINE = ml.Pipeline(
    [
        ml.GroupMedian("Age", by=["Pclass", "Sex"]),
        ml.MostFrequent("Embarked"),
        ml.Dummy(["Sex", "Embarked"]),
    ],
    TREE,
)

COLUMNS = ["Pclass", "Sex", "Age", "SibSp", "Parch", "Fare", "Embarked", "Survived"]
OUTCOMES = {0: "died", 1: "survived"}
PREDICTIONS = {0: "predicts death", 1: "predicts survival"}
NEW_PASSENGERS = ml.Table.from_rows(
    dict(zip(COLUMNS[:-1], passenger, strict=True))
    for passenger in [(1, "female", None, 0, 0, 50, "C"), (3, "male", None, 0, 0, 8, "S")]
)


def load(lesson: Lesson) -> ml.Table:
    """The passengers."""
    kinds: Kinds = {name: "text" if name in ("Sex", "Embarked") else "number" for name in COLUMNS}
    edited = TREE.class_weight != "balanced"
    return lesson.load("titanic.csv", book="Survived.csv", match=True, kinds=kinds, edited=edited)


def split_rows(lesson: Lesson, table: ml.Table) -> TrainTestSplit:
    """A fifth of the passengers are held back for the test."""
    x, t = lesson.separate(table, "Survived")
    split = ml.split_train_test(x, t, test_size=0.2, seed=0, edition=lesson.edition)
    lesson.text(
        f"{len(x)} rows: {t.count(1)} survived, {t.count(0)} died. "
        f"Split: {len(split.x_train)} train, {len(split.x_test)} test."
    )
    return split


def run(lesson: Lesson) -> None:
    split = split_rows(lesson, load(lesson))
    weighted = PIPELINE.fit(split.x_train, split.t_train)
    numeric = prepared(weighted, split)  # the steps do not depend on the tree's settings
    deepest = ml.DecisionTreeClassifier().fit(numeric.x_train, numeric.t_train)
    unweighted = {depth: deepest.cut_at(depth) for depth in [1, 2, 3, 4, 5, None]}

    lesson.heading("Class weights, at depth 5")
    rivals = {"none": unweighted[5], str(TREE.class_weight): weighted.model}
    compare_weights(lesson, rivals, numeric)

    lesson.heading("Saving, loading and predicting")
    loaded = lesson.save_and_load(weighted, "survived", target="Survived")
    lesson.text("Here are two new passengers, of unknown age:")
    lesson.preview(NEW_PASSENGERS)
    first, second = predicted = loaded.predict(NEW_PASSENGERS)
    lesson.text(
        f"The loaded pipeline fills in their ages and predicts {predicted}: she {OUTCOMES[first]}, "
        f"and he {OUTCOMES[second]}."
    )
    lesson.figure(
        lambda: ml.plot_tree(loaded, PREDICTIONS, title="The top of the weighted tree"),
        "Start at the first box, and follow a passenger's answers. Each end says what the tree "
        "predicts for the training rows that reach it, which is not always what became of them.",
    )

    lesson.heading("Inside the pipeline")
    lesson.code("\n".join(loaded.describe().splitlines()[: len(loaded.steps) + 1]).rstrip(":"))
    lesson.text("So the tree sees the two new passengers like this:")
    lesson.preview(loaded.transform(NEW_PASSENGERS))
    show_ages(lesson, loaded.steps[0], split)

    lesson.heading("Accuracy by depth, unweighted")
    accuracy_by_depth(lesson, unweighted, numeric)

    lesson.heading("Why two right trees can disagree")
    show_tied_leaves(lesson, unweighted, numeric)


def survivors_found(actual: list[Label], predicted: list[Label]) -> int:
    """How many of those who survived were predicted to."""
    return sum(1 for a, p in zip(actual, predicted, strict=True) if a == p == 1)


def compare_weights(
    lesson: Lesson, trees: Mapping[str, ml.FittedModel], split: TrainTestSplit
) -> None:
    rows = []
    for weights, fitted in trees.items():
        found = survivors_found(split.t_test, fitted.predict(split.x_test))
        rows.append([weights, *accuracies(fitted, split), f"{found} of {split.t_test.count(1)}"])
    lesson.table(["weights", "train accuracy", "test accuracy", "survivors found"], rows, digits=3)
    t = split.t_train
    lesson.text(
        f"With balanced weights, the training labels' Gini impurity goes from {ml.gini(t):.4f} to "
        f"{ml.weighted_gini(t, ml.balanced_weights(t)):.4f}, that of an even mix."
    )


def show_ages(lesson: Lesson, step: Any, split: TrainTestSplit) -> None:
    train = split.x_train
    medians = [[*group, show(step.medians[group])] for group in sorted(step.medians, key=str)]
    lesson.text(f"Blank ages in the training rows: {train.count_missing()['Age']}. They get these:")
    lesson.table(["Pclass", "Sex", "median age"], medians)
    known = ["filled in" if age is None else "known" for age in train["Age"]]
    passengers = step.transform(train).with_columns({"known": known, "Survived": split.t_train})
    lesson.figure(
        lambda: ml.plot_histogram(passengers, "Age", by="known", title="Ages, known and filled in"),
        "Filled ages pile up in the few bars that hold a group's median age.",
    )
    groups = passengers.summarize(["Sex", "Pclass"], rate=("Survived", ml.mean)).rows
    rates = dict(sorted((f"{g['Sex']}, class {g['Pclass']}", g["rate"]) for g in groups))
    lesson.figure(
        lambda: ml.plot_scores(rates, "group", "share who survived", title="Who survived"),
        "The more these bars differ, the more a tree gains by asking about sex and class.",
    )


def show_tied_leaves(lesson: Lesson, trees: TreesByDepth, split: TrainTestSplit) -> None:
    lesson.text("If a tied leaf took the smallest label, 0, instead of the one seen first:")
    rows = []
    for depth in [1, 2, 3, 4, 5]:
        fitted = trees[depth]
        leaves = fitted.leaves(split.x_test)
        first_seen = [leaf.value for leaf in leaves]
        # Of equal shares, `max` finds the first.
        smallest = [max(sorted(leaf.shares), key=leaf.shares.__getitem__) for leaf in leaves]
        changed = sum(a != b for a, b in zip(first_seen, smallest, strict=True))
        rows.append([depth, changed, ml.accuracy(split.t_test, smallest)])
    lesson.table(["depth", "predictions changed", "test accuracy then"], rows)

"""Chapter 3: decision trees.

A tree learns which questions to ask. This lesson measures impurity, grows trees of several depths,
and compares their accuracy on the rows that they learned from and on rows that they never saw.

Read in this order:
- the book's chapter 3
- tests/ch03/test_best_split.py
- mlbook/models/trees/impurity.py
- mlbook/models/trees/nodes.py
- mlbook/models/trees/growing.py
- mlbook/models/trees/decision_tree.py
- tests/ch03/test_tree.py
- then, for how the best split is found quickly: mlbook/models/trees/splitting.py,
  mlbook/models/trees/sweeps.py, mlbook/models/trees/groups.py, mlbook/models/trees/routing.py
"""

from mlbook.apps.lessons.figures import TreeDrawing
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import split_train_test
from mlbook.models.trees.decision_tree import DecisionTreeClassifier
from mlbook.models.trees.impurity import gini
from mlbook.pipeline import Pipeline

from .recipes import ALL_NUMBERS
from .sections import (
    accuracy_by_depth,
    first_predictions,
    prepared,
    trees_by_depth,
)


def run(lesson: Lesson) -> None:
    x, t = lesson.load_labelled("iris.csv", source="the book's own iris file")
    split = split_train_test(x, t, test_size=0.3, seed=0)
    lesson.text(
        f"{len(split.x_train)} training rows and {len(split.x_test)} test rows, in {len(set(t))} "
        f"classes. The training labels have a Gini impurity of {gini(split.t_train):.4f}: the "
        "chance that two rows picked at random differ. Each question in a tree is the one that "
        "leaves the least impurity on its two sides."
    )
    pipeline = Pipeline(ALL_NUMBERS, DecisionTreeClassifier(max_depth=2))
    fitted = pipeline.fit(split.x_train, split.t_train)

    lesson.heading("Accuracy by depth")
    numeric = prepared(fitted, split)
    accuracy_by_depth(lesson, trees_by_depth(numeric), numeric)

    lesson.heading("The tree of depth 2")
    lesson.text("Each leaf shows its answer, its training rows, and the answer's share of them.")
    lesson.code(fitted.model.tree.text())
    lesson.figure(TreeDrawing("The tree of depth 2", fitted.model.tree))

    lesson.heading("Using it")
    first_predictions(lesson, lesson.save_and_load(fitted, "iris_tree"), split)

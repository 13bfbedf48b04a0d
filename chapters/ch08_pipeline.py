"""Chapter 8: a preprocessing pipeline and class weights.

Who survived the Titanic? The table has blanks and text, and fewer survivors than victims. This
lesson fills and encodes the columns in a pipeline, weights the rarer class, saves the result, and
uses the saved file on two new passengers.

Read in this order:
- the book's 8.4 and 8.5: mlbook/protocols.py
- 8.6 and 8.7: mlbook/steps/imputers.py, tests/ch08/test_imputers.py
- 8.8: mlbook/steps/dummy.py, tests/ch08/test_dummy.py
- 8.9: mlbook/models/trees/impurity.py, tests/ch08/test_class_weights.py
- 8.10: mlbook/pipeline.py, tests/ch08/test_pipeline.py
- 8.11: mlbook/files/model_file.py, tests/ch08/test_model_file.py
- 8.12 and 8.13: chapters/recipes.py, this file, tests/ch08/test_lesson.py
"""

from mlbook.apps.lessons.figures import Bars, Histogram, TreeDrawing
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.metrics import accuracy, count_correct
from mlbook.evaluation.split import TrainTestSplit, split_train_test
from mlbook.protocols import FittedModel
from mlbook.stats import mean
from mlbook.steps.imputers import GroupMedian
from mlbook.support.cells import Label, present
from mlbook.support.display import show
from mlbook.table import Table

from .recipes import NEW_PASSENGERS, TITANIC_COLUMNS, titanic_pipeline
from .sections import (
    TreesByDepth,
    accuracies,
    accuracy_by_depth,
    prepared,
    trees_by_depth,
)

RUBY_NAMES = [
    ["Table.load, Row (text, number, missing?)", "Table.load, Row (text, number, missing)"],
    ["split_train_test", "split_train_test"],
    ["gini, weighted_gini, balanced_weights", "the same"],
    ["best_split", "Splitter.best_split"],
    ["Split, Leaf, Node, DecisionTreeClassifier", "the same"],
    ["GroupMedian, FittedGroupMedian", "the same"],
    ["MostFrequent, FittedMostFrequent", "MostFrequent, FittedImputer"],
    ["Dummy, FittedDummy", "the same"],
    ["Pipeline.build, FittedPipeline", "titanic_pipeline, FittedPipeline"],
    ["ModelFile.save, ModelFile.load (Marshal)", "save_model, load_model (pickle)"],
    ["Evaluation", "accuracy, survivors_found"],
]


def run(lesson: Lesson) -> None:
    table = lesson.load("titanic.csv", "the book's Survived.csv", match=True, kinds=TITANIC_COLUMNS)
    x, t = lesson.separate(table, "Survived")
    split = split_train_test(x, t, test_size=0.2, seed=0)
    lesson.text(
        f"{len(x)} rows: {t.count(1)} survived, {t.count(0)} died. "
        f"Split: {len(split.x_train)} train, {len(split.x_test)} test."
    )

    balanced = titanic_pipeline(5, "balanced").fit(split.x_train, split.t_train)
    numeric = prepared(balanced, split)  # the steps do not depend on the tree's settings
    unweighted = trees_by_depth(numeric)

    lesson.heading("Class weights, at depth 5")
    compare_weights(lesson, {"none": unweighted[5], "balanced": balanced.model}, numeric)

    lesson.heading("Saving, loading and predicting")
    loaded = lesson.save_and_load(balanced, "survived")
    passengers = Table.from_rows(NEW_PASSENGERS)
    lesson.code(repr(passengers))
    lesson.text(
        f"The loaded pipeline fills in their ages and predicts {loaded.predict(passengers)}, where "
        "1 is survived."
    )
    lesson.figure(TreeDrawing("The top of the balanced tree", loaded.model.tree))

    lesson.heading("Inside the pipeline")
    lesson.text("A pipeline prepares the columns step by step, then hands them to its model:")
    lesson.code("\n".join(loaded.describe().splitlines()[: len(loaded.steps) + 1]).rstrip(":"))
    show_ages(lesson, split)

    lesson.heading("Accuracy by depth, unweighted")
    accuracy_by_depth(lesson, unweighted, numeric)

    lesson.heading("Why two right trees can disagree")
    show_tied_leaves(lesson, unweighted, numeric)

    lesson.heading("The book's Ruby names and ours")
    lesson.table(["book", "mlbook"], RUBY_NAMES)


def survivors_found(actual: list[Label], predicted: list[Label]) -> int:
    """How many of those who survived were predicted to."""
    return sum(1 for a, p in zip(actual, predicted, strict=True) if a == p == 1)


def compare_weights(lesson: Lesson, trees: dict[str, FittedModel], split: TrainTestSplit) -> None:
    rows = []
    for weights, fitted in trees.items():
        found = survivors_found(split.t_test, fitted.predict(split.x_test))
        rows.append([weights, *accuracies(fitted, split), f"{found} of {split.t_test.count(1)}"])
    lesson.table(["weights", "train accuracy", "test accuracy", "survivors found"], rows, digits=3)
    lesson.text(
        "Balanced weights make each class count the same in all, so a row of the rarer class "
        "counts for more. That tends to find more of the rarer class, at some cost in accuracy."
    )


def show_ages(lesson: Lesson, split: TrainTestSplit) -> None:
    train = split.x_train
    step = GroupMedian("Age", by=["Pclass", "Sex"]).fit(train)
    medians = [[*group, show(step.medians[group])] for group in sorted(step.medians, key=str)]
    lesson.table(["Pclass", "Sex", "median age"], medians)
    lesson.text(
        f"A blank age, of which the training rows have {train.count_missing()['Age']}, gets the "
        "median of the passengers of the same class and sex."
    )
    ages = {
        "known": present(train.cells("Age")),
        "after filling": step.transform(train).cells("Age"),
    }
    lesson.figure(Histogram("Ages before and after filling", "age", "passengers", ages))

    labelled = train.with_columns({"Survived": split.t_train})
    rates = labelled.summarize(["Pclass", "Sex"], rate=("Survived", mean)).rows
    by_group = {f"class {row['Pclass']}, {row['Sex']}": row["rate"] for row in rates}
    groups = sorted(by_group)
    shares = {"survived": [by_group[group] for group in groups]}
    lesson.figure(Bars("Survival by class and sex", "share who survived", "group", groups, shares))


def show_tied_leaves(lesson: Lesson, trees: TreesByDepth, split: TrainTestSplit) -> None:
    lesson.text(
        "A leaf with as many survivors as victims has no best answer. The book's tree, like ours, "
        "takes the label seen first. The book finds that the Rumale library disagrees with it on "
        "some test rows. Giving our tied leaves the smallest label instead changes:"
    )
    rows = []
    for depth in [1, 2, 3, 4, 5]:
        fitted = trees[depth]
        leaves = fitted.leaves(split.x_test)
        first_seen = [leaf.value for leaf in leaves]
        # `classes` is sorted, and `index` finds the first of equal shares.
        smallest = [fitted.classes[leaf.shares.index(max(leaf.shares))] for leaf in leaves]
        changed = len(leaves) - count_correct(first_seen, smallest)
        rows.append([depth, changed, accuracy(split.t_test, smallest)])
    lesson.table(["depth", "predictions changed", "test accuracy then"], rows)

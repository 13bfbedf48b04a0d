"""Appendix A: a whole project.

Split the rows three ways, choose a tree's depth on the validation rows, and test just once.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mlbook import (
    ConfusionMatrix,
    DecisionTreeClassifier,
    Dummy,
    FittedDecisionTreeClassifier,
    FittedPipeline,
    GroupMedian,
    MajorityClassifier,
    Pipeline,
    Table,
    accuracy,
    holdout,
    plot_confusion_matrix,
    plot_importances,
    plot_scores,
)
from mlbook.algorithms.ch11_cross_validation import take
from mlbook.apps.lessons.lesson import Lesson

TreePipeline = Pipeline[FittedDecisionTreeClassifier]

# The book's bank phones its customers: who will sign up? Its columns id and day are left out.
BANK = """
    age job marital education default amount housing loan contact month duration campaign previous
""".split()
# Without the book's file, the census stands in: who earns over $50K?
CENSUS = """
    age workclass education.num marital.status occupation relationship race sex capital.gain
    capital.loss hours.per.week
""".split()
DEPTHS = range(1, 16)
REDUCED_ROWS = 1_000  # for practice, which runs the plain code


class Parts(NamedTuple):
    """The positions of the rows in each of the three parts."""

    train: list[int]
    validation: list[int]
    test: list[int]


class Scores(NamedTuple):
    """Chapter 11's four metrics."""

    accuracy: float
    precision: float
    recall: float
    f1: float


def split_three_ways(n: int) -> Parts:
    """Split n rows: a tenth test, a fifth of the rest validate, and the others train.

    Each split is `holdout(count, test_size, edition="python")`, since only that edition has the
    appendix. It returns a `Fold(train, test)` of positions below `count`. The second one's
    positions point into the rows that the first one left.

    >>> split_three_ways(10)
    Parts(train=[3, 5, 2, 9, 7, 8, 0], validation=[4, 6], test=[1])
    """
    rest, test = holdout(n, test_size=0.1, edition="python")
    train, validation = holdout(len(rest), test_size=0.2, edition="python")
    return Parts([rest[i] for i in train], [rest[i] for i in validation], test)


def build_pipeline(column: str, by: Sequence[str], depth: int) -> TreePipeline:
    """A `Pipeline([step, step], model)` of chapter 8's steps and a tree.

    First `GroupMedian(column, by)` fills `column` within the groups of the columns `by`. Then
    `Dummy()` takes every text column. The model is a `DecisionTreeClassifier` whose `max_depth` is
    `depth`, and whose `class_weight` is "balanced".
    """
    steps = GroupMedian(column, by=by), Dummy()
    return Pipeline(steps, DecisionTreeClassifier(max_depth=depth, class_weight="balanced"))


def four_metrics(actual: Sequence[int], predicted: Sequence[int]) -> Scores:
    """`accuracy(actual, predicted)`, then the precision, recall and F1 of the class 1.

    `ConfusionMatrix(actual, predicted)` counts the rows once for the last three. Its methods
    `precision`, `recall` and `f1` each take `positive=1`.

    >>> four_metrics([1, 1, 1, 0], [1, 0, 0, 0])
    Scores(accuracy=0.5, precision=1.0, recall=0.3333333333333333, f1=0.5)
    """
    matrix = ConfusionMatrix(actual, predicted)
    return Scores(
        accuracy(actual, predicted),
        matrix.precision(positive=1),
        matrix.recall(positive=1),
        matrix.f1(positive=1),
    )


def best_depth(scores: Mapping[int, Scores]) -> int:
    """The depth whose scores have the highest `f1`. A tie goes to the shallower, simpler tree."""
    return max(sorted(scores), key=lambda depth: scores[depth].f1)


def score_depths(
    deepest: FittedDecisionTreeClassifier, depths: Sequence[int], x: Table, t: Sequence[int]
) -> dict[int, Scores]:
    """For each depth, the `four_metrics` of that tree's predictions for the rows `x`.

    A tree never goes back on a question, so one fit is enough: `deepest.cut_at(depth)` is the
    tree that fitting with that `max_depth` would give.
    """
    return {depth: four_metrics(t, deepest.cut_at(depth).predict(x)) for depth in depths}


def refit(
    pipeline: TreePipeline, x: Table, t: Sequence[int], parts: Parts
) -> FittedPipeline[FittedDecisionTreeClassifier]:
    """Fit the pipeline on the training rows followed by the validation rows, and no test row.

    `x.take(positions)` is a table of those rows.
    """
    rows = [*parts.train, *parts.validation]
    return pipeline.fit(x.take(rows), [t[i] for i in rows])


def run(lesson: Lesson) -> None:
    if lesson.has("Bank.csv"):
        features, label, words = BANK, "y", {0: "declined", 1: "signed up"}
        question = "Which of a bank's customers will sign up when it phones them?"
        column, by = "duration", ["housing", "loan"]
    else:
        features, label, words = CENSUS, "income_class", {0: "up to $50K", 1: "over $50K"}
        question = "Which of the people in a US census earn over $50K a year?"
        column, by = "hours.per.week", ["workclass", "sex"]
    kinds = dict.fromkeys([*features, label])
    table = lesson.load("adult.csv", book="Bank.csv", kinds=kinds)
    if lesson.options.reduced:
        table = table.head(REDUCED_ROWS)
    x, labels = lesson.separate(table, label)
    t = [int(value in (1, ">50K", ">50K.")) for value in labels]

    parts = split_three_ways(len(x))
    x_train, t_train = x.take(parts.train), take(t, parts.train)
    x_validation, t_validation = x.take(parts.validation), take(t, parts.validation)
    x_test, t_test = x.take(parts.test), take(t, parts.test)
    lesson.text(
        f'{question} The positive class is "{words[1]}". The rows: {len(t_train):,} train, '
        f"{len(t_validation):,} validation, {len(t_test):,} test. Of all the rows, {sum(t):,} are "
        "positive."
    )
    lesson.text(
        f"The pipeline fills any blanks in {column} (this file has {x.count_missing()[column]:,}), "
        f"using its median by {' and '.join(by)}."
    )

    lesson.heading("Choosing the depth on the validation rows")
    deepest = build_pipeline(column, by, max(DEPTHS)).fit(x_train, t_train)
    train = score_depths(deepest.model, DEPTHS, deepest.transform(x_train), t_train)
    validation = score_depths(deepest.model, DEPTHS, deepest.transform(x_validation), t_validation)
    depth = best_depth(validation)
    show_depths(lesson, train, validation, depth)

    lesson.heading("Fitting again, and one test")
    fitted = refit(build_pipeline(column, by, depth), x, t, parts)
    predicted = lesson.save_and_load(fitted, "project").predict(x_test)
    baseline = MajorityClassifier().fit(x_train, t_train).predict(x_test)
    show_test(lesson, t_test, {f"depth {depth}": predicted, "baseline": baseline})
    lesson.figure(
        lambda: plot_confusion_matrix(t_test, predicted, words, title="The test rows"),
        "TN and TP are the right answers, FP the false alarms, and FN the misses.",
    )
    lesson.figure(
        lambda: plot_importances(fitted, title="What the tree relies on"),
        "The longer a column's bar, the more impurity the tree's questions about it removed.",
    )


def show_test(
    lesson: Lesson, actual: Sequence[int], predictions: Mapping[str, Sequence[Any]]
) -> None:
    lesson.text("The pipeline, fitted on the training and validation rows, meets the test rows:")
    rows = [[name, *four_metrics(actual, predicted)] for name, predicted in predictions.items()]
    lesson.table(["test rows", "accuracy", "precision", "recall", "F1"], rows)


def show_depths(
    lesson: Lesson, train: dict[int, Scores], validation: dict[int, Scores], best: int
) -> None:
    lesson.text("The last three columns are the validation rows'.")
    rows = [[d, train[d].accuracy, s.accuracy, s.recall, s.f1] for d, s in validation.items()]
    lesson.table(["depth", "train accuracy", "accuracy", "recall", "F1"], rows)
    lesson.text(f"Depth {best} has the highest validation score, by the metric in `best_depth`.")
    curves = {
        "train": {depth: scores.f1 for depth, scores in train.items()},
        "validation": {depth: scores.f1 for depth, scores in validation.items()},
    }
    lesson.figure(
        lambda: plot_scores(curves, "depth of the tree", "F1", chosen=best, title="F1 by depth"),
        "Past the validation curve's peak, whatever the training curve gains is overfitting.",
    )

"""The exercises of appendix A, in the order to write them, with their random inputs."""

from typing import Any

from mlbook import (
    DecisionTreeClassifier,
    FittedDecisionTreeClassifier,
    FittedPipeline,
    KNeighborsClassifier,
    MeanImputer,
    Pipeline,
    Table,
)
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise

from .lesson import Parts, Scores, best_depth, refit, score_depths, split_three_ways


def tree_fitted_on(columns: dict[str, list[float]], t: list[int]) -> FittedDecisionTreeClassifier:
    return DecisionTreeClassifier().fit(Table.from_columns(columns), t)


def rows_learned(fitted: FittedPipeline[Any]) -> dict[str, Any]:
    """The rows and labels that a pipeline was fitted on, in order. Nearest neighbours keep them."""
    return {"rows": list(fitted.model.points), "labels": list(fitted.model.labels)}


def both_classes(draw: Draw, n_rows: int) -> list[int]:
    return draw.sample([0, 1, *draw.choices([0, 1], k=n_rows - 2)], n_rows)


def best_depth_inputs(draw: Draw) -> Call:
    """The depths come in any order. Some F1s tie, and some only nearly do."""
    depths = draw.sample(range(1, 16), min(draw.size, 15))
    levels = [0, 0.25, 0.5, 0.501, 0.75]
    return Call(best_depth, {depth: Scores(*draw.choices(levels, k=4)) for depth in depths})


def score_depths_inputs(draw: Draw) -> Call:
    names, n_rows = draw.names(), min(draw.size + 1, 8)
    train, other = ({name: draw.numbers(n_rows) for name in names} for _ in range(2))
    deepest = Call(tree_fitted_on, train, both_classes(draw, n_rows))
    depths = draw.sample(range(1, 5), min(draw.size, 2))
    x, t = Call(Table.from_columns, other), both_classes(draw, n_rows)
    return Call(score_depths, deepest, depths, x, t)


def refit_inputs(draw: Draw) -> Call:
    """The first validation row is blank, so its fill shows which rows the step learned from."""
    n_rows = draw.size + 2
    order = draw.sample(range(n_rows), n_rows)
    first, second = sorted(draw.sample(range(1, n_rows), 2))
    parts = Parts(order[:first], order[first:second], order[second:])
    ages = [None if row == parts.validation[0] else draw.number() for row in range(n_rows)]
    pipeline = Call(Pipeline, [Call(MeanImputer)], Call(KNeighborsClassifier, n_neighbors=1))
    x, t = Call(Table.from_columns, {"age": ages}), both_classes(draw, n_rows)
    return Call(rows_learned, Call(refit, pipeline, x, t, parts))


EXERCISES = [
    Exercise(
        split_three_ways,
        tests="test_1_three_way_split.py",
        hint=(
            "`rest, test = holdout(n, 0.1, edition='python')`, then the same for `len(rest)` "
            "and 0.2. Look each position of that second split up in `rest`."
        ),
        inputs=lambda draw: Call(split_three_ways, draw.randint(3, 10 * draw.size)),
        mistakes=[("[rest[i] for i in validation]", "validation")],
        test_first=(
            "Work out the sizes of the three parts of 50 rows. Test those, and that every row is "
            "in exactly one part."
        ),
    ),
    Exercise(
        best_depth,
        tests="test_4_best_depth.py",
        hint=(
            "`max` with a `key` keeps the first of equal items, so give it the depths in sorted "
            "order."
        ),
        inputs=best_depth_inputs,
        mistakes=[
            ("scores[depth].f1", "scores[depth].accuracy"),
            ("sorted(scores)", "sorted(scores, reverse=True)"),
        ],
        test_first=(
            "Give a few depths their Scores(accuracy, precision, recall, f1). Test which wins, "
            "also when two share the highest F1."
        ),
    ),
    Exercise(
        score_depths,
        tests="test_5_score_depths.py",
        hint=(
            "A dictionary comprehension over the depths: cut the tree, predict `x`, and score "
            "that against `t`."
        ),
        inputs=score_depths_inputs,
        mistakes=[("deepest.cut_at(depth).predict", "deepest.predict")],
    ),
    Exercise(
        refit,
        tests="test_6_refit.py",
        hint=(
            "Join the two lists of positions, then take those rows of `x` and those labels of `t`."
        ),
        inputs=refit_inputs,
        mistakes=[("*parts.validation]", "*parts.validation, *parts.test]")],
    ),
]

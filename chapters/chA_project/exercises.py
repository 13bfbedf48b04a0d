"""The exercises of appendix A, in the order to write them, with their random inputs."""

from mlbook.apps.practice.exercises import Exercise

from .lesson import best_depth, refit, score_depths, split_three_ways

EXERCISES = [
    Exercise(
        split_three_ways,
        tests="test_1_three_way_split.py",
        hint=(
            "`rest, test = holdout(n, 0.1, edition='python')`, then the same for `len(rest)` "
            "and 0.2. Look each position of that second split up in `rest`."
        ),
        inputs=NotImplemented,
        mistakes=[("[rest[i] for i in validation]", "validation")],
    ),
    Exercise(
        best_depth,
        tests="test_4_best_depth.py",
        hint=(
            "`max` with a `key` keeps the first of equal items, so give it the depths in sorted "
            "order."
        ),
        inputs=NotImplemented,
        mistakes=[
            ("scores[depth].f1", "scores[depth].accuracy"),
            ("sorted(scores)", "sorted(scores, reverse=True)"),
        ],
        test_first="Pin which depth wins when two share the highest F1.",
    ),
    Exercise(
        score_depths,
        tests="test_5_score_depths.py",
        hint=(
            "A dictionary comprehension over the depths: cut the tree, predict `x`, and score "
            "that against `t`."
        ),
        inputs=NotImplemented,
        mistakes=[("deepest.cut_at(depth).predict", "deepest.predict")],
    ),
    Exercise(
        refit,
        tests="test_6_refit.py",
        hint=(
            "Join the two lists of positions, then take those rows of `x` and those labels of `t`."
        ),
        inputs=NotImplemented,
        mistakes=[("*parts.validation]", "*parts.validation, *parts.test]")],
    ),
]

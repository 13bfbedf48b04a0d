"""The exercises of chapter 11, in the order to write them, with their random inputs."""

from math import inf
from typing import Any

from mlbook.algorithms.ch11_confusion import (
    Outcomes,
    confusion_counts,
    f1_of,
    outcomes_of,
    precision_of,
    recall_of,
)
from mlbook.algorithms.ch11_cross_validation import (
    Predict,
    cross_validate,
    cut_into_folds,
    fold_sizes,
)
from mlbook.algorithms.ch11_roc import area_under, mean_log_loss, roc_points, shares_reaching
from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise, Formula


def fit_nearest(rows: list[float], labels: list[Any]) -> Predict:
    """A model that answers with the label of the nearest training row."""

    def answer(row: float) -> Any:
        distances = [abs(row - known) for known in rows]
        return labels[distances.index(min(distances))]

    return lambda new_rows: [answer(row) for row in new_rows]


def count(draw: Draw) -> int:
    """It is often 0, which is where a score would divide by zero."""
    return 0 if draw.random() < 0.25 else draw.randint(1, 2 * draw.size)


def outcomes(draw: Draw) -> Outcomes:
    return Outcomes(count(draw), count(draw), count(draw), count(draw))


def confusion_counts_inputs(draw: Draw) -> Call:
    """The classes come in any order, and one of them may have no row."""
    labels = draw.labels(2 * draw.size + 1)
    classes = list(dict.fromkeys(labels))
    draw.shuffle(classes)
    actual, predicted = labels[: draw.size], labels[-draw.size :]
    return Call(confusion_counts, *[draw.list_or_tuple(x) for x in (actual, predicted, classes)])


def outcomes_of_inputs(draw: Draw) -> Call:
    classes = draw.width()
    counts = [[count(draw) for _ in range(classes)] for _ in range(classes)]
    return Call(outcomes_of, counts, k=draw.randrange(classes), n=sum(map(sum, counts)))


def shares_reaching_inputs(draw: Draw) -> Call:
    scores = draw.numbers()
    others = draw.sample([inf, *draw.numbers()], draw.randint(0, draw.size))
    return Call(shares_reaching, scores, sorted({*scores, *others}, reverse=True))


def roc_points_inputs(draw: Draw) -> Call:
    positives, negatives = [draw.numbers(draw.randint(1, draw.size)) for _ in range(2)]
    return Call(roc_points, positives, negatives)


def fold_sizes_inputs(draw: Draw) -> Call:
    k = draw.randint(2, draw.size + 1)
    return Call(fold_sizes, draw.randint(k, 4 * k), k)


def cut_into_folds_inputs(draw: Draw) -> Call:
    order = draw.sample(range(2 * draw.size), draw.size + 1)
    return Call(cut_into_folds, order, k=draw.randint(2, min(len(order), 5)))


def cross_validate_inputs(draw: Draw) -> Call:
    """A fold may leave rows out, as a split by time does."""
    n, folds = draw.size + 1, []
    for _ in range(draw.width()):
        used = draw.sample(range(n), draw.randint(2, n))
        cut = draw.randrange(1, len(used))
        folds.append((used[:cut], used[cut:]))
    rows = draw.choice([draw.numbers(n), Call(range, n)])
    return Call(cross_validate, fit_nearest, rows, draw.labels(n), folds)


EXERCISES = [
    Exercise(
        confusion_counts,
        tests="test_1_confusion_matrix.py",
        hint=(
            "Counter(zip(actual, predicted)) counts each (actual, predicted) pair, and gives 0 "
            "for one that never occurs. Look up every pair of classes in a nested list "
            "comprehension."
        ),
        inputs=confusion_counts_inputs,
        mistakes=[("pairs[a, p]", "pairs[p, a]")],
        test_first=(
            "Write about five actual labels and their predictions, with more mistakes of one kind "
            "than of the other. Count the matrix by hand."
        ),
    ),
    Exercise(
        outcomes_of,
        tests="test_2_outcomes.py",
        hint=(
            "TP is counts[k][k]. FP is the rest of column k, and FN is the rest of row k. TN is "
            "whatever remains of n."
        ),
        inputs=outcomes_of_inputs,
        mistakes=[("Outcomes(tp, fp, fn,", "Outcomes(tp, fn, fp,")],
    ),
    Exercise(
        precision_of,
        tests="test_3_precision_recall_f1.py",
        hint=(
            "The rows predicted positive are outcomes.tp + outcomes.fp. Check that for zero "
            "before you divide."
        ),
        inputs=lambda draw: Call(precision_of, outcomes(draw)),
        mistakes=[("outcomes.tp + outcomes.fp", "outcomes.tp + outcomes.fn")],
    ),
    Exercise(
        recall_of,
        tests="test_3_precision_recall_f1.py",
        hint=(
            "It is precision_of with one count changed: the positive rows are those found and "
            "those missed."
        ),
        inputs=lambda draw: Call(recall_of, outcomes(draw)),
        mistakes=[
            ("outcomes.tp + outcomes.fn", "outcomes.tp + outcomes.tn"),
            ("outcomes.tp + outcomes.fn", "outcomes.tp + outcomes.fp"),
        ],
        test_first=(
            "Work out by hand the recall of an Outcomes(tp, fp, fn, tn) whose four counts all "
            "differ, so that no other score could pass for it."
        ),
    ),
    Exercise(
        f1_of,
        tests="test_3_precision_recall_f1.py",
        hint="Call your two functions above, and check p + r for zero before you divide.",
        inputs=lambda draw: Call(f1_of, outcomes(draw)),
        mistakes=[("2 * p * r / (p + r) if", "(p + r) / 2 if")],
    ),
    Exercise(
        shares_reaching,
        tests="test_4_roc_curve.py",
        hint=(
            "For each threshold, count the scores that are >= it, and divide by len(scores). A "
            "running total of Counter(scores) down the thresholds is quicker, but not needed."
        ),
        inputs=shares_reaching_inputs,
        mistakes=[("count / len(scores)", "count / len(thresholds)")],
    ),
    Exercise(
        roc_points,
        tests="test_4_roc_curve.py",
        hint=(
            "Sort the set of inf and all the scores from high to low. Call shares_reaching for "
            "the negatives and for the positives, and return those two lists and the "
            "thresholds."
        ),
        inputs=roc_points_inputs,
        mistakes=[
            (
                "return false_positive_rates, true_positive_rates",
                "return true_positive_rates, false_positive_rates",
            )
        ],
    ),
    Exercise(
        area_under,
        tests="test_5_auc.py",
        hint=(
            "pairwise(zip(xs, ys)) gives each point with the next. That strip is x2 - x1 wide, "
            "and its mean height is halfway between y1 and y2."
        ),
        inputs=lambda draw: Call(area_under, sorted(draw.numbers()), draw.numbers()),
        mistakes=[("(y1 + y2) / 2", "y2")],
    ),
    Exercise(
        fold_sizes,
        tests="test_7_folds.py",
        hint="Fold i, counted from 0, gets an extra row if i < n % k.",
        inputs=fold_sizes_inputs,
        mistakes=[("i < n % k", "k - i <= n % k")],
    ),
    Exercise(
        cut_into_folds,
        tests="test_7_folds.py",
        hint=(
            "Keep the position at which the next block starts. For each of "
            "fold_sizes(len(order), k), the test is order[start:end], and the training rows are "
            "the slices before and after it, joined."
        ),
        inputs=cut_into_folds_inputs,
        mistakes=[("order[:start] + order[end:]", "order")],
        test_first=(
            "Cut five positions into three folds by hand, and write out each fold's training rows "
            "and test rows."
        ),
    ),
    Exercise(
        cross_validate,
        tests="test_8_cross_validation.py",
        hint=(
            "take(rows, positions) picks rows, and labels likewise. For each train, test in "
            "folds, call fit with the training rows and labels. It returns a function: call "
            "that with the test rows, and pair the test labels with its answer."
        ),
        inputs=cross_validate_inputs,
        mistakes=[("fit(take(rows, train), take(labels, train))", "fit(rows, labels)")],
    ),
]

FORMULAS = [
    Formula(mean_log_loss, ("-log(max(p, float_info.epsilon))", "1 - p")),
]

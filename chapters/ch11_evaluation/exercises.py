"""The exercises of chapter 11, in the order to write them, with their random inputs."""

from mlbook.algorithms.ch11_confusion import (
    confusion_counts,
    f1_of,
    outcomes_of,
    precision_of,
    recall_of,
)
from mlbook.algorithms.ch11_cross_validation import cross_validate, cut_into_folds, fold_sizes
from mlbook.algorithms.ch11_roc import area_under, mean_log_loss, roc_points, shares_reaching
from mlbook.apps.practice.exercises import Exercise, Formula

EXERCISES = [
    Exercise(
        confusion_counts,
        tests="test_1_confusion_matrix.py",
        hint=(
            "Counter(zip(actual, predicted)) counts each (actual, predicted) pair, and gives 0 "
            "for one that never occurs. Look up every pair of classes in a nested list "
            "comprehension."
        ),
        inputs=NotImplemented,
        mistakes=[("pairs[a, p]", "pairs[p, a]")],
    ),
    Exercise(
        outcomes_of,
        tests="test_2_outcomes.py",
        hint=(
            "TP is counts[k][k]. FP is the rest of column k, and FN is the rest of row k. TN is "
            "whatever remains of n."
        ),
        inputs=NotImplemented,
        mistakes=[("Outcomes(tp, fp, fn,", "Outcomes(tp, fn, fp,")],
    ),
    Exercise(
        precision_of,
        tests="test_3_precision_recall_f1.py",
        hint=(
            "The rows predicted positive are outcomes.tp + outcomes.fp. Check that for zero "
            "before you divide."
        ),
        inputs=NotImplemented,
        mistakes=[("outcomes.tp + outcomes.fp", "outcomes.tp + outcomes.fn")],
    ),
    Exercise(
        recall_of,
        tests="test_3_precision_recall_f1.py",
        hint=(
            "It is precision_of with one count changed: the positive rows are those found and "
            "those missed."
        ),
        inputs=NotImplemented,
        mistakes=[
            ("outcomes.tp + outcomes.fn", "outcomes.tp + outcomes.tn"),
            ("outcomes.tp + outcomes.fn", "outcomes.tp + outcomes.fp"),
        ],
        test_first=(
            "Pin which kind of mistake lowers recall. Choose counts for which recall and "
            "precision differ."
        ),
    ),
    Exercise(
        f1_of,
        tests="test_3_precision_recall_f1.py",
        hint="Call your two functions above, and check p + r for zero before you divide.",
        inputs=NotImplemented,
        mistakes=[("2 * p * r / (p + r) if", "(p + r) / 2 if")],
    ),
    Exercise(
        shares_reaching,
        tests="test_4_roc_curve.py",
        hint=(
            "For each threshold, count the scores that are >= it, and divide by len(scores). A "
            "running total of Counter(scores) down the thresholds is quicker, but not needed."
        ),
        inputs=NotImplemented,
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
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("(y1 + y2) / 2", "y2")],
    ),
    Exercise(
        fold_sizes,
        tests="test_7_folds.py",
        hint="Fold i, counted from 0, gets an extra row if i < n % k.",
        inputs=NotImplemented,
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
        inputs=NotImplemented,
        mistakes=[("order[:start] + order[end:]", "order")],
    ),
    Exercise(
        cross_validate,
        tests="test_8_cross_validation.py",
        hint=(
            "take(rows, positions) picks rows, and labels likewise. For each train, test in "
            "folds, call fit with the training rows and labels. It returns a function: call "
            "that with the test rows, and pair the test labels with its answer."
        ),
        inputs=NotImplemented,
        mistakes=[("fit(take(rows, train), take(labels, train))", "fit(rows, labels)")],
    ),
]

FORMULAS = [
    Formula(mean_log_loss, ("-log(max(p, float_info.epsilon))", "1 - p")),
]

"""Chapter 11: judging probabilities rather than labels.

Call a row positive when its score reaches some threshold. Lowering the threshold finds more of the
positives, and raises more false alarms. The ROC curve plots the one against the other.

>>> auc(positives=[0.9, 0.5], negatives=[0.5])
0.75
"""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import fsum, inf, log
from sys import float_info

from .ch02_preprocessing import mean


def shares_reaching(scores: Sequence[float], thresholds: Sequence[float]) -> list[float]:
    """For each threshold, the share of the scores that are at least that high.

    The thresholds all differ and come highest first, and every score is among them.

    >>> shares_reaching([9, 5, 5, 2], thresholds=[9, 7, 5, 2])
    [0.25, 0.25, 0.75, 1.0]
    """
    at = Counter(scores)
    reached = accumulate(at[threshold] for threshold in thresholds)
    return [count / len(scores) for count in reached]


def roc_points(
    positives: Sequence[float], negatives: Sequence[float]
) -> tuple[list[float], list[float], list[float]]:
    """The false positive rates, true positive rates and thresholds, from each class's scores.

    The thresholds are `inf` and then each distinct score, highest first. The false positive rate
    is the share of the negatives that reach one, and the true positive rate that of the positives.

    >>> roc_points(positives=[9, 5], negatives=[5])
    ([0.0, 0.0, 1.0], [0.0, 0.5, 1.0], [inf, 9, 5])
    """
    thresholds = sorted({inf, *positives, *negatives}, reverse=True)
    false_positive_rates = shares_reaching(negatives, thresholds)
    true_positive_rates = shares_reaching(positives, thresholds)
    return false_positive_rates, true_positive_rates, thresholds


def area_under(xs: Sequence[float], ys: Sequence[float]) -> float:
    """The area under straight lines through the points: each strip's width * its mean height.

    The points come from left to right.

    >>> area_under([0, 1, 3], [0, 2, 2])
    5.0
    """
    return fsum((x2 - x1) * (y1 + y2) / 2 for (x1, y1), (x2, y2) in pairwise(zip(xs, ys)))


def auc(positives: Sequence[float], negatives: Sequence[float]) -> float:
    """The area under the ROC curve, which is 0.5 for guessing and 1 for a perfect ranking.

    It is the chance that a random positive outscores a random negative, with a tie counting half.
    """
    false_positive_rates, true_positive_rates, _ = roc_points(positives, negatives)
    return area_under(false_positive_rates, true_positive_rates)


def mean_log_loss(probabilities: Sequence[float]) -> float:
    """mean(-log(p)), where p is the probability that each row's actual class was given.

    A probability of 0 counts as a tiny one, so that a single row cannot make the mean infinite.

    >>> round(mean_log_loss([0.5, 0.5]), 4)
    0.6931
    """
    return mean([-log(max(p, float_info.epsilon)) for p in probabilities])

"""Chapter 19: naive Bayes, for counts of words and for measurements.

Bayes' rule says how likely a class is once we have seen a row:

    P(class | row)  is in proportion to  P(class) * P(row | class)

P(class) is the prior, and P(row | class) the likelihood. The naive part is to assume that within a
class each word, or each measurement, is independent of the others, so that the likelihood is a
plain product. A product of hundreds of small numbers is too small for a float, so a class's score
adds up their logarithms instead. Chapter 10's `softmax` turns the scores into probabilities.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import fsum, hypot, log, pi, sqrt
from typing import Any, TypeAlias

from .ch02_preprocessing import mean
from .ch07_linear_algebra import Vector
from .ch09_features import deviation

Bag: TypeAlias = Mapping[str, float]  # how often each of a text's words occurs
Bell: TypeAlias = tuple[float, float]  # the mean and the standard deviation of a bell curve


def by_class(rows: Iterable[Any], labels: Sequence[Any]) -> list[list[Any]]:
    """Each class's rows. Here and below, the classes come in sorted order.

    >>> by_class([1, 2, 3], ["spam", "ham", "spam"])
    [[2], [1, 3]]
    """
    groups: dict[Any, list[Any]] = {label: [] for label in sorted(set(labels))}
    for row, label in zip(rows, labels):
        groups[label].append(row)
    return list(groups.values())


def log_priors(labels: Sequence[Any]) -> list[float]:
    """log P(class) for each class in sorted order, where P is its share of the labels.

    >>> log_priors(["spam", "ham", "ham", "ham"]) == [log(3 / 4), log(1 / 4)]
    True
    """
    return [log(labels.count(label) / len(labels)) for label in sorted(set(labels))]


def word_log_likelihoods(
    bags: Iterable[Bag], vocabulary: Sequence[str], alpha: float
) -> dict[str, float]:
    """log P(word | class), where P is the word's share of all the words in one class's bags.

    Every count starts from `alpha`, and not from 0. Without that smoothing, one word that the
    class never used would rule the class out. A bag holds only words of the vocabulary.

    >>> word_log_likelihoods([{"win": 2}], ["tea", "win"], alpha=1)["tea"] == log(1 / 4)
    True
    """
    totals = dict.fromkeys(vocabulary, alpha)
    for bag in bags:
        for word, count in bag.items():
            totals[word] += count
    log_of_all = log(fsum(totals.values()))
    return {word: log(total) - log_of_all for word, total in totals.items()}


def fit_multinomial(
    bags: Iterable[Bag], labels: Sequence[Any], vocabulary: Sequence[str], alpha: float
) -> tuple[list[float], list[dict[str, float]]]:
    """Naive Bayes for words: each class's log prior, and each class's log likelihoods."""
    groups = by_class(bags, labels)
    return log_priors(labels), [word_log_likelihoods(own, vocabulary, alpha) for own in groups]


def multinomial_scores(
    bag: Bag, priors: Vector, likelihoods: Sequence[Mapping[str, float]]
) -> list[float]:
    """Each class's score: its log prior, plus each word's count times its log likelihood.

    >>> multinomial_scores({"win": 2}, [-1, -2], [{"win": -3}, {"win": -1}])
    [-7.0, -4.0]
    """
    return [
        prior + fsum([count * of_word[word] for word, count in bag.items()])
        for prior, of_word in zip(priors, likelihoods)
    ]


def fit_gaussian(
    columns: Iterable[Vector], labels: Sequence[Any], smoothing: float
) -> tuple[list[float], list[list[Bell]]]:
    """Naive Bayes for measurements: each class's log prior, and its bell curve in each column.

    A class whose values are all alike would get a curve of no width. So each variance is raised by
    `smoothing` times that of its whole column, which is in the same unit. A constant column has no
    variance, so there every class gets a deviation of 1, and none is favoured.

    >>> fit_gaussian([[1, 3, 10, 20]], ["ant", "ant", "bee", "bee"], smoothing=0)[1]
    [[(2.0, 1.0)], [(15.0, 5.0)]]
    """
    bells: list[list[Bell]] = [[] for _ in set(labels)]
    for column in columns:
        is_constant = min(column) == max(column)
        least = 1.0 if is_constant else sqrt(smoothing) * deviation(column)
        for own, values in zip(bells, by_class(column, labels)):
            own.append((mean(values), hypot(deviation(values), least)))
    return log_priors(labels), bells


def log_density(value: float, center: float, spread: float) -> float:
    """The logarithm of a bell curve's height at `value`, even where the height rounds to 0.

    With z = (value - center) / spread, the height is exp(-z**2 / 2) / (spread * sqrt(2 * pi)).

    >>> round(log_density(0, center=0, spread=1), 3), round(log_density(2, center=0, spread=1), 3)
    (-0.919, -2.919)
    """
    z = (value - center) / spread
    return -z * z / 2 - log(spread * sqrt(2 * pi))


def gaussian_scores(row: Vector, priors: Vector, bells: Sequence[Sequence[Bell]]) -> list[float]:
    """Each class's score: its log prior, plus the `log_density` of each value under its own bell.

    >>> [round(score, 3) for score in gaussian_scores((0,), [-1, -1], [[(0, 1)], [(2, 1)]])]
    [-1.919, -3.919]
    """
    return [
        prior + sum(log_density(value, *bell) for value, bell in zip(row, own))
        for prior, own in zip(priors, bells)
    ]

"""Chapter 19: naive Bayes, for counts of words and for measurements.

Bayes' rule says how likely a class is once we have seen a row:

    P(class | row)  is in proportion to  P(class) * P(row | class)

P(class), the prior, is the class's share of the training rows. P(row | class) is the likelihood.
The naive part is to assume that within a class each word, or each measurement, is independent of
the others, so that the likelihood is a plain product. A product of hundreds of small numbers is
too small for a float, so we add up their logarithms instead:

    score = log P(class) + the sum over the row's words of log P(word | class)

Softmax turns the classes' scores back into probabilities. Fitting is only counting.

>>> x = Table.from_columns({"win": [2, 0], "tea": [0, 2]})
>>> fitted = MultinomialNB().fit(x, ["spam", "ham"])
>>> [round(p, 2) for p in fitted.predict_proba(Table.from_rows([{"win": 1, "tea": 0}]))[0]]
[0.25, 0.75]
"""

from collections.abc import Iterable, Mapping, Sequence
from math import exp, fsum, hypot, isfinite, log, pi, sqrt
from typing import TypeAlias, TypeVar

from mlbook.base import Fitted, Unfitted
from mlbook.probabilities import PredictsLikeliest, softmax
from mlbook.shortcuts.counts import bags_of
from mlbook.stats import deviation, is_constant, mean
from mlbook.support.cells import Label
from mlbook.support.display import align, counted, show
from mlbook.support.errors import DataError
from mlbook.support.inputs import Point, classes_of, labels_for
from mlbook.support.limits import LARGEST_VALUE
from mlbook.support.magnitudes import moderate_points, too_large
from mlbook.support.settings import check_positive, check_whole
from mlbook.table import Table
from mlbook.words.contest import describe_contest, top_two
from mlbook.words.contributions import MOST_COLUMNS

T = TypeVar("T")
Bag: TypeAlias = Mapping[str, float]  # how often each word occurs; the others are left out
Bell: TypeAlias = tuple[float, float]  # the mean and the standard deviation of a bell curve

ROOT_TWO_PI = sqrt(2 * pi)


def log_priors(labels: Sequence[Label], classes: Sequence[Label]) -> list[float]:
    """For each of the classes, the natural logarithm of its share of the labels.

    >>> log_priors(["ham", "ham", "ham", "spam"], ["ham", "spam"]) == [log(3 / 4), log(1 / 4)]
    True
    """
    return [log(labels.count(label) / len(labels)) for label in classes]


def word_log_likelihoods(
    bags: Iterable[Bag], vocabulary: Sequence[str], alpha: float
) -> dict[str, float]:
    """log P(word | class) for each word of the vocabulary, from the bags of one class.

    A bag maps each of one text's words to its count. Add up each word's counts, starting from
    `alpha` and not from 0; P(word | class) is the word's share of all these totals. That start is
    called smoothing. Without it, one word that the class never used would rule the class out.

    >>> logs = word_log_likelihoods([{"win": 2}], ["tea", "win"], alpha=1)
    >>> {word: round(exp(value), 2) for word, value in logs.items()}
    {'tea': 0.25, 'win': 0.75}
    """
    totals = dict.fromkeys(vocabulary, alpha)
    for bag in bags:
        for word, count in bag.items():
            totals[word] += count
    log_of_all = log(fsum(totals.values()))
    return {word: log(total) - log_of_all for word, total in totals.items()}


def multinomial_scores(
    bag: Bag, priors: Sequence[float], likelihoods: Sequence[Mapping[str, float]]
) -> list[float]:
    """Each class's score: its log prior, plus each word's count times its log likelihood.

    `priors` and `likelihoods` are logarithms already, and have one entry for each class.

    >>> multinomial_scores({"win": 2}, [-1, -2], [{"win": -3}, {"win": -1}])
    [-7.0, -4.0]
    """
    return [
        prior + fsum([count * of_word[word] for word, count in bag.items()])
        for prior, of_word in zip(priors, likelihoods, strict=True)
    ]


def log_density(value: float, center: float, spread: float) -> float:
    """The logarithm of the height at `value` of the bell curve with this mean and deviation.

    With z = (value - center) / spread, the height is e^(-z^2 / 2) / (spread * `sqrt(2 * pi)`).
    Work out its logarithm directly, for far from the centre the height itself rounds to 0.

    >>> round(exp(log_density(0, center=0, spread=1)), 4)
    0.3989
    """
    z = (value - center) / spread
    return -z * z / 2 - log(spread * ROOT_TWO_PI)


def gaussian_scores(
    row: Point, priors: Sequence[float], bells: Sequence[Sequence[Bell]]
) -> list[float]:
    """Each class's score: its log prior, plus the `log_density` of each of the row's values.

    `priors[k]` is class k's log prior, and `bells[k][j]` is its (mean, deviation) for column j.

    >>> [round(score, 2) for score in gaussian_scores((0,), [-1, -1], [[(0, 1)], [(2, 1)]])]
    [-1.92, -3.92]
    """
    return [
        prior + sum(log_density(value, *bell) for value, bell in zip(row, own, strict=True))
        for prior, own in zip(priors, bells, strict=True)
    ]


def by_class(rows: Iterable[T], labels: Iterable[Label], classes: Iterable[Label]) -> list[list[T]]:
    """For each of the classes, the rows that have its label."""
    groups: dict[Label, list[T]] = {label: [] for label in classes}
    for row, label in zip(rows, labels, strict=True):
        groups[label].append(row)
    return list(groups.values())


class MultinomialNB(Unfitted):
    """Naive Bayes for columns of counts, such as `WordCounts` makes. `alpha` is the smoothing."""

    alpha: float = 1.0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive("alpha", self.alpha, most=LARGEST_VALUE)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedMultinomialNB":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        groups = by_class(_checked_bags(x, x.names), labels, classes)
        likelihoods = [word_log_likelihoods(bags, x.names, self.alpha) for bags in groups]
        return FittedMultinomialNB(classes, tuple(log_priors(labels, classes)), tuple(likelihoods))


class FittedMultinomialNB(Fitted, PredictsLikeliest):
    """For each class, log P(class), and log P(word | class) by the name of the word's column."""

    classes: tuple[Label, ...]
    log_priors: tuple[float, ...]
    log_likelihoods: tuple[dict[str, float], ...]

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        bags = _checked_bags(x, self.log_likelihoods[0])
        return [softmax(multinomial_scores(b, self.log_priors, self.log_likelihoods)) for b in bags]

    def telling_words(self, most: int = 5) -> dict[Label, list[str]]:
        """For each class, the columns that are most times likelier in it than in any other."""
        check_whole("most", most)
        leads: list[list[tuple[float, str]]] = [[] for _ in self.classes]
        for name in self.log_likelihoods[0]:
            logs = [of_word[name] for of_word in self.log_likelihoods]
            first, second = top_two(logs)
            if logs[first] > logs[second]:
                leads[first].append((logs[second] - logs[first], name))
        ranked = [[name for _, name in sorted(own)[:most]] for own in leads]
        return dict(zip(self.classes, ranked, strict=True))

    def describe(self) -> str:
        telling = zip(self.telling_words().items(), self.log_priors, strict=True)
        rows = [[label, f"{exp(prior):.3f}", ", ".join(names)] for (label, names), prior in telling]
        columns = counted(len(self.log_likelihoods[0]), "column")
        table = align(["class", "prior", "most telling"], rows)
        return f"Naive Bayes on {columns} of counts:\n{table}"

    def explain(self, x: Table, row: int) -> str:
        """The words that weigh most between the likeliest class and the next."""
        [bag] = _checked_bags(x.take([row]), self.log_likelihoods[0])
        terms = [{w: n * of_word[w] for w, n in bag.items()} for of_word in self.log_likelihoods]
        return describe_contest(self.classes, self.log_priors, terms, bag)


def _checked_bags(x: Table, names: Iterable[str]) -> Sequence[Bag]:
    bags = bags_of(x, names)
    for bag in bags:
        for name, count in bag.items():
            if count < 0:
                raise DataError(
                    f"MultinomialNB needs counts, but column {name!r} holds {show(count)}; "
                    "for measurements, use GaussianNB"
                )
            if count > LARGEST_VALUE:
                raise too_large(name)
    return bags


class GaussianNB(Unfitted):
    """Naive Bayes for measurements: within each class, each column follows a bell curve.

    A class whose values are all alike would get a curve of no width. So every variance is raised
    by `var_smoothing` times the variance of the widest column.
    """

    var_smoothing: float = 1e-9

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive("var_smoothing", self.var_smoothing, most=LARGEST_VALUE)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedGaussianNB":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        columns = dict(zip(x.names, zip(*moderate_points(x, x.names), strict=True), strict=True))
        # A constant column says nothing about the class, so it is left out.
        varied = {name: cells for name, cells in columns.items() if not is_constant(cells)}
        widest = max(map(deviation, varied.values()), default=0)
        least = max(sqrt(self.var_smoothing) * widest, 1e-300)
        bells: list[list[Bell]] = [[] for _ in classes]
        for cells in varied.values():
            for own, values in zip(bells, by_class(cells, labels, classes), strict=True):
                own.append((mean(values), hypot(deviation(values), least)))
        priors = tuple(log_priors(labels, classes))
        return FittedGaussianNB(classes, priors, tuple(varied), tuple(map(tuple, bells)))


class FittedGaussianNB(Fitted, PredictsLikeliest):
    """For each class, log P(class), and the mean and deviation of each column in `names`."""

    classes: tuple[Label, ...]
    log_priors: tuple[float, ...]
    names: tuple[str, ...]
    bells: tuple[tuple[Bell, ...], ...]

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        rows = moderate_points(x, self.names)
        scores = [gaussian_scores(row, self.log_priors, self.bells) for row in rows]
        if not all(isfinite(max(row)) for row in scores):
            raise DataError("a row is too far from every class to be scored; check its units")
        return list(map(softmax, scores))

    def describe(self) -> str:
        rows = [["(prior)", *(f"{exp(prior):.3f}" for prior in self.log_priors)]]
        for j, name in enumerate(self.names[:MOST_COLUMNS]):
            rows.append([name, *(f"{own[j][0]:.4g} +- {own[j][1]:.3g}" for own in self.bells)])
        rest = len(self.names) - MOST_COLUMNS
        more = f"\n(and {counted(rest, 'other column')})" if rest > 0 else ""
        table = align(["column", *self.classes], rows)
        return f"Gaussian naive Bayes. Each class's mean +- deviation:\n{table}{more}"

    def explain(self, x: Table, row: int) -> str:
        """The measurements that weigh most between the likeliest class and the next."""
        self.predict_proba(one := x.take([row]))  # refuses a row that cannot be scored
        values = dict(zip(self.names, moderate_points(one, self.names)[0], strict=True))
        terms = [
            {name: log_density(values[name], *bell) for name, bell in zip(values, own, strict=True)}
            for own in self.bells
        ]
        return describe_contest(self.classes, self.log_priors, terms, values)

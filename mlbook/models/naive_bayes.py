"""algorithms/ch19_naive_bayes.py as two classifiers: for counts, and for measurements."""

from collections.abc import Iterable, Sequence
from heapq import nlargest
from itertools import compress
from math import frexp, isfinite

from mlbook.algorithms import ch19_naive_bayes as bayes
from mlbook.algorithms.ch10_logistic import softmax
from mlbook.base import Fitted, Unfitted, setting
from mlbook.fast.counts import Counts
from mlbook.probabilities import PredictsLikeliest
from mlbook.stats import is_constant
from mlbook.support.cells import Label, Labels
from mlbook.support.display import show
from mlbook.support.errors import DataError
from mlbook.support.inputs import classes_of, features, labels_for, numeric_columns
from mlbook.support.limits import LARGEST_VALUE
from mlbook.support.points import moderate_columns, moderate_points, too_large
from mlbook.support.settings import check_positive, check_whole
from mlbook.table import Table

LEAST_SPREAD = 1e-300


class MultinomialNB(Unfitted):
    """Naive Bayes for columns of counts, such as `WordCounts` makes. `alpha` is the smoothing."""

    alpha: float = setting(check_positive, default=1.0, most=LARGEST_VALUE)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedMultinomialNB":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        priors, likelihoods = bayes.fit_multinomial(_bags(x, x.names), labels, x.names, self.alpha)
        return FittedMultinomialNB(classes, tuple(priors), tuple(likelihoods))


class FittedMultinomialNB(Fitted, PredictsLikeliest):
    """For each class, log P(class), and log P(word | class) by the name of the word's column."""

    classes: tuple[Label, ...]
    log_priors: tuple[float, ...]
    log_likelihoods: tuple[dict[str, float], ...]

    def bags(self, x: Table) -> Sequence[bayes.Bag]:
        """Each row's counts by name, without the zeros."""
        return _bags(x, self.log_likelihoods[0])

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        learned = self.log_priors, self.log_likelihoods
        return [softmax(bayes.multinomial_scores(bag, *learned)) for bag in self.bags(x)]

    def telling_words(self, most: int = 5) -> dict[Label, list[str]]:
        """For each class, the columns that are most times likelier in it than in any other."""
        check_whole("most", most)
        leads: dict[Label, list[tuple[float, str]]] = {label: [] for label in self.classes}
        for name in self.log_likelihoods[0]:
            logs = [of_word[name] for of_word in self.log_likelihoods]
            top = nlargest(2, logs)
            if top[0] > top[-1]:
                leads[self.classes[logs.index(top[0])]].append((top[-1] - top[0], name))
        return {label: [name for _, name in sorted(own)[:most]] for label, own in leads.items()}

    def describe(self) -> str:
        from mlbook.words import bayes

        return bayes.describe_multinomial(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import bayes

        return bayes.explain_multinomial(self, x, row)


def _bags(x: Table, names: Iterable[str]) -> Sequence[bayes.Bag]:
    columns, every_row = numeric_columns(x, names), list(range(len(x)))
    bags: list[dict[str, float]] = [{} for _ in every_row]
    for name, cells in columns.items():
        if isinstance(cells, Counts):
            nonzero = cells.rows
        else:
            nonzero = list(compress(every_row, features(x, [name])[name]))
        for row in nonzero:
            count = bags[row][name] = cells[row]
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

    Each variance is raised by `var_smoothing` times that of its whole column. A constant column
    says nothing about the class, so it is left out.
    """

    var_smoothing: float = setting(check_positive, default=1e-9, most=LARGEST_VALUE)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedGaussianNB":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        columns = zip(x.names, moderate_columns(x, x.names), strict=True)
        varied = {name: cells for name, cells in columns if not is_constant(cells)}
        # Tiny numbers would square to 0, so each column is measured in a power of 2 near its size.
        units = {name: 2.0 ** frexp(max(map(abs, cells)))[1] for name, cells in varied.items()}
        measured = ([cell / units[name] for cell in cells] for name, cells in varied.items())
        priors, bells = bayes.fit_gaussian(measured, labels, self.var_smoothing)
        restored = (tuple(map(_in_unit, own, units.values())) for own in bells)
        return FittedGaussianNB(classes, tuple(priors), tuple(varied), tuple(restored))


def _in_unit(bell: bayes.Bell, unit: float) -> bayes.Bell:
    return bell[0] * unit, max(bell[1] * unit, LEAST_SPREAD)


class FittedGaussianNB(Fitted, PredictsLikeliest):
    """For each class, log P(class), and the mean and deviation of each column in `names`."""

    classes: tuple[Label, ...]
    log_priors: tuple[float, ...]
    names: tuple[str, ...]
    bells: tuple[tuple[bayes.Bell, ...], ...]

    def predict_proba(self, x: Table) -> list[Sequence[float]]:
        rows = moderate_points(x, self.names)
        scores = [bayes.gaussian_scores(row, self.log_priors, self.bells) for row in rows]
        if not all(isfinite(max(row)) for row in scores):
            raise DataError("a row is too far from every class to be scored; check its units")
        return list(map(softmax, scores))

    def describe(self) -> str:
        from mlbook.words import bayes

        return bayes.describe_gaussian(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import bayes

        return bayes.explain_gaussian(self, x, row)

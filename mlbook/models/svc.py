"""Chapter 20: the support vector machine as a model, the support vector classifier (SVC).

`fit` gives every two classes a machine: it signs their rows -1 and +1, runs svm.py's `smo`, and
keeps the rows that end with a weight. `predict` takes each machine's `decision_value`, and lets the
machines vote.

>>> x = Table.from_columns({"a": [0, 1, 3, 9]})
>>> fitted = SVC(kernel="linear").fit(x, ["no", "no", "yes", "yes"])
>>> fitted.support_vectors, [round(value, 6) for value in fitted.decision_function(x)]
(((1.0,), (3.0,)), [-2.0, -1.0, 1.0, 7.0])
"""

from array import array
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import chain, combinations, repeat
from math import comb
from typing import Any, NamedTuple, TypeAlias
from warnings import warn

from mlbook.algorithms.ch07_linear_algebra import dot
from mlbook.base import Fitted, Unfitted
from mlbook.models.svm import count_votes, decision_value, linear_kernel, rbf_kernel, smo
from mlbook.stats import deviation, is_constant
from mlbook.support.cells import Label
from mlbook.support.display import counted, show
from mlbook.support.errors import ConvergenceWarning, DataError
from mlbook.support.inputs import Point, class_numbers, classes_of, labels_for
from mlbook.support.limits import LARGEST_VALUE
from mlbook.support.magnitudes import moderate_points
from mlbook.support.progress import track
from mlbook.support.settings import check_choice, check_positive, check_whole
from mlbook.table import Table
from mlbook.words.contest import ONE_CLASS, describe_vectors, top_two
from mlbook.words.contributions import describe_contributions

Kernel: TypeAlias = Callable[[Point, Point], float]

MAX_PAIR_ROWS = 5_000  # in two classes: a kernel value for every two such rows takes 200 MB
MAX_SVC_CLASSES = 100  # every two classes need a machine of their own


def make_kernel(name: str, gamma: float) -> Kernel:
    """The kernel that has this name, as a function of two rows."""
    return linear_kernel if name == "linear" else partial(rbf_kernel, gamma=gamma)


def scaled_gamma(rows: Sequence[Point]) -> float:
    """1 / (columns * the variance of all the cells), so that typical rows are somewhat alike."""
    cells = list(chain.from_iterable(rows))
    spread = 1.0 if is_constant(cells) else max(deviation(cells), 1 / LARGEST_VALUE)
    return 1 / (len(rows[0]) * spread**2)


class Machine(NamedTuple):
    """One pair of classes: its support vectors' training rows, their weights, and the intercept."""

    support: tuple[int, ...]
    weights: tuple[float, ...]
    intercept: float


class SVC(Unfitted, kw_only=True):
    """A support vector classifier, with no probabilities. Scale the columns first.

    A larger `C` allows fewer rows into the margin, and a larger `gamma` makes the RBF kernel's
    bumps narrower. Each pair of classes gets a machine, of at most `max_iter` steps, and a vote.
    """

    C: float = 1.0
    kernel: str = "rbf"
    gamma: float | str = "scale"
    tol: float = 1e-3
    max_iter: int = 50_000

    def __post_init__(self) -> None:
        super().__post_init__()
        check_positive("C", self.C, most=1e12)
        check_choice("kernel", self.kernel, ["rbf", "linear"])
        if self.gamma != "scale":
            check_positive("gamma, if not 'scale',", self.gamma)
        check_positive("tol", self.tol, most=1)
        check_whole("max_iter", self.max_iter)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedSVC":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        _check_size(labels)
        rows, numbers = moderate_points(x, x.names), class_numbers(labels, classes)
        gamma = scaled_gamma(rows) if self.gamma == "scale" else float(self.gamma)
        kernel, pairs = make_kernel(self.kernel, gamma), combinations(range(len(classes)), 2)
        machines, converged = [], True
        for pair in track(pairs, comb(len(classes), 2), "pairs of classes"):
            signs = {i: 1 if k == pair[1] else -1 for i, k in enumerate(numbers) if k in pair}
            machine, settled = self._fit_pair(rows, signs, kernel)
            machines.append(machine)
            converged = converged and settled
        if not converged:
            message = f"SVC had not settled after max_iter={self.max_iter} steps"
            fix = "scale the columns with StandardScaler, lower C, or raise max_iter"
            warn(f"{message}; {fix}", ConvergenceWarning, stacklevel=2)
        support = tuple(sorted({i for machine in machines for i in machine.support}))
        vectors = tuple(rows[i] for i in support)
        return FittedSVC(
            tuple(x.names), classes, self.kernel, gamma, support, vectors, tuple(machines)
        )

    def _fit_pair(
        self, rows: Sequence[Point], signs: dict[int, int], kernel: Kernel
    ) -> tuple[Machine, bool]:
        own = [rows[i] for i in signs]

        @cache  # SMO comes back to the same few rows again and again
        def kernel_row(i: int) -> Sequence[float]:
            return array("d", map(kernel, own, repeat(own[i])))

        weights, intercept, settled = smo(
            kernel_row, list(signs.values()), self.C, self.tol, self.max_iter
        )
        kept = {i: weight for i, weight in zip(signs, weights, strict=True) if weight}
        return Machine(tuple(kept), tuple(kept.values()), intercept), settled


def _check_size(labels: Sequence[Label]) -> None:
    sizes = sorted(Counter(labels).values())
    if len(sizes) > MAX_SVC_CLASSES or sum(sizes[-2:]) > MAX_PAIR_ROWS:
        raise DataError(
            f"SVC takes at most {MAX_SVC_CLASSES} classes and {MAX_PAIR_ROWS:,} rows in any two, "
            f"not {len(sizes):,} and {sum(sizes[-2:]):,}; use fewer, or LogisticRegression"
        )


class FittedSVC(Fitted):
    """The support vectors, which were the training rows `support`, and each pair's machine."""

    names: tuple[str, ...]
    classes: tuple[Label, ...]
    kernel: str
    gamma: float
    support: tuple[int, ...]
    support_vectors: tuple[Point, ...]
    machines: tuple[Machine, ...]

    def predict(self, x: Table) -> list[Label]:
        """The class with the most votes. A tie goes to the earlier class."""
        tallies = (count_votes(values, len(self.classes)) for values in self._values(x))
        return [self.classes[votes.index(max(votes))] for votes in tallies]

    def decision_function(self, x: Table) -> list[Any]:
        """Each row's decision value. With more than two classes, a list as `count_votes` takes."""
        return [values[0] if len(values) == 1 else values for values in self._values(x)]

    def _values(self, x: Table) -> Iterable[list[float]]:
        for likeness in map(self._likeness, moderate_points(x, self.names)):
            yield [
                decision_value(weights, [likeness[i] for i in support], intercept)
                for support, weights, intercept in self.machines
            ]

    def _likeness(self, row: Point) -> dict[int, float]:
        values = map(make_kernel(self.kernel, self.gamma), self.support_vectors, repeat(row))
        return dict(zip(self.support, values, strict=True))

    def coefficients(self, machine: int = 0) -> dict[str, float]:
        """With the linear kernel, one machine's w: the sum of its weighted support vectors."""
        if self.kernel != "linear" or not self.machines:
            raise DataError("only SVC(kernel='linear') on two or more classes has coefficients")
        check_whole("machine", machine, least=0, most=len(self.machines) - 1)
        support, weights, _ = self.machines[machine]
        vectors = dict(zip(self.support, self.support_vectors, strict=True))
        columns = zip(*(vectors[i] for i in support), strict=True)
        return {name: dot(weights, cells) for name, cells in zip(self.names, columns, strict=True)}

    def describe(self) -> str:
        kernel = (
            "linear kernel" if self.kernel == "linear" else f"RBF kernel (gamma {self.gamma:g})"
        )
        pairs = f" Its {len(self.machines):,} machines, one for each pair of classes, vote."
        return (
            f"A support vector classifier with the {kernel} and "
            f"{counted(len(self.support), 'support vector')}.{pairs * (len(self.machines) > 1)}"
        )

    def explain(self, x: Table, row: int) -> str:
        """What decided between the two classes with the most votes."""
        [point], [values] = moderate_points(one := x.take([row]), self.names), self._values(one)
        if not values:
            return ONE_CLASS
        votes = count_votes(values, len(self.classes))
        first, second = sorted(top_two(votes))
        m = list(combinations(range(len(votes)), 2)).index((first, second))
        low, high, machine = show(self.classes[first]), show(self.classes[second]), self.machines[m]
        words = f"A decision value above 0 means {high}, and any other {low}:"
        if len(votes) > 2:
            won = f"{votes[first]} for class {low}, and {votes[second]} for class {high}"
            words = f"The most votes are {won}.\n{words}"
        if self.kernel != "linear":
            weights = dict(zip(machine.support, machine.weights, strict=True))
            table = describe_vectors(machine.intercept, weights, self._likeness(point), low, high)
            return f"{words}\n{table}"
        cells = dict(zip(self.names, point, strict=True))
        adds = {name: weight * cells[name] for name, weight in self.coefficients(m).items()}
        return (
            f"{words}\n{describe_contributions('decision value', machine.intercept, adds, cells)}"
        )

"""algorithms/ch20_svm.py and ch20_voting.py as a model, the support vector classifier (SVC)."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice, repeat
from typing import Any
from warnings import warn

from mlbook.algorithms import ch20_svm as svm
from mlbook.algorithms.ch07_linear_algebra import dot
from mlbook.algorithms.ch20_voting import Machine, contests, count_votes, machine_of
from mlbook.base import Fitted, Unfitted, setting
from mlbook.probabilities import likeliest
from mlbook.stats import deviation, is_constant
from mlbook.support.cells import Label, Labels
from mlbook.support.errors import ConvergenceWarning, DataError
from mlbook.support.inputs import Point, class_numbers, classes_of, labels_for
from mlbook.support.limits import LARGEST_VALUE
from mlbook.support.points import moderate_points
from mlbook.support.progress import track, waiting
from mlbook.support.settings import check_choice, check_positive, check_whole
from mlbook.table import Table

MAX_PAIR_ROWS = 5_000  # in two classes: a kernel value for every two such rows takes 200 MB
MAX_SVC_CLASSES = 100  # every two classes need a machine of their own
WIDEST_SCALED = 2  # the deviation of a column that either scaler made is at most about 1


def _kernel(name: str, gamma: float) -> svm.Kernel:
    return svm.linear_kernel if name == "linear" else partial(svm.rbf_kernel, gamma=gamma)


def scaled_gamma(rows: Sequence[Point]) -> float:
    """1 / (columns * the variance of all the cells), so that typical rows are somewhat alike."""
    cells = list(chain.from_iterable(rows))
    spread = 1.0 if is_constant(cells) else max(deviation(cells), 1 / LARGEST_VALUE)
    return 1 / (len(rows[0]) * spread**2)


def _check_gamma(name: str, value: object) -> None:
    if value != "scale":
        check_positive(f"{name}, if not 'scale',", value)


class SVC(Unfitted, kw_only=True):
    """A support vector classifier, with no probabilities. Scale the columns first.

    A larger `C` allows fewer rows into the margin, and a larger `gamma` makes the RBF kernel's
    bumps narrower. Each pair of classes gets a machine, of at most `max_iter` steps, and a vote.
    """

    C: float = setting(check_positive, default=1.0, most=1e12)
    kernel: str = setting(check_choice, default="rbf", choices=["rbf", "linear"])
    gamma: float | str = setting(_check_gamma, default="scale")
    tol: float = setting(check_positive, default=1e-3, most=1)
    max_iter: int = setting(check_whole, default=50_000)

    def fit(self, x: Table, t: Labels | None = None) -> "FittedSVC":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        _check_size(labels)
        rows = moderate_points(x, x.names)
        gamma = scaled_gamma(rows) if self.gamma == "scale" else float(self.gamma)
        kernel, machines, gap = _kernel(self.kernel, gamma), [], 0.0
        with waiting("fitting SVC"):
            for signs in contests(class_numbers(labels, classes), len(classes)):
                K = svm.kernel_rows(kernel, [rows[i] for i in signs])
                solutions = svm.smo(K, list(signs.values()), self.C, self.tol)
                (last,) = deque(islice(solutions, self.max_iter + 1), maxlen=1)
                machines.append(machine_of(signs, last))
                gap = max(gap, last.gap)
        if gap > self.tol:
            fix = "lower C, or raise max_iter"
            if max(map(deviation, zip(*rows, strict=True))) > WIDEST_SCALED:
                fix = f"scale the columns with StandardScaler, {fix}"
            message = f"SVC had not settled after max_iter={self.max_iter} steps; {fix}"
            warn(message, ConvergenceWarning, stacklevel=2)
        support = tuple(sorted({i for machine in machines for i in machine.support}))
        vectors = tuple(rows[i] for i in support)
        return FittedSVC(
            tuple(x.names), classes, self.kernel, gamma, support, vectors, tuple(machines)
        )


def _check_size(labels: Labels) -> None:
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
        return likeliest(self.classes, tallies)

    def decision_function(self, x: Table) -> list[Any]:
        """Each row's decision value. With more than two classes, a list as `count_votes` takes."""
        return [values[0] if len(values) == 1 else values for values in self._values(x)]

    def _values(self, x: Table) -> Iterator[list[float]]:
        rows = moderate_points(x, self.names)
        return map(self.decision_values, track(rows, len(rows), "predicting"))

    def decision_values(self, row: Point) -> list[float]:
        """What each machine says of one row."""
        likeness = self.likeness(row)
        return [
            svm.decision_value(weights, [likeness[i] for i in support], intercept)
            for support, weights, intercept in self.machines
        ]

    def likeness(self, row: Point) -> dict[int, float]:
        """The kernel of one row and each support vector, by its training row."""
        values = map(_kernel(self.kernel, self.gamma), self.support_vectors, repeat(row))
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
        from mlbook.words import svm

        return svm.describe(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import svm

        return svm.explain(self, x, row)

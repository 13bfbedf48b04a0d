"""Chapter 16: the perceptron, which learns only from its mistakes.

It keeps a weighted sum of the columns that should be positive for one class and negative for the
rest. Whenever a row gets the wrong sign, it adds that row to the weights, or subtracts it. With
more than two classes each has its own sum, "one against the rest", and the highest wins.

An epoch is one pass over the rows. Each sum stops after an epoch with no mistake, which comes only
if a straight boundary parts its class from the rest, or else after `max_iter` epochs.

>>> x = Table.from_columns({"a": [-1, 2]})
>>> fitted = Perceptron(shuffle=False).fit(x, ["no", "yes"])
>>> fitted.formulas, fitted.mistakes
((Formula(intercept=-1.0, coefficients={'a': 1.0}),), (1, 0))
"""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add, sub

from mlbook.linalg import add_scaled, dot
from mlbook.models.linear.formula import Formula, apply_all, tabulate
from mlbook.probabilities import likeliest, scored_classes
from mlbook.protocols import Fitted, Unfitted
from mlbook.rng import Random
from mlbook.support.cells import Label
from mlbook.support.inputs import Point, classes_of, labels_for, points
from mlbook.support.progress import track
from mlbook.support.settings import check_flag, check_seed, check_whole
from mlbook.table import Table


def is_mistake(weights: Sequence[float], point: Point, positive: bool) -> bool:
    """Whether the weighted sum fails to be above 0 for a positive row, or below 0 for another.

    >>> is_mistake([1, -1], (3, 2), positive=True), is_mistake([0, 0], (3, 2), positive=True)
    (False, True)
    """
    score = dot(weights, point)
    return score <= 0 if positive else score >= 0


def corrected(weights: Sequence[float], point: Point, positive: bool) -> list[float]:
    """The weights plus the point for a positive row, or minus the point for another.

    >>> corrected([1, 1], (3, 2), positive=False)
    [-2, -1]
    """
    return list(map(add if positive else sub, weights, point))


@dataclass(frozen=True, kw_only=True)
class Perceptron(Unfitted):
    """A linear classifier with no probabilities. Scale the columns first.

    Where no straight boundary parts the classes, the weights never settle. `average=True` then
    gives a far steadier model: the mean of the weights over every step of training.
    """

    max_iter: int = 100
    shuffle: bool = True
    average: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        check_whole("max_iter", self.max_iter)
        check_flag("shuffle", self.shuffle)
        check_flag("average", self.average)
        check_seed(self.seed)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> "FittedPerceptron":
        labels = labels_for(x, t)
        classes = classes_of(labels)
        # The intercept is the weight of one more column, which is 1 in every row.
        rows = [(1.0, *map(float, point)) for point in points(x, x.names)]
        learners = [_Learner(c, len(rows[0]), self.average) for c in scored_classes(classes)]
        examples = list(zip(rows, labels, strict=True))
        rng, learning, mistakes = Random(self.seed), learners, []
        for _ in track(range(self.max_iter), self.max_iter, "perceptron epochs"):
            examples = rng.quickly_shuffled(examples) if self.shuffle else examples
            counts = [learner.run_epoch(examples) for learner in learning]
            mistakes.append(sum(counts))
            learning = [learner for learner, count in zip(learning, counts, strict=True) if count]
            if not learning:
                break
        final = [learner.final_weights() for learner in learners]
        formulas = [Formula(w[0], dict(zip(x.names, w[1:], strict=True))) for w in final]
        return FittedPerceptron(classes, tuple(formulas), tuple(mistakes))


class _Learner:
    """One class against the rest, during training."""

    def __init__(self, label: Label, size: int, average: bool) -> None:
        self.label, self.average = label, average
        self.weights = [0.0] * size
        self._total = [0.0] * size  # of the weights after every step so far
        self._steps = 0

    def run_epoch(self, examples: Sequence[tuple[Point, Label]]) -> int:
        """Pass over the rows, and count the mistakes."""
        mistakes = since = 0
        for step, (point, label) in enumerate(examples):
            if is_mistake(self.weights, point, label == self.label):
                self._hold(step - since)
                self.weights = corrected(self.weights, point, label == self.label)
                mistakes, since = mistakes + 1, step
        self._hold(len(examples) - since)
        return mistakes

    def final_weights(self) -> list[float]:
        return [total / self._steps for total in self._total] if self.average else self.weights

    def _hold(self, steps: int) -> None:
        """For the average, record that the present weights lasted this many steps."""
        if self.average:
            self._total = add_scaled(self._total, steps, self.weights)
            self._steps += steps


@dataclass(frozen=True)
class FittedPerceptron(Fitted):
    """A formula for each class (for two, just the second), and the mistakes in each epoch."""

    classes: tuple[Label, ...]
    formulas: tuple[Formula, ...]
    mistakes: tuple[int, ...]

    def predict(self, x: Table) -> list[Label]:
        scores = apply_all(self.formulas, x)
        if len(self.classes) == 2:
            scores.insert(0, [0.0] * len(x))
        return likeliest(self.classes, zip(*scores, strict=True))

    def describe(self) -> str:
        return (
            f"A perceptron, which made {self.mistakes[-1]} mistakes in the last of "
            f"{len(self.mistakes)} epochs. Its weights:\n"
            + tabulate(self.formulas, scored_classes(self.classes))
        )

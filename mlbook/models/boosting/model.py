"""Chapter 17: gradient boosting.

A forest's trees each try to solve the whole problem. Boosting's trees are small, and each corrects
a little of what those before it got wrong. Every row starts with the same score, and each round is:

1. Residuals: find how far each row's prediction falls short of its target (losses.py).
2. Tree: grow a small tree that puts rows with like residuals in the same leaf (tree.py). A leaf's
   value is the step that would best correct its rows, shrunk by the learning rate.
3. Add: add to each row's score the value of its leaf (ensemble.py).

That step is the leaf's summed residual over its summed Hessian. A row's Hessian is how quickly its
residual shrinks as its score rises; for a number it is 1, so the step is just the mean residual.
A round may learn from only a random share of the rows, `subsample`, which is called its bag.

There are `n_estimators` rounds, and settings.py lists the other settings. Here both rows start at
the mean, 101. Their residuals are -1 and 1, and one tree adds a tenth:

>>> x = Table.from_columns({"size": ["small", "large"]})
>>> fitted = GradientBoostingRegressor(n_estimators=1, learning_rate=0.1).fit(x, [100, 102])
>>> [round(value, 6) for value in fitted.predict(x)]
[100.9, 101.1]
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from mlbook.models.boosting.ensemble import (
    Ensemble,
    FittedGradientBoostingClassifier,
    FittedGradientBoostingRegressor,
    add_tree,
)
from mlbook.models.boosting.losses import (
    BernoulliLoss,
    Column,
    Loss,
    SoftmaxLoss,
    SquaredLoss,
    newton_step,
)
from mlbook.models.boosting.monotone import constrain
from mlbook.models.boosting.settings import BoostingSettings
from mlbook.models.boosting.tree import grow_tree
from mlbook.models.class_weights import ClassWeight, check_class_weight, row_weights
from mlbook.models.trees.tree import Tree
from mlbook.probabilities import scored_classes
from mlbook.rng import Random
from mlbook.shortcuts.bins import find_bins
from mlbook.shortcuts.histograms import Group, TrainingTable
from mlbook.support.cells import Label
from mlbook.support.inputs import classes_of, labels_for
from mlbook.support.progress import track
from mlbook.table import Table


class Round(NamedTuple):
    """One round's tree for each score, and the mean loss once they have been added."""

    trees: tuple[Tree, ...]
    loss: float


def boost(
    table: TrainingTable,
    loss: Loss,
    starts: Sequence[float],
    bags: Iterable[Sequence[int]],
    settings: BoostingSettings,
) -> list[Round]:
    """The boosting loop: one Round for each bag, which lists the rows that the round learns from.

    A row has one score or, with more than two classes, one for each class. `scores[k]` is a list
    of the kth score of all `len(table)` rows, each of which begins as `starts[k]`, and
    `loss.predict(scores)` gives the predictions in the same shape. In each round, for each k:

    1. get `loss.residuals(predictions, k)` and `loss.hessians(predictions, k)`;
    2. get a tree from `fit_tree(table, bag, residuals, hessians, loss, settings)`;
    3. replace `scores[k]` with `add_tree(scores[k], tree, table)`.

    End the round by predicting again, and recording `Round(tuple(trees), loss.mean(predictions))`.
    """
    scores = [[start] * len(table) for start in starts]
    predictions = loss.predict(scores)
    rounds = []
    for bag in bags:
        trees = []
        for k in range(len(scores)):
            residuals = loss.residuals(predictions, k)
            hessians = loss.hessians(predictions, k)
            tree = fit_tree(table, bag, residuals, hessians, loss, settings)
            scores[k] = add_tree(scores[k], tree, table)
            trees.append(tree)
        predictions = loss.predict(scores)
        rounds.append(Round(tuple(trees), loss.mean(predictions)))
    return rounds


def fit_tree(
    table: TrainingTable,
    bag: Sequence[int],
    residuals: Column,
    hessians: Column,
    loss: Loss,
    settings: BoostingSettings,
) -> Tree:
    """A tree grown on the bag's residuals. Each leaf is its Newton step times the learning rate.

    `table.group` makes the bag's rows a group, whose questions will part the numbers that it is
    given. `leaf.pick` takes a list with a number for every row, and gives those of the leaf's rows.
    """

    def leaf_value(leaf: Group) -> float:
        step = newton_step(leaf.pick(residuals), leaf.pick(hessians), loss.longest_step)
        return settings.learning_rate * step

    tree = grow_tree(table.group(bag, residuals), leaf_value, settings)
    return constrain(tree, settings.monotone) if settings.monotone else tree


def draw_bags(n_rows: int, settings: BoostingSettings) -> Iterator[list[int]]:
    """Each round's bag, which every row has a chance of `subsample` to be in. None is empty."""
    rng, rows = Random(settings.seed), list(range(n_rows))
    for _ in range(settings.n_estimators):
        while not (bag := list(compress(rows, rng.coin_flips(n_rows, settings.subsample)))):
            pass
        yield bag


def losses_by_round(
    table: TrainingTable, loss: Loss, starts: Sequence[float], rounds: Iterable[Round]
) -> Iterator[float]:
    """The mean loss after each round, on rows that no tree has learned from."""
    scores = [[start] * len(table) for start in starts]
    for trees, _ in rounds:
        scores = [add_tree(old, tree, table) for old, tree in zip(scores, trees, strict=True)]
        yield loss.mean(loss.predict(scores))


def fit_ensemble(x: Table, loss: Loss, settings: BoostingSettings) -> Ensemble:
    """Boost on the first rows, and see how each round does on the last `validation_rows`.

    Each column is first sorted into bins, its categories or narrow ranges of its numbers, and a
    `TrainingTable` is some of the rows with each cell replaced by its bin.
    """
    n, n_rounds = len(x) - settings.validation_rows, settings.n_estimators
    train, validation = slice(0, n), slice(n, None)
    bins = {name: find_bins(x.cells(name)[train], settings.max_bins) for name in x.names}

    def part(rows: slice) -> tuple[TrainingTable, Loss]:
        return TrainingTable(bins, {name: x.cells(name)[rows] for name in bins}), loss.of_rows(rows)

    starts = loss.of_rows(train).starts()
    bags = track(draw_bags(n, settings), n_rounds, "boosting")
    rounds = boost(*part(train), starts, bags, settings)
    trees, train_losses = zip(*rounds, strict=True)
    validation_losses: tuple[float, ...] = ()
    if settings.validation_rows:
        again = track(rounds, n_rounds, "validating")
        validation_losses = tuple(losses_by_round(*part(validation), starts, again))
    kinds = {name: x.kind(name) for name in bins}
    return Ensemble(kinds, bins, starts, trees, train_losses, validation_losses)


class GradientBoostingRegressor(BoostingSettings):
    """Boosting that predicts a number, by lowering the squared error."""

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedGradientBoostingRegressor:
        labels = labels_for(x, t, "number")
        self._check_rows(x, labels)
        loss = SquaredLoss([list(map(float, labels))])
        return FittedGradientBoostingRegressor(**vars(fit_ensemble(x, loss, self)))


class GradientBoostingClassifier(BoostingSettings, kw_only=True):
    """Boosting that predicts a class, by lowering the log loss."""

    class_weight: ClassWeight = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_class_weight("class_weight", self.class_weight)

    def fit(self, x: Table, t: Sequence[Label] | None = None) -> FittedGradientBoostingClassifier:
        labels = labels_for(x, t)
        classes = classes_of(labels)
        self._check_rows(x, labels, classes)
        targets = [[float(label == c) for label in labels] for c in scored_classes(classes)]
        weights = row_weights(labels, self.class_weight) if self.class_weight else None
        loss = (BernoulliLoss if len(classes) == 2 else SoftmaxLoss)(targets, weights)
        ensemble = fit_ensemble(x, loss, self)
        return FittedGradientBoostingClassifier(**vars(ensemble), classes=classes)

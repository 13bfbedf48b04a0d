"""Chapter 17: the boosting loop.

Start every row at the one score that is best for all. Then, again and again:

1. find each row's residual;
2. grow a small tree that explains the residuals of a random bag of the rows;
3. give each leaf its Newton step, shrunk by the learning rate, and add that to its rows' scores.

The validation rows get scores too, but no tree learns from them. Their loss shows when more trees
stop helping.
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from math import fsum
from operator import mul

from mlbook.models.boosting.bins import find_bins
from mlbook.models.boosting.ensemble import Ensemble
from mlbook.models.boosting.growing import Grower, Shape
from mlbook.models.boosting.losses import Column, Loss
from mlbook.models.boosting.masks import BinnedTable, add_tree, as_mask
from mlbook.models.boosting.monotone import constrain
from mlbook.models.boosting.search import Rules
from mlbook.models.boosting.settings import BoostingSettings
from mlbook.models.trees.nodes import Leaf, Tree
from mlbook.rng import Random
from mlbook.support.errors import DataError, SettingError
from mlbook.support.progress import track
from mlbook.table import Table


class Training:
    """One run of boosting. `weights` is None when every row counts the same."""

    def __init__(
        self, settings: BoostingSettings, loss: Loss, x: Table, weights: Column | None = None
    ) -> None:
        self.settings, self.loss, self.x, self.weights = settings, loss, x, weights
        self.n_train = n_train = len(x) - settings.validation_rows
        if n_train < 1:
            raise DataError(f"validation_rows leaves none of the {len(x)} rows to train on")
        self.monotone = dict(settings.monotone or {})
        for name in self.monotone:
            if x.kind(name) == "text":
                raise SettingError(f"monotone needs numbers, and {name!r} is text; encode it first")
        columns = {name: x.cells(name) for name in x.names}
        bins = {
            name: find_bins(cells[:n_train], settings.max_bins) for name, cells in columns.items()
        }
        rules = {
            name: Rules(settings.min_samples_leaf, self.monotone.get(name, 0)) for name in bins
        }
        self.table = BinnedTable(bins, columns)
        self.grower = Grower(self.table, n_train, settings.max_leaf_nodes, rules)
        self.rng = Random(settings.seed)

    def run(self, targets: Sequence[Column]) -> Ensemble:
        """Boost. Each round adds one tree for each column of `targets`."""
        train, validation = slice(0, self.n_train), slice(self.n_train, None)
        weights = (self.weights or [1.0] * len(self.x))[train]
        means = [fsum(map(mul, column, weights)) / fsum(weights) for column in targets]
        starts = list(map(self.loss.start, means))
        scores = [[start] * len(self.x) for start in starts]
        residuals = self.loss.residuals(targets, scores)
        rounds, train_losses, validation_losses = [], [], []
        for _ in track(range(self.settings.n_estimators), self.settings.n_estimators, "boosting"):
            bag = self._draw_bag()
            grown = [self._grow(bag, column) for column in residuals]
            scores = [add_tree(old, *new) for old, new in zip(scores, grown, strict=True)]
            residuals = self.loss.residuals(targets, scores)
            rounds.append(tuple(tree for tree, _ in grown))
            train_losses.append(self._mean_loss(residuals, train))
            if self.settings.validation_rows:
                validation_losses.append(self._mean_loss(residuals, validation))
        kinds = {name: self.x.kind(name) for name in self.x.names}
        history = tuple(train_losses), tuple(validation_losses)
        return Ensemble(kinds, dict(self.table.bins), tuple(starts), tuple(rounds), *history)

    def _draw_bag(self) -> bytes:
        """A flag for each training row. An empty bag is drawn again."""
        while 1 not in (bag := self.rng.coin_flips(self.n_train, self.settings.subsample)):
            pass
        return bag

    def _grow(self, bag: bytes, residuals: Column) -> tuple[Tree, bytes]:
        """A tree, and the position of the leaf that each row reaches."""
        weighted = list(map(mul, residuals, self.weights)) if self.weights else residuals
        shape = self.grower.grow(as_mask(bag), weighted)
        positions = self.table.positions(shape.leaves)
        curvatures = self.loss.curvatures(compress(residuals, bag))
        if self.weights:
            curvatures = map(mul, curvatures, compress(self.weights, bag))
        in_bag = bytes(compress(positions, bag))
        steps = self._steps(shape, in_bag, compress(weighted, bag), curvatures)
        nodes = [
            shape.nodes.get(i) or Leaf(self.settings.learning_rate * step, in_bag.count(i))
            for i, step in enumerate(constrain(shape.nodes, steps, self.monotone))
        ]
        return Tree(tuple(nodes)), positions

    def _steps(
        self, shape: Shape, leaves: bytes, residuals: Iterable[float], curvatures: Iterable[float]
    ) -> list[float]:
        """The Newton step of each node's rows, from each row's leaf, residual and curvature."""
        size = len(shape.nodes) + len(shape.leaves)
        residual_at, curvature_at = [0.0] * size, [0.0] * size
        for leaf, residual, curvature in zip(leaves, residuals, curvatures, strict=True):
            residual_at[leaf] += residual
            curvature_at[leaf] += curvature
        for position, node in sorted(shape.nodes.items(), reverse=True):
            for sums in (residual_at, curvature_at):
                sums[position] = sums[node.left] + sums[node.right]
        return list(map(self.loss.step, residual_at, curvature_at))

    def _mean_loss(self, residuals: Sequence[Column], rows: slice) -> float:
        """The weighted mean loss of these rows, taking those of each weight together."""
        columns = [column[rows] for column in residuals]
        if not self.weights:
            return self.loss.total(columns) / len(columns[0])
        weights, total = self.weights[rows], 0.0
        for weight in sorted(set(weights)):
            flags = [w == weight for w in weights]
            total += weight * self.loss.total([list(compress(c, flags)) for c in columns])
        return total / fsum(weights)

"""Chapter 17: what boosting has learned, and how it scores a row.

A row's score is the starting value plus the value of the leaf that it reaches in each tree.
"""

from dataclasses import dataclass
from typing import Any, Self

from mlbook.models.boosting.bins import Bins
from mlbook.models.boosting.masks import BinnedTable, add_tree
from mlbook.models.trees.nodes import Tree, describe_importances, importances, walk
from mlbook.protocols import Fitted
from mlbook.support.cells import Kind
from mlbook.support.inputs import Columns, columns_of
from mlbook.support.settings import check_whole
from mlbook.table import Table

FEW_ROWS = 20  # for these, binning the table would take longer than walking the trees


@dataclass(frozen=True)
class Ensemble(Fitted):
    """The trees of each round, one for each score, and the mean loss after each round."""

    kinds: dict[str, Kind]
    bins: dict[str, Bins]
    starts: tuple[float, ...]
    rounds: tuple[tuple[Tree, ...], ...]
    train_losses: tuple[float, ...]
    validation_losses: tuple[float, ...]

    @classmethod
    def of(cls, ensemble: "Ensemble", **more: Any) -> Self:
        """The same trees as one of the fitted models."""
        return cls(**vars(ensemble), **more)

    @property
    def best_count(self) -> int:
        """The number of rounds with the lowest validation loss or, with no such rows, all."""
        losses = self.validation_losses
        return losses.index(min(losses)) + 1 if losses else len(self.rounds)

    @property
    def importances(self) -> dict[str, float]:
        """Each column's share of the squared error removed, up to the best count."""
        trees = [tree for trees in self.rounds[: self.best_count] for tree in trees]
        return importances(trees, self.kinds)

    @property
    def influence(self) -> dict[str, float]:
        """The importances as gbm's relative influence: highest first, adding up to 100."""
        ranked = sorted(self.importances.items(), key=lambda item: -item[1])
        return {name: 100 * share for name, share in ranked}

    def scores(self, x: Table, n_trees: int | None = None) -> list[list[float]]:
        """For each score, its value in every row after `n_trees` rounds, or the best count."""
        if n_trees is not None:
            check_whole("n_trees", n_trees, least=0, most=len(self.rounds))
        rounds = self.rounds[: self.best_count if n_trees is None else n_trees]
        columns = columns_of(x, self.kinds)
        score_all = _walking if len(x) <= FEW_ROWS else _masking
        return score_all(self, rounds, columns, len(x))

    def describe(self) -> str:
        used = f"the first {self.best_count} of {len(self.rounds)} rounds of trees"
        return f"Gradient boosting, using {used}.\n{describe_importances(self.importances)}"

    def explain(self, x: Table, row: int) -> str:
        """One row's path through the first tree."""
        path = self.rounds[0][0].path(columns_of(x, self.kinds), row)
        return "\n".join(["In the first tree, whose leaf is added to the row's score:", *path])


Rounds = tuple[tuple[Tree, ...], ...]


def _walking(ensemble: Ensemble, rounds: Rounds, columns: Columns, n: int) -> list[list[float]]:
    scores = [[start] * n for start in ensemble.starts]
    for k, column in enumerate(scores):
        for row in range(n):
            for trees in rounds:
                column[row] += walk(trees[k].nodes, columns, row).value
    return scores


def _masking(ensemble: Ensemble, rounds: Rounds, columns: Columns, n: int) -> list[list[float]]:
    scores = [[start] * n for start in ensemble.starts]
    table = BinnedTable(ensemble.bins, columns)
    for trees in rounds:
        for k, tree in enumerate(trees):
            scores[k] = add_tree(scores[k], tree, table.leaf_positions(tree))
    return scores

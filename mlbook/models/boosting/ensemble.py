"""Chapter 17: what boosting has learned, and how it scores a row.

A row's score is the starting value plus the value of the leaf that it reaches in each tree.
"""

from collections.abc import Sequence
from functools import cached_property

from mlbook.algorithms.ch03_tree import Leaf
from mlbook.algorithms.ch10_forest import importances
from mlbook.base import Fitted
from mlbook.models.trees.tree import Tree
from mlbook.probabilities import PredictsLikeliest, likeliest, to_probabilities
from mlbook.shortcuts.bins import Bins
from mlbook.shortcuts.edits import unchanged
from mlbook.shortcuts.masks import FEW_ROWS, BinnedTable, walked_scores
from mlbook.support.cells import Kind, Label
from mlbook.support.display import show
from mlbook.support.inputs import columns_of
from mlbook.support.settings import check_whole
from mlbook.table import Table
from mlbook.words.contributions import describe_contributions
from mlbook.words.trees import contributions, describe_importances


def add_tree(scores: Sequence[float], tree: Tree, table: BinnedTable) -> list[float]:
    """Each row's score plus the value of the leaf that the row reaches, as a new list.

    `table.leaf_positions(tree)` gives, for each row, the position of that Leaf in `tree.nodes`.
    """
    values = [node.value if isinstance(node, Leaf) else 0.0 for node in tree.nodes]
    positions = table.leaf_positions(tree)
    return [score + values[position] for score, position in zip(scores, positions, strict=True)]


class Ensemble(Fitted):
    """The start and each round's tree for each score, and the mean loss after each round."""

    kinds: dict[str, Kind]
    bins: dict[str, Bins]
    starts: tuple[float, ...]
    rounds: tuple[tuple[Tree, ...], ...]
    train_losses: tuple[float, ...]
    validation_losses: tuple[float, ...]

    @cached_property
    def best_count(self) -> int:
        """The number of rounds with the lowest validation loss or, with no such rows, all."""
        losses = self.validation_losses
        return losses.index(min(losses)) + 1 if losses else len(self.rounds)

    def scores(self, x: Table, n_trees: int | None = None) -> list[list[float]]:
        """For each score, its value in every row after `n_trees` rounds, or the best count."""
        if n_trees is not None:
            check_whole("n_trees", n_trees, least=0, most=len(self.rounds))
        count = self.best_count if n_trees is None else n_trees
        columns = columns_of(x, self.kinds)
        sums = zip(self.starts, self._trees, strict=True)
        if len(x) <= FEW_ROWS and unchanged(add_tree):  # a shortcut to the same scores
            return [walked_scores(start, trees[:count], columns, len(x)) for start, trees in sums]
        table, scores = BinnedTable(self.bins, columns), []
        for start, trees in sums:
            column = [start] * len(x)
            for tree in trees[:count]:
                column = add_tree(column, tree, table)
            scores.append(column)
        return scores

    @property
    def importances(self) -> dict[str, float]:
        """Each column's share of all the gain, up to the best count."""
        trees = [tree.root for trees in self.rounds[: self.best_count] for tree in trees]
        return importances(trees, self.kinds)

    @property
    def influence(self) -> dict[str, float]:
        """The importances as gbm's relative influence: highest first, adding up to 100."""
        ranked = sorted(self.importances.items(), key=lambda item: -item[1])
        return {name: 100 * share for name, share in ranked}

    def describe(self) -> str:
        used = f"the first {self.best_count} of {len(self.rounds)} rounds of trees"
        return f"Gradient boosting, using {used}.\n{describe_importances(self.importances)}"

    @cached_property
    def _trees(self) -> list[tuple[Tree, ...]]:
        """Each score's trees."""
        return list(zip(*self.rounds, strict=True))

    def _explain_score(self, k: int, what: str, x: Table, row: int) -> str:
        columns = columns_of(x, self.kinds)
        cells = {name: column[row] for name, column in columns.items()}
        start, by_column = contributions(self._trees[k][: self.best_count], cells)
        return describe_contributions(what, self.starts[k] + start, by_column, cells)


class FittedGradientBoostingRegressor(Ensemble):
    """The score is the prediction."""

    def predict(self, x: Table, n_trees: int | None = None) -> list[float]:
        return self.scores(x, n_trees)[0]

    def explain(self, x: Table, row: int) -> str:
        """What each column adds to one row's prediction, over all the trees."""
        return self._explain_score(0, "the prediction", x, row)


class FittedGradientBoostingClassifier(Ensemble, PredictsLikeliest):
    """The scores become probabilities, as in logistic regression."""

    classes: tuple[Label, ...]

    def predict(self, x: Table, n_trees: int | None = None) -> list[Label]:
        return likeliest(self.classes, self.predict_proba(x, n_trees))

    def predict_proba(self, x: Table, n_trees: int | None = None) -> list[Sequence[float]]:
        return to_probabilities(self.scores(x, n_trees), len(self.classes))

    def explain(self, x: Table, row: int) -> str:
        """What each column adds, over all the trees, to the score behind one row's class."""
        if len(self.classes) == 2:
            first, second = map(show, self.classes)
            table = self._explain_score(0, f"the log odds of {second}", x, row)
            return f"{table}\nAbove 0 the prediction is {second}, and otherwise {first}."
        (label,) = self.predict(x.take([row]))
        table = self._explain_score(
            self.classes.index(label), f"the score of {show(label)}", x, row
        )
        return f"{table}\nNo other class has a higher score."

"""What boosting has learned. A row's score is a start, plus its leaf's value in each tree."""

from collections import deque
from collections.abc import Sequence
from functools import cached_property

from mlbook.algorithms.ch03_tree import Leaf, Node
from mlbook.algorithms.ch10_forest import importances
from mlbook.algorithms.ch17_bins import Bins
from mlbook.algorithms.ch17_using import best_count, staged_scores
from mlbook.base import Fitted
from mlbook.models.boosting.grower import rows_to_score
from mlbook.models.trees.tree import Tree
from mlbook.probabilities import PredictsLikeliest, likeliest, to_probabilities
from mlbook.support.cells import Kind, Label
from mlbook.support.inputs import columns_of
from mlbook.support.settings import check_whole
from mlbook.table import Table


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
        return best_count(self.validation_losses) if self.validation_losses else len(self.rounds)

    def scores(self, x: Table, n_trees: int | None = None) -> list[list[float]]:
        """For each score, its value in every row after `n_trees` rounds, or the best count."""
        if n_trees is not None:
            check_whole("n_trees", n_trees, least=0, most=len(self.rounds))
        count = self.best_count if n_trees is None else n_trees
        columns = columns_of(x, self.kinds)
        rows, add_tree = rows_to_score(self.bins, columns, len(x), count * len(self.starts))
        (last,) = deque(staged_scores(self._roots[:count], self.starts, rows, add_tree), maxlen=1)
        return list(map(list, last))

    @property
    def importances(self) -> dict[str, float]:
        """Each column's share of all the gain, up to the best count."""
        used = self._roots[: self.best_count]
        return importances([root for roots in used for root in roots], self.kinds)

    @property
    def influence(self) -> dict[str, float]:
        """The importances as gbm's relative influence: highest first, adding up to 100."""
        ranked = sorted(self.importances.items(), key=lambda item: -item[1])
        return {name: 100 * share for name, share in ranked}

    @cached_property
    def _roots(self) -> list[list[Node | Leaf]]:
        return [[tree.root for tree in trees] for trees in self.rounds]

    def describe(self) -> str:
        from mlbook.words import boosting

        return boosting.describe(self)


class FittedGradientBoostingRegressor(Ensemble):
    """The score is the prediction."""

    def predict(self, x: Table, n_trees: int | None = None) -> list[float]:
        return self.scores(x, n_trees)[0]

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import boosting

        return boosting.explain_score(self, x, row)


class FittedGradientBoostingClassifier(Ensemble, PredictsLikeliest):
    """The scores become probabilities, as in logistic regression."""

    classes: tuple[Label, ...]

    def predict(self, x: Table, n_trees: int | None = None) -> list[Label]:
        return likeliest(self.classes, self.predict_proba(x, n_trees))

    def predict_proba(self, x: Table, n_trees: int | None = None) -> list[Sequence[float]]:
        return to_probabilities(self.scores(x, n_trees), len(self.classes))

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import boosting

        return boosting.explain_class(self, x, row)

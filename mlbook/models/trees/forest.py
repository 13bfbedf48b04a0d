"""algorithms/ch10_forest_breiman.py as a model."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import isqrt
from typing import TYPE_CHECKING, Any

from mlbook import fast
from mlbook.algorithms.ch02_preprocessing import mean
from mlbook.algorithms.ch03_tree import Leaf, walk
from mlbook.algorithms.ch10_forest import importances
from mlbook.algorithms.ch10_forest_breiman import bag_counts, draw_columns, mean_shares
from mlbook.base import Fitted, setting
from mlbook.evaluation.metrics import accuracy, r2_score
from mlbook.fast import forests
from mlbook.models.trees.grower import ClassRules, Grower, TreeSize
from mlbook.models.trees.tree import Tree, with_recursion
from mlbook.probabilities import PredictsLikeliest, likeliest
from mlbook.rng import Random
from mlbook.support.cells import Label, Labels
from mlbook.support.inputs import Columns, check_training_table, features, rows_of
from mlbook.support.progress import track
from mlbook.support.settings import check_seed, check_whole
from mlbook.table import Table

if TYPE_CHECKING:
    from concurrent.futures import Executor

IN_BAG = 0.63  # the share of the rows that a bag holds


def check_max_features(name: str, value: Any) -> None:
    if value not in ("sqrt", None):
        check_whole(f'{name}, if not "sqrt" or None,', value)


class _RandomForest(TreeSize, kw_only=True):
    """The settings of both forests.

    `max_features` is how many columns each split may use: a number, "sqrt" for the square root
    of their count, or None for all. Given an executor, `fit` grows the same trees in parallel.
    """

    n_estimators: int = setting(check_whole, default=100)
    max_features: int | str | None = setting(check_max_features, default=None)
    seed: int = setting(check_seed, default=0)

    def _n_columns(self, width: int) -> int:
        return isqrt(width) if isinstance(self.max_features, str) else self.max_features or width

    def _grower(self, x: Table, t: Labels | None) -> Grower:
        check_training_table(x)
        width = len(x.names)
        searched = IN_BAG * min(self._n_columns(width) / width, 1)
        return Grower(x, t, self, n_trees=self.n_estimators * searched)

    def _grow(
        self, grower: Grower, executor: "Executor | None"
    ) -> tuple[tuple[Tree, ...], list[Label], list[list[Leaf]]]:
        """The trees; and each row that some never drew, as its label and its leaves in those.

        Each tree has a seed of its own, so it comes out the same wherever and whenever it grows.
        """
        rng = Random(self.seed)
        seeds = [rng.randrange(2**32) for _ in range(self.n_estimators)]
        grow = partial(_bagged, grower, self._n_columns(len(grower.columns)))
        grown = executor.map(grow, seeds, chunksize=4) if executor else map(grow, seeds)
        trees: list[Tree] = []
        out_of_bag: dict[int, list[Leaf]] = {}
        for tree, reached in track(grown, len(seeds), "growing trees"):
            trees.append(tree)
            for row, leaf in reached.items():
                out_of_bag.setdefault(row, []).append(leaf)
        return tuple(trees), [grower.labels[row] for row in out_of_bag], list(out_of_bag.values())


def _bagged(grower: Grower, n_columns: int, seed: int) -> tuple[Tree, dict[int, Leaf]]:
    """One tree, and the leaf of each row that is out of its bag."""
    count = forests.bag_counts if grower.quick else bag_counts
    draw = forests.draw_columns if grower.quick else draw_columns

    def grow() -> tuple[Tree, list[int]]:
        rng = Random(seed)
        counts = count(len(grower.labels), rng)
        return grower.grow(counts, partial(draw, n_columns=n_columns, rng=rng)), counts

    tree, counts = with_recursion(grow)
    unseen = [row for row, times in enumerate(counts) if not times]
    if grower.quick:
        return tree, forests.walk_together(tree.root, grower.columns, unseen)
    return tree, {row: walk(tree.root, _Cells(grower.columns, row)) for row in unseen}


class _Cells(dict[str, Any]):
    """One row of some columns. It looks up only the few cells that a tree asks about."""

    def __init__(self, columns: Columns, row: int) -> None:
        self.columns, self.row = columns, row

    def __missing__(self, name: str) -> Any:
        return self.columns[name][self.row]


class RandomForestClassifier(ClassRules, _RandomForest, kw_only=True):
    """A forest that predicts a class. Its out-of-bag score is an accuracy."""

    max_features: int | str | None = setting(check_max_features, default="sqrt")

    def fit(
        self, x: Table, t: Labels | None = None, executor: "Executor | None" = None
    ) -> "FittedRandomForestClassifier":
        grower = self._grower(x, t)
        trees, actual, leaves = self._grow(grower, executor)
        predicted = likeliest(grower.classes, _probabilities(leaves, grower.classes))
        score = accuracy(actual, predicted) if actual else None
        return FittedRandomForestClassifier(tuple(x.names), trees, score, grower.classes)


class RandomForestRegressor(_RandomForest):
    """A forest that predicts a number. Its out-of-bag score is an R²."""

    def fit(
        self, x: Table, t: Labels | None = None, executor: "Executor | None" = None
    ) -> "FittedRandomForestRegressor":
        trees, actual, leaves = self._grow(self._grower(x, t), executor)
        score = r2_score(actual, _means(leaves)) if actual else None
        return FittedRandomForestRegressor(tuple(x.names), trees, score)


class FittedRandomForest(Fitted):
    """The trees, and the out-of-bag score: None if every tree saw every row."""

    names: tuple[str, ...]
    trees: tuple[Tree, ...]
    oob_score: float | None

    def leaves(self, x: Table) -> Iterator[list[Leaf]]:
        """For each row, the leaf that it reaches in each tree."""
        roots = [tree.root for tree in self.trees]
        columns = features(x, self.names)
        if fast.wanted(len(x) * len(columns), work=len(x) * len(roots)):
            return forests.leaves_of_rows(roots, columns, len(x))
        return ([walk(root, row) for root in roots] for row in rows_of(columns))

    @property
    def importances(self) -> dict[str, float]:
        """Each column's share of the impurity that all the trees removed."""
        return importances([tree.root for tree in self.trees], self.names)

    def describe(self) -> str:
        from mlbook.words import trees

        return trees.describe_forest(self)

    def explain(self, x: Table, row: int) -> str:
        from mlbook.words import trees

        return trees.explain_forest(self, x, row)


class FittedRandomForestClassifier(FittedRandomForest, PredictsLikeliest):
    """A class's probability is its mean share of the leaves."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        return list(_probabilities(self.leaves(x), self.classes))


class FittedRandomForestRegressor(FittedRandomForest):
    """Predicts the mean of the trees' predictions."""

    def predict(self, x: Table) -> list[float]:
        return _means(self.leaves(x))


def _probabilities(leaves: Iterable[list[Leaf]], classes: Labels) -> Iterator[tuple[float, ...]]:
    return (tuple([shares.get(c, 0.0) for c in classes]) for shares in map(mean_shares, leaves))


def _means(leaves: Iterable[list[Leaf]]) -> list[float]:
    return [mean([leaf.value for leaf in reached]) for reached in leaves]

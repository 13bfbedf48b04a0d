"""Chapter 10: random forests.

One deep tree memorises its rows, and so makes mistakes all of its own. A forest grows many trees
that differ, and averages them so that those mistakes cancel. The trees differ in two ways: each
learns from its own random sample of the rows, and each split may use only a few random columns.

The sample is a bootstrap, or bag: as many draws as there are rows, putting each row back. Some rows
come up twice or more, and about 37% never. Predicting each row with just the trees that never saw
it gives the "out-of-bag" score: a test score that costs no test rows.

A `Problem` is what `fit` was given, once checked: the `columns`, `labels` and `weights`.

>>> x = Table.from_columns({"a": range(20)})
>>> fitted = RandomForestClassifier(n_estimators=10).fit(x, [0] * 10 + [1] * 10)
>>> fitted.predict_proba(Table.from_columns({"a": [-5]}))
[(1.0, 0.0)]
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from math import fsum, isqrt
from typing import TYPE_CHECKING

from mlbook.class_weights import ClassWeight, check_class_weight
from mlbook.evaluation.accuracy import accuracy
from mlbook.evaluation.metrics import r2_score
from mlbook.models.trees.attribution import contributions
from mlbook.models.trees.growing import grow_tree
from mlbook.models.trees.impurity import Group, Impurity
from mlbook.models.trees.nodes import Leaf, Tree, describe_importances, importances
from mlbook.models.trees.problem import Problem, check_tree_size, impurity_for
from mlbook.probabilities import PredictsLikeliest, likeliest
from mlbook.protocols import Fitted, Unfitted
from mlbook.rng import Random
from mlbook.shortcuts.tree_routing import leaves_reached
from mlbook.support.cells import Label
from mlbook.support.display import counted, show
from mlbook.support.explaining import describe_contributions
from mlbook.support.inputs import features
from mlbook.support.progress import track
from mlbook.support.settings import check_seed, check_whole
from mlbook.table import Table

if TYPE_CHECKING:
    from concurrent.futures import Executor

ROWS_AT_ONCE = 10_000


def vote(leaves: Sequence[Leaf]) -> tuple[float, ...]:
    """For each class, the mean of its `shares` in the leaves that one row reached.

    >>> vote([Leaf("a", 1, (1.0, 0.0)), Leaf("a", 2, (0.5, 0.5))])
    (0.75, 0.25)
    """
    by_class = zip(*[leaf.shares for leaf in leaves], strict=True)
    return tuple(fsum(shares) / len(leaves) for shares in by_class)


def average(leaves: Sequence[Leaf]) -> float:
    """The mean value of the leaves that one row reached.

    `explain` shares out a mean over the trees, so it would not add up to a median put in here.
    """
    return fsum([leaf.value for leaf in leaves]) / len(leaves)


def bootstrap(n: int, rng: Random) -> list[int]:
    """Draw n of the n rows, by `rng.with_replacement(n)`, and count how often each came up.

    >>> bootstrap(5, Random(0))
    [0, 0, 3, 2, 0]
    """
    counts = [0] * n
    for row in rng.with_replacement(n):
        counts[row] += 1
    return counts


def draw_columns(problem: Problem, count: int, rng: Random, group: Group) -> list[str]:
    """The columns that one split may use: `count` at random, of those that vary in its group.

    A constant column has no cut, so it would waste its place.
    """
    return list(islice(rng.one_by_one(problem.varying_columns(group)), count))


def grow_random_tree(
    problem: Problem, max_depth: int | None, max_features: int, seed: int
) -> tuple[Tree, list[int]]:
    """One tree of a forest, and the rows that its bootstrap sample left out.

    All the draws come from one `Random(seed)`. First `bootstrap` the `len(problem.labels)` rows,
    and make the sample a group with `problem.root(counts)`. Then call
    `grow_tree(root, max_depth, choose_columns)`, where `choose_columns(group)` draws each group's
    columns afresh, by `draw_columns(problem, max_features, rng, group)`.
    """
    rng = Random(seed)
    counts = bootstrap(len(problem.labels), rng)
    random_columns = partial(draw_columns, problem, max_features, rng)
    tree = grow_tree(problem.root(counts), max_depth, random_columns)
    return tree, [row for row, count in enumerate(counts) if count == 0]


@dataclass(frozen=True, kw_only=True)
class _RandomForest(Unfitted):
    """The settings of both forests.

    `max_features` is how many columns each split may use: a number, "sqrt" for the square root
    of their count, or None for all. Given an executor, `fit` grows the same trees in parallel.
    """

    n_estimators: int = 100
    max_features: int | str | None = None
    max_depth: int | None = None
    min_samples_leaf: int = 1
    seed: int = 0

    def __post_init__(self) -> None:
        check_whole("n_estimators", self.n_estimators)
        if self.max_features not in ("sqrt", None):
            check_whole('max_features, if not "sqrt" or None,', self.max_features)
        check_tree_size(self.max_depth, self.min_samples_leaf)
        check_seed(self.seed)

    def _grow(
        self, problem: Problem, executor: "Executor | None"
    ) -> tuple[tuple[Tree, ...], dict[int, list[Leaf]]]:
        """The trees, and for each row the leaves that it reaches in those that never saw it.

        Each tree has a seed of its own, so it comes out the same wherever and whenever it grows.
        """
        rng = Random(self.seed)
        seeds = [rng.integer(2**32 - 1) for _ in range(self.n_estimators)]
        columns, wanted = problem.columns, self.max_features
        max_features = isqrt(len(columns)) if isinstance(wanted, str) else wanted or len(columns)
        grow = partial(grow_random_tree, problem, self.max_depth, max_features)
        grown = executor.map(grow, seeds, chunksize=4) if executor else map(grow, seeds)
        trees: list[Tree] = []
        out_of_bag: dict[int, list[Leaf]] = {}
        for tree, unseen in track(grown, len(seeds), "growing trees"):
            trees.append(tree)
            for row, leaf in zip(unseen, leaves_reached(tree, columns, unseen), strict=True):
                out_of_bag.setdefault(row, []).append(leaf)
        return tuple(trees), out_of_bag


@dataclass(frozen=True, kw_only=True)
class RandomForestClassifier(_RandomForest):
    """A forest that predicts a class. Its out-of-bag score is an accuracy."""

    max_features: int | str | None = "sqrt"
    criterion: str | Impurity = "gini"
    class_weight: ClassWeight = None

    def __post_init__(self) -> None:
        super().__post_init__()
        impurity_for(self.criterion)
        check_class_weight(self.class_weight)

    def fit(
        self, x: Table, t: Sequence[Label] | None = None, executor: "Executor | None" = None
    ) -> "FittedRandomForestClassifier":
        problem = Problem.of_classes(x, t, self.min_samples_leaf, self.criterion, self.class_weight)
        trees, unseen = self._grow(problem, executor)
        predicted = likeliest(problem.classes, map(vote, unseen.values()))
        score = accuracy([problem.labels[row] for row in unseen], predicted) if unseen else None
        return FittedRandomForestClassifier(tuple(x.names), trees, score, problem.classes)


class RandomForestRegressor(_RandomForest):
    """A forest that predicts a number. Its out-of-bag score is an R²."""

    def fit(
        self, x: Table, t: Sequence[Label] | None = None, executor: "Executor | None" = None
    ) -> "FittedRandomForestRegressor":
        problem = Problem.of_numbers(x, t, self.min_samples_leaf)
        trees, unseen = self._grow(problem, executor)
        predicted = list(map(average, unseen.values()))
        score = r2_score([problem.labels[row] for row in unseen], predicted) if unseen else None
        return FittedRandomForestRegressor(tuple(x.names), trees, score)


@dataclass(frozen=True)
class _FittedRandomForest(Fitted):
    """The trees, and the out-of-bag score: None if every tree saw every row."""

    names: tuple[str, ...]
    trees: tuple[Tree, ...]
    oob_score: float | None

    def leaves(self, x: Table) -> Iterable[Sequence[Leaf]]:
        """For each row, the leaf that it reaches in each tree."""
        columns = features(x, self.names)
        for start in range(0, len(x), ROWS_AT_ONCE):
            rows = range(len(x))[start : start + ROWS_AT_ONCE]
            yield from zip(
                *[leaves_reached(tree, columns, rows) for tree in self.trees], strict=True
            )

    @property
    def importances(self) -> dict[str, float]:
        """Each column's share of the impurity that all the trees removed."""
        return importances(self.trees, self.names)

    def describe(self) -> str:
        score = (
            "" if self.oob_score is None else f", with an out-of-bag score of {self.oob_score:.4f}"
        )
        return (
            f"A forest of {len(self.trees)} trees{score}.\n{describe_importances(self.importances)}"
        )

    def _explain(self, x: Table, row: int, what: str, value: Callable[[Leaf], float]) -> str:
        """How the mean `value` of one row's leaves comes about, column by column."""
        columns, n = features(x, self.names), len(self.trees)
        start, credits = contributions(self.trees, columns, row, value)
        means = {name: credit / n for name, credit in credits.items()}
        cells = {name: columns[name][row] for name in means}
        table = describe_contributions(what, start / n, means, cells)
        return f"What each column's questions add, on average over {counted(n, 'tree')}:\n{table}"


@dataclass(frozen=True)
class FittedRandomForestClassifier(_FittedRandomForest, PredictsLikeliest):
    """A class's probability is its mean share of the leaves."""

    classes: tuple[Label, ...]

    def predict_proba(self, x: Table) -> list[tuple[float, ...]]:
        return list(map(vote, self.leaves(x)))

    def explain(self, x: Table, row: int) -> str:
        """Each column's contribution to the probability of the class predicted for one row."""
        (label,) = self.predict(x.take([row]))
        k = self.classes.index(label)
        one_vote = cache(lambda leaf: vote([leaf])[k])  # many leaves are alike
        return self._explain(x, row, f"probability of {show(label)}", one_vote)


@dataclass(frozen=True)
class FittedRandomForestRegressor(_FittedRandomForest):
    """Predicts the mean of the trees' predictions."""

    def predict(self, x: Table) -> list[float]:
        return list(map(average, self.leaves(x)))

    def explain(self, x: Table, row: int) -> str:
        """Each column's contribution to one row's prediction."""
        return self._explain(x, row, "prediction", lambda leaf: average([leaf]))

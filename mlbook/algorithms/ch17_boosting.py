"""Chapter 17: gradient boosting, in which each small tree corrects those before it.

Every row starts with the same score. Then, in each round: find how far each row's prediction falls
short of its target (its residual), grow a tree that puts rows with like residuals in one leaf, and
add to each row's score a small share, the learning rate, of the step that would correct its leaf.

>>> rows, prices = [{"rooms": n} for n in [1, 2, 3, 4, 5]], [10, 10, 10, 20, 20]
>>> rounds = boost(rows, [prices], Loss(), bags=[range(5)] * 3, learning_rate=0.5)
>>> [loss for _, loss in rounds]  # from 24 at the start, as each round halves every residual
[6.0, 1.5, 0.375]
>>> [walk(tree, {"rooms": 5}).value for (tree,), _ in rounds]  # added to the mean price, 14
[3.0, 1.5, 0.75]
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from math import dist, exp, fsum, log
from operator import sub
from typing import Any

from .ch02_preprocessing import mean
from .ch03_tree import Example, Leaf, Node, Row, walk
from .ch10_regression_tree import best_number_split

Column = Sequence[float]  # a number for each row
Columns = Sequence[Column]  # just one Column or, with more than two classes, one for each
Positions = Sequence[int]  # some of the rows
Tree = Node | Leaf
MakeLeaf = Callable[[Positions], Leaf]
GrowTree = Callable[[Any, Positions, Column, MakeLeaf], Tree]
AddTree = Callable[[Column, Tree, Any], Column]


def residuals_of(targets: Column, predictions: Column) -> list[float]:
    """Each row's target - prediction. For every loss here, that is minus the loss's gradient.

    >>> residuals_of([1, 0], [0.75, 0.75])
    [0.25, -0.75]
    """
    return list(map(sub, targets, predictions))


def log_odds(p: float) -> float:
    """log(p / (1 - p)): the score whose sigmoid is the probability p.

    >>> log_odds(0.5), round(log_odds(0.75), 4)
    (0.0, 1.0986)
    """
    return log(p / (1 - p))


def hessians_of(probabilities: Column) -> list[float]:
    """Each row's Hessian, p * (1 - p): how quickly its residual shrinks as its score rises.

    >>> hessians_of([0.5, 0.25])
    [0.25, 0.1875]
    """
    return [p * (1.0 - p) for p in probabilities]


def newton_step(residuals: Column, hessians: Column, longest: float = 10.0) -> float:
    """Newton's step toward some rows' lowest loss, sum(residuals) / sum(hessians).

    The Hessians' sum counts as at least 1e-12, and the step is at most `longest`, either way.

    >>> newton_step([0.5, 0.5], [0.25, 0.25]), newton_step([-1], [0])
    (2.0, -10.0)
    """
    step = fsum(residuals) / max(fsum(hessians), 1e-12)
    return max(-longest, min(step, longest))


class Loss:
    """What boosting lowers. This one is for a number: the squared error of the score itself.

    `start` is the best score to give every row alike, and `step` the best move for a leaf's rows.
    """

    def start(self, targets: Column) -> float:
        return mean(targets)

    def predict(self, scores: Columns) -> Columns:
        return scores

    def residuals(self, targets: Column, predictions: Column) -> Column:
        return residuals_of(targets, predictions)

    def step(self, members: Positions, residuals: Column, predictions: Column) -> float:
        return mean([residuals[i] for i in members])

    def mean_loss(self, targets: Columns, predictions: Columns) -> float:
        return dist(targets[0], predictions[0]) ** 2 / len(targets[0])


class LogLoss(Loss):
    """For targets of 0 and 1. A row's loss is -log(the probability given to its own class)."""

    def start(self, targets: Column) -> float:
        return log_odds(self.average(targets))

    def predict(self, scores: Columns) -> Columns:
        return [[1.0 / (1.0 + exp(-s)) if s > -700.0 else 0.0 for s in scores[0]]]  # the sigmoid

    def step(self, members: Positions, residuals: Column, predictions: Column) -> float:
        hessians = hessians_of([predictions[i] for i in members])
        return newton_step([residuals[i] for i in members], hessians)

    def mean_loss(self, targets: Columns, predictions: Columns) -> float:
        chances = self.own_chances(targets, predictions)
        return -self.average([log(chance or 1e-16) for chance in chances])  # 0 has no log

    def average(self, values: Column) -> float:  # ch17_class_losses.py weights the rows here
        return mean(values)

    def own_chances(self, targets: Columns, predictions: Columns) -> Column:
        return [p if target else 1.0 - p for target, p in zip(targets[0], predictions[0])]


def grow_stump(rows: Sequence[Row], bag: Positions, residuals: Column, make_leaf: MakeLeaf) -> Tree:
    """The simplest tree to boost: the one question that best parts the bag's residuals."""
    split = best_number_split([Example(rows[i], residuals[i]) for i in bag])
    if split is None:
        return make_leaf(bag)
    left = [i for i in bag if split.goes_left(rows[i])]
    right = [i for i in bag if not split.goes_left(rows[i])]
    return Node(split, make_leaf(left), make_leaf(right))


def add_tree(scores: Column, tree: Tree, rows: Sequence[Row]) -> list[float]:
    """Each row's score, plus the value of the leaf that `walk` takes the row to.

    >>> add_tree([10, 20], Leaf(3, rows=2), [{"a": 1}, {"a": 9}])
    [13, 23]
    """
    return [score + walk(tree, row).value for score, row in zip(scores, rows)]


def boost(
    rows: Any,
    targets: Columns,
    loss: Loss,
    bags: Iterable[Positions],
    learning_rate: float,
    grow_tree: GrowTree = grow_stump,
    add_tree: AddTree = add_tree,
) -> list[tuple[list[Tree], float]]:
    """For each round, a tree for each column of targets, and the mean loss once they are added.

    The `loss` gives the starting scores, the predictions and the residuals. Each bag makes a round,
    whose trees are `grow_tree(rows, bag, residuals, make_leaf)`, all from the same predictions.
    `make_leaf(members)` counts those rows, and gives them learning_rate times `loss.step`.
    """

    def leaf(residuals: Column, predictions: Column, members: Positions) -> Leaf:
        return Leaf(learning_rate * loss.step(members, residuals, predictions), len(members))

    scores: Columns = [[loss.start(column)] * len(rows) for column in targets]
    predictions = loss.predict(scores)
    rounds = []
    for bag in bags:
        trees = []
        for wanted, predicted in zip(targets, predictions):
            residuals = loss.residuals(wanted, predicted)
            trees.append(grow_tree(rows, bag, residuals, partial(leaf, residuals, predicted)))
        scores = [add_tree(column, tree, rows) for column, tree in zip(scores, trees)]
        predictions = loss.predict(scores)
        rounds.append((trees, loss.mean_loss(targets, predictions)))
    return rounds

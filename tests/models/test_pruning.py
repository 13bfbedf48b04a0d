"""Cutting a grown tree back, by depth and by cost-complexity."""

from dataclasses import replace

import pytest

from mlbook import (
    DataError,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    FittedDecisionTree,
    Leaf,
    Node,
    RandomForestClassifier,
    SettingError,
    Split,
    Tree,
    cost_complexity_path,
)
from tests.helpers import random_table, table

X = random_table(0, 40, 3, levels=4)
T = random_table(1, 40, 1, levels=3).column("c0")
each_model = pytest.mark.parametrize(
    "model",
    [
        DecisionTreeClassifier(),
        DecisionTreeClassifier(class_weight="balanced", criterion="entropy", min_samples_leaf=2),
        DecisionTreeRegressor(),
    ],
)


@each_model
def test_cutting_at_a_depth_equals_fitting_with_that_max_depth(model):
    deep = model.fit(X, T)
    for depth in [*range(deep.tree.depth + 2), None]:
        assert deep.cut_at(depth) == replace(model, max_depth=depth).fit(X, T)


def test_a_tied_node_that_becomes_a_leaf_takes_the_label_seen_first():
    assert DecisionTreeClassifier().fit(table(a=[2, 1]), [1, 0]).cut_at(0).tree.nodes[0].value == 1


def test_the_path_of_a_small_tree():
    # The lower question removes 1/4 of a Gini, and the root's 3/8.
    x, t = table(a=[1, 2, 3, 4]), ["x", "x", "y", "z"]
    assert cost_complexity_path(DecisionTreeClassifier(), x, t) == (
        [0, 0.25, 0.375],
        [0, 0.25, 0.625],
    )


def test_a_question_that_gains_nothing_goes_with_those_below_it():
    x, t = table(a=[0, 0, 1, 1], b=[0, 1, 0, 1]), [0, 1, 1, 0]
    assert cost_complexity_path(DecisionTreeClassifier(), x, t) == ([0, 0.5 / 3], [0, 0.5])


def test_a_lone_leaf_has_a_path_of_one_point():
    assert cost_complexity_path(DecisionTreeRegressor(), table(a=[1, 1]), [0, 4]) == ([0], [4])


def least_cost(tree, alpha, position=0):
    """The least of alpha * leaves - impurity removed, over every way to prune a branch."""
    node = tree.nodes[position]
    if isinstance(node, Leaf):
        return alpha
    kept = (
        least_cost(tree, alpha, node.left) + least_cost(tree, alpha, node.right) - node.split.gain
    )
    return min(alpha, kept)


@each_model
@pytest.mark.parametrize("alpha", [0.005, 0.02, 0.04, 1])
def test_pruning_leaves_the_tree_of_least_cost(model, alpha):
    whole, pruned = model.fit(X, T), replace(model, ccp_alpha=alpha).fit(X, T)
    removed = sum(node.split.gain for node in pruned.tree.nodes if isinstance(node, Node))
    cost = alpha * len(pruned.tree.leaves) - removed
    assert cost == pytest.approx(least_cost(whole.tree, alpha))
    assert whole.pruned(alpha) == pruned


@each_model
def test_the_tree_shrinks_at_each_alpha_of_its_path(model):
    whole, alphas = model.fit(X, T), cost_complexity_path(model, X, T).ccp_alphas
    sizes = [len(whole.pruned(alpha).tree.leaves) for alpha in sorted(set(alphas))]
    assert alphas == sorted(alphas)
    assert sizes == sorted(set(sizes), reverse=True)
    assert (sizes[0], sizes[-1]) == (len(whole.tree.leaves), 1)


def test_a_tree_without_spare_leaves_asks_to_be_fitted_again():
    tree = Tree((Node(Split("a", 1, 0.5), 1, 2), Leaf(0, 1), Leaf(1, 1)))
    with pytest.raises(DataError, match="fit it again"):
        FittedDecisionTree(("a",), tree).cut_at(0)


def test_bad_requests_are_refused():
    fitted = DecisionTreeClassifier().fit(X, T)
    with pytest.raises(SettingError, match="depth"):
        fitted.cut_at(-1)
    with pytest.raises(SettingError, match="alpha"):
        fitted.pruned(-1)
    for model in fitted, RandomForestClassifier():
        with pytest.raises(SettingError, match="unfitted DecisionTreeClassifier"):
            cost_complexity_path(model, X, T)


def test_a_long_path_has_a_short_repr():
    path = cost_complexity_path(
        DecisionTreeRegressor(), table(a=range(99)), [n * n for n in range(99)]
    )
    assert len(repr(path)) < 700 < len(repr(path.ccp_alphas))

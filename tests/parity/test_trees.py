import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor
from sklearn.utils.class_weight import compute_sample_weight

import mlbook as ml
from mlbook.models.trees.grower import CRITERIA
from tests.parity.problems import as_table, assert_close, for_trees, problem, seeds


@seeds
@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("class_weight", [None, "balanced", {0: 0.3, 1: 2.5}])
@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_every_split_is_as_good_as_scikit_learns(seed, classes, class_weight, criterion):
    x, y = problem(seed, rows=120, classes=classes)
    x = for_trees(x)
    x[:, 4] = x[:, 4] > np.median(x[:, 4])
    settings = {"min_samples_leaf": 1 + seed % 3, "criterion": criterion}
    weights = compute_sample_weight(class_weight, y)
    model = ml.DecisionTreeClassifier(class_weight=class_weight, **settings)
    nodes = model.fit(as_table(x), y).tree.nodes
    rows_at = {0: np.arange(len(y))}
    for index, node in enumerate(nodes):
        rows = rows_at[index]
        stump = DecisionTreeClassifier(max_depth=1, **settings)
        theirs = stump.fit(x[rows], y[rows], sample_weight=weights[rows]).tree_
        if isinstance(node, ml.Leaf):
            assert theirs.node_count == 1 or theirs.impurity[0] < 1e-12
            assert_close(
                [share for _, share in sorted(node.shares.items())], theirs.value[0, 0], 1e-9
            )
            continue
        left = x[rows, int(node.split.column[1:])] <= node.split.threshold
        sides = rows_at[node.left], rows_at[node.right] = rows[left], rows[~left]
        totals = [np.bincount(y[side], weights[side]) for side in sides]
        ours = sum(side.sum() * CRITERIA[criterion](range(len(side)), side) for side in totals)
        assert_close(ours, theirs.impurity[1:] @ theirs.weighted_n_node_samples[1:], 1e-9)


def same_shape(ours, theirs):
    """Whether both trees ask the same questions, so that no tie was broken differently."""
    pairs = [(0, 0)]
    for i, j in pairs:
        node = ours.nodes[i]
        if isinstance(node, ml.Leaf) != (theirs.children_left[j] == -1):
            return False
        if isinstance(node, ml.Node):
            if node.split[:2] != (f"c{theirs.feature[j]}", theirs.threshold[j]):
                return False
            pairs += [(node.left, theirs.children_left[j]), (node.right, theirs.children_right[j])]
    return True


@pytest.mark.parametrize("seed", range(7))  # problems in which rounding decides none of its ties
@pytest.mark.parametrize("kind", ["gini", "entropy", "numbers"])
def test_the_pruning_path_and_the_pruned_trees_are_scikit_learns(seed, kind):
    x, y = problem(seed, rows=500, columns=3, classes=None if kind == "numbers" else 3)
    x, settings = for_trees(x), {"min_samples_leaf": 20, "max_depth": 4}
    ours, theirs = ml.DecisionTreeRegressor, DecisionTreeRegressor
    if kind != "numbers":
        ours, theirs = ml.DecisionTreeClassifier, DecisionTreeClassifier
        settings |= {"criterion": kind, "class_weight": {0: 0.37, 1: 2.53}}
    # scikit-learn breaks ties between columns at random, so find a seed that breaks them our way.
    tree = ours(**settings).fit(as_table(x), y).tree
    peers = (theirs(random_state=state, **settings) for state in range(200))
    peer = next(peer for peer in peers if same_shape(tree, peer.fit(x, y).tree_))

    path = ml.cost_complexity_path(ours(**settings), as_table(x), y)
    expected = peer.cost_complexity_pruning_path(x, y)
    assert_close(path.ccp_alphas, expected.ccp_alphas, 1e-9)
    assert_close(path.impurities, expected.impurities, 1e-9)
    for alpha in expected.ccp_alphas + 1e-9:
        pruned = ours(ccp_alpha=alpha, **settings).fit(as_table(x), y)
        peer.set_params(ccp_alpha=alpha).fit(x, y)
        assert same_shape(pruned.tree, peer.tree_)
        assert_close(pruned.predict(as_table(x)), peer.predict(x), 1e-9)

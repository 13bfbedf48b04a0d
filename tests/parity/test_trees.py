import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.class_weight import compute_sample_weight

import mlbook as ml
from tests.parity.problems import as_table, assert_close, for_trees, problem, seeds


@seeds
@pytest.mark.parametrize("classes", [2, 4])
@pytest.mark.parametrize("class_weight", [None, "balanced", {0: 0.3, 1: 2.5}])
def test_every_split_is_as_good_as_scikit_learns_on_the_same_rows(seed, classes, class_weight):
    x, y = problem(seed, rows=120, classes=classes)
    x = for_trees(x)
    x[:, 4] = x[:, 4] > np.median(x[:, 4])
    least = 1 + seed % 3
    weights = compute_sample_weight(class_weight, y)
    model = ml.DecisionTreeClassifier(class_weight=class_weight, min_samples_leaf=least)
    nodes = model.fit(as_table(x), y).tree.nodes
    rows_at = {0: np.arange(len(y))}
    for index, node in enumerate(nodes):
        rows = rows_at[index]
        stump = DecisionTreeClassifier(max_depth=1, min_samples_leaf=least)
        theirs = stump.fit(x[rows], y[rows], sample_weight=weights[rows]).tree_
        if isinstance(node, ml.Leaf):
            assert theirs.node_count == 1 or theirs.impurity[0] < 1e-12
            assert_close([share for share in node.shares if share], theirs.value[0, 0], 1e-9)
            continue
        left = x[rows, int(node.split.column[1:])] <= node.split.threshold
        sides = rows_at[node.left], rows_at[node.right] = rows[left], rows[~left]
        ours = sum(weights[s].sum() * ml.weighted_gini(y[s], weights[s]) for s in sides)
        assert_close(ours, theirs.impurity[1:] @ theirs.weighted_n_node_samples[1:], 1e-9)

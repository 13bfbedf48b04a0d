"""Random forests: their settings, executors and explanations."""

import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from mlbook import (
    CategorySplit,
    FittedRandomForestRegressor,
    Leaf,
    Node,
    RandomForestClassifier,
    RandomForestRegressor,
    Split,
    Table,
    Tree,
    load_model,
    mean,
)
from mlbook.algorithms.ch10_forest_breiman import mean_shares
from mlbook.algorithms.ch23_entropy import weighted_entropy
from mlbook.words.trees import contributions
from tests.helpers import ROOT, random_table, table

X = random_table(0, 120, 4)
SIGNS = [int(value > 0) for value in X.column("c0")]


def own_entropy(totals):
    return weighted_entropy(range(len(totals)), totals)


def test_each_tree_has_its_own_sample():
    trees = RandomForestRegressor(n_estimators=10, max_depth=0).fit(X, X.column("c0")).trees
    assert len({tree.nodes[0].value for tree in trees}) == 10
    assert all(60 < tree.nodes[0].rows < 90 for tree in trees)


def test_a_row_drawn_twice_weighs_twice():
    forest = RandomForestRegressor(n_estimators=30, max_depth=0).fit(table(a=[1, 2, 3]), [0, 0, 3])
    assert {tree.nodes[0].value for tree in forest.trees} <= {0, 1, 2, 3}


def test_max_features_is_all_a_number_or_the_square_root():
    def first_columns(**settings):
        forest = RandomForestClassifier(n_estimators=30, max_depth=1, **settings).fit(X, SIGNS)
        return [tree.nodes[0].split.column for tree in forest.trees]

    assert set(first_columns(max_features=None)) == {"c0"}
    assert set(first_columns(max_features=1)) == set(X.names)
    assert first_columns() == first_columns(max_features=2)


def test_each_split_draws_its_own_columns():
    (tree,) = RandomForestClassifier(n_estimators=1, max_features=1).fit(X, [0, 1] * 60).trees
    assert {node.split.column for node in tree.nodes if isinstance(node, Node)} == set(X.names)


def test_a_constant_column_does_not_use_up_the_draw():
    x, t = table(same=[0] * 20, a=range(20)), [0] * 10 + [1] * 10
    forest = RandomForestClassifier(n_estimators=10, max_features=1).fit(x, t)
    assert {tree.depth for tree in forest.trees} == {1}


def test_every_tree_has_the_same_say_in_the_probabilities():
    leaves = [Leaf("a", 9, {"a": 1.0}), Leaf("b", 1, {"a": 0.25, "b": 0.75})]
    assert mean_shares(leaves) == {"a": 0.625, "b": 0.375}


def test_the_out_of_bag_score_is_not_fooled_by_memorising():
    noise = random.Random(0).choices([0, 1], k=120)
    forest = RandomForestClassifier(n_estimators=40).fit(X, noise)
    assert forest.predict(X) == noise
    assert forest.oob_score == pytest.approx(0.5, abs=0.12)


def test_a_forest_takes_a_criterion():
    by_gini, by_entropy, by_own = (
        RandomForestClassifier(n_estimators=2, criterion=criterion).fit(X, [0, 1, 2] * 40)
        for criterion in ("gini", "entropy", own_entropy)
    )
    texts = [[tree.text() for tree in forest.trees] for forest in (by_gini, by_entropy, by_own)]
    assert texts[0] != texts[1] == texts[2]


def test_the_out_of_bag_score_sees_a_real_pattern():
    assert RandomForestRegressor(n_estimators=10).fit(X, X.column("c0")).oob_score > 0.95


def test_a_forest_can_be_fitted_to_one_number_throughout():
    assert RandomForestRegressor(n_estimators=3).fit(X, [2.5] * 120).predict(X) == [2.5] * 120


def test_one_row_is_never_out_of_bag():
    assert RandomForestClassifier(n_estimators=2).fit(table(a=[1]), [1]).oob_score is None


def test_the_column_that_decides_is_the_most_important():
    importances = RandomForestClassifier(n_estimators=20).fit(X, SIGNS).importances
    assert importances["c0"] > 0.8
    assert sum(importances.values()) == pytest.approx(1)


def test_balanced_weights_even_out_the_classes():
    x, t = table(a=[0] * 200), [0] * 160 + [1] * 40
    forest = RandomForestClassifier(n_estimators=30, class_weight="balanced").fit(x, t)
    assert mean([p for _, p in forest.predict_proba(x)]) == pytest.approx(0.5, abs=0.03)


def test_another_seed_grows_another_forest():
    first, second = (RandomForestClassifier(n_estimators=2, seed=s).fit(X, SIGNS) for s in (0, 1))
    assert first != second


@pytest.mark.parametrize("pool", [ThreadPoolExecutor, ProcessPoolExecutor])
@pytest.mark.parametrize(
    "model",
    [
        RandomForestClassifier(n_estimators=9),
        RandomForestClassifier(n_estimators=5, max_depth=2, criterion=own_entropy),
        RandomForestRegressor(n_estimators=9),
    ],
)
def test_an_executor_grows_the_same_forest(pool, model):
    x = X.with_columns({"dummy": [0, 0, 1] * 40})
    with pool(2) as executor:
        assert model.fit(x, SIGNS, executor=executor) == model.fit(x, SIGNS)


def test_each_question_is_credited_with_the_change_in_the_mean_of_the_leaves_below():
    # The root's mean is (1 * 0 + 1 * 4 + 2 * 10) / 4 = 6, and the lower node's is 8.
    nodes = Node(Split("a", 1), 1, 2), Leaf(0, 1), Node(CategorySplit("b", ("u",)), 3, 4)
    tree = Tree((*nodes, Leaf(4, 1), Leaf(10, 2)))
    assert contributions([tree], {"a": 2, "b": "u"}) == (6, {"a": 2, "b": -4})
    assert contributions([tree, tree], {"a": 0, "b": "u"}) == (12, {"a": -12})


def test_a_forest_explains_a_row_by_the_mean_over_all_its_trees():
    by_a = Tree((Node(Split("a", 1), 1, 2), Leaf(0, 1), Leaf(8, 1)))
    by_b = Tree((Node(Split("b", 1), 1, 2), Leaf(0, 1), Leaf(4, 1)))
    forest = FittedRandomForestRegressor(("a", "b"), (by_a, by_b), None)
    lines = forest.explain(table(a=[0, 5], b=[7, 0]), 1).splitlines()
    assert [line.split() for line in lines[2:]] == [
        ["(to", "start)", "3"],
        ["a", "5", "+2"],
        ["b", "0", "-1"],
        ["(in", "all:", "prediction)", "4"],
    ]


def assert_adds_up(forest, x):
    for row, predicted in enumerate(forest.predict(x)):
        last = forest.explain(x, row).splitlines()[-1]
        if hasattr(forest, "classes"):
            assert f"probability of {predicted})" in last
            predicted = max(forest.predict_proba(x)[row])
        assert float(last.split()[-1]) == pytest.approx(predicted, rel=1e-5, abs=1e-9)


@pytest.mark.parametrize("model", [RandomForestClassifier, RandomForestRegressor])
def test_an_explanation_adds_up_to_the_very_prediction(model):
    assert_adds_up(model(n_estimators=5).fit(X, [0, 1, 2] * 40), random_table(1, 5, 4))


@pytest.mark.parametrize("name", ["RandomForestClassifier", "RandomForestRegressor"])
def test_a_forest_from_a_released_file_explains_itself(name):
    forest = load_model(ROOT / "tests" / "saved_models" / f"{name}.pkl")
    assert_adds_up(forest, Table.from_columns({name: [-1, 0.5, 3] for name in forest.names}))


def test_the_out_of_bag_r2_is_measured_against_the_spread_of_the_labels():
    """A lone full tree is right about just the rows that it drew; the rest are out of its bag."""
    x, t = table(a=range(30)), [n * n for n in range(30)]
    fitted = RandomForestRegressor(n_estimators=1).fit(x, t)
    pairs = zip(t, fitted.predict(x), strict=True)
    unseen = [(label, y) for label, y in pairs if abs(label - y) > 0.5]
    centre = sum(label for label, _ in unseen) / len(unseen)
    missed = sum((label - y) ** 2 for label, y in unseen)
    spread = sum((label - centre) ** 2 for label, _ in unseen)
    assert fitted.oob_score == pytest.approx(1 - missed / spread)

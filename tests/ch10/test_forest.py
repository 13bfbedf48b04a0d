import random
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from mlbook import Leaf, Random, RandomForestClassifier, RandomForestRegressor, mean
from mlbook.models.trees.forest import average, bootstrap, vote
from tests.helpers import random_table, table

X = random_table(0, 120, 4)
SIGNS = [int(value > 0) for value in X.column("c0")]


def test_a_bootstrap_draws_n_rows_and_misses_about_37_percent():
    counts = bootstrap(2000, Random(0))
    assert (len(counts), sum(counts)) == (2000, 2000)
    assert counts.count(0) / 2000 == pytest.approx(0.368, abs=0.03)


def test_the_vote_is_the_mean_of_the_leaves_shares():
    assert vote([Leaf("a", 9, (1.0, 0.0)), Leaf("b", 1, (0.25, 0.75))]) == (0.625, 0.375)


def test_numbers_are_averaged():
    assert average([Leaf(1.0, 9), Leaf(4.0, 1)]) == 2.5


def test_each_tree_has_its_own_sample():
    trees = RandomForestRegressor(n_estimators=10, max_depth=0).fit(X, X.column("c0")).trees
    assert len({tree.nodes[0].value for tree in trees}) == 10
    assert all(60 < tree.nodes[0].rows < 90 for tree in trees)


def test_a_row_drawn_twice_weighs_twice():
    trees = (
        RandomForestRegressor(n_estimators=30, max_depth=0).fit(table(a=[1, 2, 3]), [0, 0, 3]).trees
    )
    assert {tree.nodes[0].value for tree in trees} <= {0, 1, 2, 3}


def test_each_split_draws_its_own_columns():
    def first_columns(**settings):
        forest = RandomForestClassifier(n_estimators=30, **settings).fit(X, SIGNS)
        return [tree.nodes[0].split.column for tree in forest.trees]

    assert set(first_columns(max_features=None)) == {"c0"}
    assert set(first_columns(max_features=1)) == set(X.names)
    assert first_columns() == first_columns(max_features=2)
    (tree,) = RandomForestClassifier(n_estimators=1, max_features=1).fit(X, [0, 1] * 60).trees
    assert {node.split.column for node in tree.nodes if not isinstance(node, Leaf)} == set(X.names)


def test_a_constant_column_does_not_use_up_the_draw():
    x = table(same=[0] * 120, c0=X.column("c0"))
    forest = RandomForestClassifier(n_estimators=10, max_features=1).fit(x, SIGNS)
    assert {tree.depth for tree in forest.trees} == {1}


def test_the_out_of_bag_score_is_not_fooled_by_memorising():
    noise = random.Random(0).choices([0, 1], k=120)
    forest = RandomForestClassifier(n_estimators=40).fit(X, noise)
    assert forest.predict(X) == noise
    assert forest.oob_score == pytest.approx(0.5, abs=0.12)


def test_the_out_of_bag_score_sees_a_real_pattern():
    assert RandomForestRegressor(n_estimators=20).fit(X, X.column("c0")).oob_score > 0.95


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
@pytest.mark.parametrize("forest", [RandomForestClassifier, RandomForestRegressor])
def test_an_executor_grows_the_same_forest(pool, forest):
    model = forest(n_estimators=9)
    with pool(2) as executor:
        assert model.fit(X, SIGNS, executor=executor) == model.fit(X, SIGNS)

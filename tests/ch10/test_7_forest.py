"""Grow a forest of trees that differ in their rows and their columns (10.6)."""

import random

import pytest

from mlbook import Node, RandomForestClassifier
from mlbook.models.trees.forest import bootstrap, draw_columns, grow_random_tree
from mlbook.models.trees.problem import Problem
from mlbook.rng import Random
from tests.helpers import random_table, table


def test_a_tree_says_which_rows_its_sample_left_out():
    problem = Problem.of_classes(table(a=range(5)), ["x"] * 5)
    _, unseen = grow_random_tree(problem, max_depth=None, max_features=1, seed=0)
    assert unseen == [0, 1, 4]  # seed 0 draws row 2 three times and row 3 twice


def test_a_row_drawn_three_times_weighs_three_times():
    problem = Problem.of_classes(table(a=range(5)), ["x", "x", "x", "y", "y"])
    tree, _ = grow_random_tree(problem, max_depth=0, max_features=1, seed=0)
    assert tree.nodes[0].shares == pytest.approx((0.6, 0.4))
    assert tree.nodes[0].rows == 2


def test_given_every_column_a_tree_asks_about_the_best():
    problem = Problem.of_classes(table(noise=[0, 1] * 10, a=range(20)), ["x"] * 10 + ["y"] * 10)
    trees = [grow_random_tree(problem, None, max_features=2, seed=seed)[0] for seed in range(10)]
    assert {tree.nodes[0].split.column for tree in trees} == {"a"}


def test_given_one_random_column_a_tree_must_make_do_with_it():
    problem = Problem.of_classes(table(noise=[0, 1] * 10, a=range(20)), ["x"] * 10 + ["y"] * 10)
    trees = [grow_random_tree(problem, None, max_features=1, seed=seed)[0] for seed in range(10)]
    assert {tree.nodes[0].split.column for tree in trees} == {"a", "noise"}


def test_each_split_draws_its_own_columns():
    problem = Problem.of_classes(random_table(0, rows=120, columns=4), ["x", "y"] * 60)
    tree, _ = grow_random_tree(problem, max_depth=None, max_features=1, seed=0)
    assert len({node.split.column for node in tree.nodes if isinstance(node, Node)}) == 4


def test_a_constant_column_does_not_use_up_the_draw():
    problem = Problem.of_classes(table(same=[0] * 20, a=range(20)), ["x"] * 10 + ["y"] * 10)
    trees = [grow_random_tree(problem, None, max_features=1, seed=seed)[0] for seed in range(10)]
    assert {tree.depth for tree in trees} == {1}


def test_the_columns_are_drawn_by_the_same_generator_after_the_rows():
    twins = table(**dict.fromkeys("abcdefgh", range(20)))
    problem, rng = Problem.of_classes(twins, ["x"] * 10 + ["y"] * 10), Random(1)
    root = problem.root(bootstrap(20, rng))
    tree, _ = grow_random_tree(problem, max_depth=1, max_features=1, seed=1)
    assert [tree.nodes[0].split.column] == draw_columns(problem, 1, rng, root)


def test_the_out_of_bag_score_is_not_fooled_by_memorising():
    x, noise = random_table(0, rows=120, columns=4), random.Random(0).choices([0, 1], k=120)
    forest = RandomForestClassifier(n_estimators=40).fit(x, noise)
    assert forest.predict(x) == noise
    assert forest.oob_score == pytest.approx(0.5, abs=0.12)

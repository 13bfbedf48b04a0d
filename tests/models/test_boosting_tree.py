"""The tree that the library boosts: its bins, its cuts and its growth."""

import random
from collections import Counter
from functools import partial
from itertools import combinations
from statistics import pvariance

import pytest

import mlbook as ml
from mlbook.algorithms.ch10_regression_tree import split_gain
from mlbook.algorithms.ch17_bins import even_edges, find_bins
from mlbook.algorithms.ch17_histogram_tree import Group, best_cut
from mlbook.algorithms.ch18_monotone import directed_gain
from tests.helpers import random_table, table

seeds = pytest.mark.parametrize("seed", range(10))


def test_bins_hold_about_as_many_rows_each():
    assert even_edges(Counter(range(100)), max_bins=4) == [24.5, 49.5, 74.5]


def test_a_mostly_zero_column_keeps_its_large_values_apart():
    assert len(find_bins([0] * 10_000 + list(range(1, 127)), max_bins=64).edges) == 63


def test_categories_past_the_commonest_255_share_the_bin_for_blanks():
    bins = find_bins([f"v{n}" for n in range(300)] + ["v299"], max_bins=64)
    assert list(bins.encode(["v298", None])) == [255, 255]
    assert "v299" in bins.categories


def test_up_to_max_bins_values_each_get_a_bin():
    assert even_edges(Counter([0] * 4 + [1, 2] + [3] * 4), max_bins=4) == [0.5, 1.5, 2.5]


def test_the_other_values_share_the_bins_that_common_ones_leave():
    assert even_edges(Counter([0] * 90 + list(range(1, 13))), max_bins=4) == [0.5, 4.5, 8.5]


def test_a_histogram_holds_each_bins_count_and_sum_in_order_with_blanks_last():
    group = Group([{"a": a} for a in [None, 2, 1, 2, 9]], range(4), [1, 2, 4, 8, 16])
    assert dict(group.histograms()) == {"a": [(1, 1, 4), (2, 2, 10), (None, 1, 1)]}


def test_sides_with_the_same_mean_gain_nothing():
    assert split_gain(left=1, left_sum=2, right=3, right_sum=6) == pytest.approx(0)


def test_parting_0_from_4_removes_two_errors_of_2_squared():
    assert split_gain(left=1, left_sum=0, right=1, right_sum=4) == pytest.approx(8)


def test_parting_one_8_from_three_0s_removes_6_squared_and_three_2s_squared():
    assert split_gain(left=1, left_sum=8, right=3, right_sum=0) == pytest.approx(48)


def test_two_bins_have_one_cut():
    assert best_cut([("a", 1, 0), ("b", 1, 4)], count=2, total=4) == (pytest.approx(8), 1)


def test_the_cut_falls_where_the_mean_residual_jumps():
    bins = [("a", 2, 0), ("b", 1, 0), ("c", 1, 8)]
    assert best_cut(bins, count=4, total=8) == (pytest.approx(48), 2)


def test_bins_with_the_same_mean_have_no_cut():
    assert best_cut([("a", 1, 3), ("b", 2, 6)], count=3, total=9) == (0, 0)


def test_of_equal_gains_the_first_cut_wins():
    bins = [("a", 1, -2), ("b", 1, 0), ("c", 1, 2)]
    assert best_cut(bins, count=3, total=0) == (pytest.approx(6), 1)


def test_each_side_keeps_min_leaf_rows():
    bins = [("a", 1, 8), ("b", 1, 0), ("c", 1, 0), ("d", 1, -8)]
    assert best_cut(bins, count=4, total=0, min_leaf=2) == (pytest.approx(64), 2)


def test_a_direction_allows_only_cuts_that_go_its_way():
    hill = [("a", 1, 0), ("b", 1, 6), ("c", 1, 0)]
    assert best_cut(hill, count=3, total=6, gain_of=partial(directed_gain, 1)) == (
        pytest.approx(6),
        1,
    )
    assert best_cut(hill, count=3, total=6, gain_of=partial(directed_gain, -1)) == (
        pytest.approx(6),
        2,
    )


def test_equal_residuals_make_a_single_leaf():
    x = ml.Table.from_columns({"a": [1, 2]})
    (tree,) = ml.GradientBoostingRegressor(n_estimators=1).fit(x, [5, 5]).rounds[0]
    assert tree.nodes == (ml.Leaf(0, rows=2),)


def test_two_residuals_make_a_question_and_two_leaves():
    x = ml.Table.from_columns({"a": [1, 2]})
    (tree,) = ml.GradientBoostingRegressor(n_estimators=1, learning_rate=1).fit(x, [0, 4]).rounds[0]
    root, left, right = tree.nodes
    assert (root.split.threshold, root.left, root.right, root.split.gain) == (
        1.5,
        1,
        2,
        pytest.approx(8),
    )
    assert (left, right) == (ml.Leaf(-2, rows=1), ml.Leaf(2, rows=1))


def test_it_stops_at_max_leaf_nodes():
    x = ml.Table.from_columns({"a": [1, 2, 3, 4, 5, 6]})
    model = ml.GradientBoostingRegressor(n_estimators=1, max_leaf_nodes=4)
    (tree,) = model.fit(x, [1, 2, 3, 4, 5, 6]).rounds[0]
    assert len(tree.leaves) == 4


def test_the_leaf_with_the_most_to_gain_is_split_first_on_either_side():
    x = ml.Table.from_columns({"a": [1, 2, 3, 4]})
    model = ml.GradientBoostingRegressor(n_estimators=1, learning_rate=1, max_leaf_nodes=3)
    assert model.fit(x, [0, 1, 100, 110]).predict(x) == pytest.approx([0.5, 0.5, 100, 110])
    assert model.fit(x, [110, 100, 1, 0]).predict(x) == pytest.approx([110, 100, 0.5, 0.5])


def test_of_two_leaves_with_as_much_to_gain_the_earlier_is_split():
    x = ml.Table.from_columns({"a": [1, 2, 3, 4]})
    model = ml.GradientBoostingRegressor(n_estimators=1, learning_rate=1, max_leaf_nodes=3)
    assert model.fit(x, [0, 2, 100, 102]).predict(x) == pytest.approx([0, 2, 101, 101])


@seeds
def test_with_a_bin_for_each_value_it_grows_chapter_10s_tree(seed):
    x, t = random_table(seed, 60, 3, levels=9), [random.Random(n).random() for n in range(60)]
    model = ml.GradientBoostingRegressor(
        n_estimators=1, learning_rate=1, max_leaf_nodes=60, min_samples_leaf=6
    )
    plain = ml.DecisionTreeRegressor(min_samples_leaf=6)
    assert model.fit(x, t).predict(x) == pytest.approx(plain.fit(x, t).predict(x))


@seeds
def test_sorting_categories_finds_the_best_of_all_groupings(seed):
    cells, t = random.Random(seed).choices("abcde", k=40), random_table(seed, 40, 1).column("c0")

    def error(group):
        sides = [[y for y, c in zip(t, cells, strict=True) if (c in group) == s] for s in (0, 1)]
        return sum(len(side) * pvariance(side) for side in sides if side)

    model = ml.GradientBoostingRegressor(n_estimators=1, max_leaf_nodes=2, category_margin=0)
    found = model.fit(table(s=cells), t).rounds[0][0].nodes[0].split.categories
    assert error(found) == pytest.approx(
        min(error(g) for n in (1, 2) for g in combinations("abcde", n))
    )


def test_of_equal_gains_the_earlier_column_wins_and_even_sides_send_blanks_right():
    fitted = ml.GradientBoostingRegressor(n_estimators=1).fit(table(z=[1, 2], a=[1, 2]), [0, 1])
    assert fitted.rounds[0][0].nodes[0].split == ml.NumberSplit("z", 1.5, False, gain=0.5)

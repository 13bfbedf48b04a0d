"""Each of boosting's shortcuts, held to the plain definition."""

import random
from collections import Counter
from itertools import combinations
from math import log
from statistics import pvariance, variance

import pytest
from mlbook.models.trees.nodes import walk

import mlbook as ml
from mlbook.shortcuts import contenders, histograms
from mlbook.shortcuts.bins import even_edges, find_bins
from mlbook.shortcuts.logs import mean_log
from mlbook.shortcuts.masks import BinnedTable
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


@seeds
@pytest.mark.parametrize("bag", [range(80), range(30, 80)])
def test_a_histogram_holds_each_bins_count_and_sum(seed, bag, monkeypatch):
    monkeypatch.setattr(histograms, "MANY_ROWS", 80)
    rng = random.Random(seed)
    columns = {name: rng.choices(["p", "q", "r", None], [4, 1, 1, 1], k=80) for name in "abc"}
    residuals = [rng.gauss(5, 3) * 10 ** (seed * 9 - 40) for _ in range(80)]
    bins = {name: find_bins(cells, 64) for name, cells in columns.items()}
    whole = histograms.TrainingTable(bins, columns).group(bag, residuals)
    left, right = whole.sides(ml.CategorySplit("a", ("p",)))
    assert left.rows == [row for row in bag if columns["a"][row] == "p"]
    assert sorted(left.rows + right.rows) == list(bag)
    assert [name for name, _ in left.histograms()] == ["b", "c"]

    def close(number):
        return pytest.approx(number, abs=0, rel=1e-6)

    for group in (whole, left, right):
        own = [residuals[row] for row in group.rows]
        assert (group.total, group.variance) == (close(sum(own)), close(variance(own)))
        for name, histogram in group.histograms():
            by_value = {
                value: [residuals[row] for row in group.rows if columns[name][row] == value]
                for value in ["p", "q", "r", None]
            }
            assert histogram == [(v, len(rs), close(sum(rs))) for v, rs in by_value.items() if rs]


@seeds
def test_tallies_add_up_exactly_in_any_order(seed):
    rng = random.Random(seed)
    tallies, _ = histograms.as_tallies(range(500), [rng.gauss(0, 1) for _ in range(500)])
    assert sum(tallies) == sum(sorted(tallies)) == sum(tallies[::2]) + sum(tallies[1::2])


@pytest.mark.parametrize("seed", range(24))
def test_ruling_out_columns_changes_no_tree(seed, monkeypatch):
    rng = random.Random(seed)
    choices = [range(30), range(2), [None, *range(5)], [None, None, 1], "ab", [None, *"abcde"]]
    columns = {f"c{j}": rng.choices(values, k=30) for j, values in enumerate(choices * 2)}
    columns |= {"twin": columns["c0"], "mirror": [-value for value in columns["c0"]]}
    labels = [rng.gauss(0, 1), 0.1, 0.7] if seed % 2 else [rng.gauss(0, 1) for _ in range(30)]
    t = [label * [1, 1e-170, 1e90][seed % 3] for label in rng.choices(labels, k=30)]
    model = ml.GradientBoostingRegressor(
        n_estimators=2,
        min_samples_leaf=rng.choice([1, 4]),
        category_margin=rng.choice([0, 2]),
        monotone=rng.choice([None, {"c0": 1, "c2": -1, "c6": 1}]),
    )
    monkeypatch.setattr(contenders, "MANY_BINS", 0)
    quick = model.fit(table(**columns), t)
    monkeypatch.setattr(contenders, "unchanged", lambda *_: False)
    assert model.fit(table(**columns), t) == quick


def test_only_the_best_column_and_its_twin_are_left(monkeypatch):
    monkeypatch.setattr(contenders, "MANY_BINS", 0)
    columns = {"poor": [1, 2, 2, 2], "a": [1, 2, 3, 4], "text": "uvuv", "twin": [9, 9, 0, 0]}
    bins = {name: find_bins(cells, 64) for name, cells in columns.items()}
    group = histograms.TrainingTable(bins, columns).group(range(4), [0.1, 0.1, 0.7, 0.7])
    assert [name for name, _ in contenders.contenders(group, 1, {}, [])] == ["a", "twin"]


@pytest.mark.parametrize(("residuals", "left"), [([0.1] * 3, []), ([2, 1, 3], ["a"])])
def test_no_column_is_left_where_the_residuals_are_all_equal(residuals, left):
    table = histograms.TrainingTable({"a": find_bins([1, 2, 3], 64)}, {"a": [1, 2, 3]})
    group = table.group(range(3), residuals)
    assert [name for name, _ in contenders.contenders(group, 1, {}, [])] == left


def test_multiplying_gives_the_same_mean_as_adding_logs():
    assert mean_log([0.5] * 5000) == pytest.approx(log(0.5))
    assert mean_log([1e-9] * 599 + [0]) == pytest.approx((599 * log(1e-9) + log(1e-16)) / 600)
    assert mean_log([0.5, 1], weights=[3, 1]) == pytest.approx(0.75 * log(0.5))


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


@seeds
def test_masks_send_each_row_where_walking_would(seed):
    rng = random.Random(seed)

    def columns(numbers, texts):
        return {"n": rng.choices([None, *numbers], k=99), "s": rng.choices([None, *texts], k=99)}

    t = random_table(seed, 99, 1).column("c0")
    fitted = ml.GradientBoostingRegressor(n_estimators=3, category_margin=0).fit(
        table(**columns(range(0, 12, 2), "abcd")), t
    )
    new = columns(range(-1, 13), "abcdef")
    for (tree,) in fitted.rounds:
        positions = BinnedTable(fitted.bins, new).leaf_positions(tree)
        assert [tree.nodes[p] for p in positions] == [
            walk(tree.nodes, new, row) for row in range(99)
        ]


def test_of_equal_gains_the_earlier_column_wins_and_even_sides_send_blanks_right():
    fitted = ml.GradientBoostingRegressor(n_estimators=1).fit(table(z=[1, 2], a=[1, 2]), [0, 1])
    assert fitted.rounds[0][0].nodes[0].split == ml.Split("z", 1.5, blank_goes_left=False)


def test_up_to_max_bins_values_each_get_a_bin():
    assert even_edges(Counter([0] * 4 + [1, 2] + [3] * 4), max_bins=4) == [0.5, 1.5, 2.5]


def test_the_other_values_share_the_bins_that_common_ones_leave():
    assert even_edges(Counter([0] * 90 + list(range(1, 13))), max_bins=4) == [0.5, 4.5, 8.5]

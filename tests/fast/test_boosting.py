"""Boosting's quick steps, held to the plain ones."""

import random

import pytest

import mlbook as ml
from mlbook.algorithms import ch17_boosting as plain
from mlbook.algorithms.ch17_bins import binned, find_bins
from mlbook.fast import contenders, histograms, leaves
from mlbook.fast.log_loss import BlockLogLoss
from mlbook.models.boosting.grower import exact_group
from mlbook.support.inputs import rows_of
from tests.helpers import random_table, table

seeds = pytest.mark.parametrize("seed", range(10))


def quick_group(columns, bag, residuals):
    bins = {name: find_bins(cells, 64) for name, cells in columns.items()}
    return exact_group(histograms.SlotRows(bins, columns), bag, residuals)


@seeds
@pytest.mark.parametrize("bag", [range(80), range(30, 80)])
def test_groups_have_the_same_members_sums_and_histograms(seed, bag, monkeypatch):
    monkeypatch.setattr(histograms, "MANY_ROWS", 80)
    rng = random.Random(seed)
    columns = {name: rng.choices(["p", "q", "r", None], [4, 1, 1, 1], k=80) for name in "ab"}
    columns["c"] = rng.choices([None, *range(9)], k=80)
    residuals = [rng.gauss(5, 3) * 10 ** (seed * 9 - 40) for _ in range(80)]
    rows = list(rows_of({name: binned(c, find_bins(c, 64)) for name, c in columns.items()}))

    def facts(whole):
        return [
            (g.members, g.total(), g.squares(), {c: h for c, h in g.histograms() if len(h) > 1})
            for g in [whole, *whole.sides(ml.CategorySplit("a", ("p",)))]
        ]

    quick = quick_group(columns, bag, residuals)
    assert facts(quick) == facts(exact_group(rows, bag, residuals))
    assert quick.total() == pytest.approx(sum(residuals[i] for i in bag), abs=0, rel=1e-9)


@pytest.mark.parametrize("seed", range(24))
def test_the_trees_are_the_same_to_the_last_bit(seed, monkeypatch):
    rng = random.Random(seed)
    choices = [range(30), range(2), [None, *range(5)], [None, None, 1], "ab", [None, *"abcde"]]
    columns = {f"c{j}": rng.choices(values, k=30) for j, values in enumerate(choices * 2)}
    columns |= {"twin": columns["c0"], "mirror": [-value for value in columns["c0"]]}
    labels = [rng.gauss(0, 1), 0.1, 0.7] if seed % 2 else [rng.gauss(0, 1) for _ in range(30)]
    t = [label * [1, 1e-170, 1e90][seed % 3] for label in rng.choices(labels, k=30)]
    kind = ml.GradientBoostingRegressor if seed % 4 != 1 else ml.GradientBoostingClassifier
    model = kind(
        n_estimators=3,
        subsample=rng.choice([0.7, 1]),
        min_samples_leaf=rng.choice([1, 4]),
        category_margin=rng.choice([0, 2]),
        monotone=rng.choice([None, {"c0": 1, "c2": -1, "c6": 1}]),
    )
    t = t if seed % 4 != 1 else [int(label == t[0]) for label in t]
    monkeypatch.setattr(contenders, "MANY_BINS", 0)
    monkeypatch.setenv("MLBOOK_FAST", "1")
    quick = model.fit(table(**columns), t)
    monkeypatch.setenv("MLBOOK_FAST", "0")
    slow = model.fit(table(**columns), t)
    assert quick.rounds == slow.rounds
    assert quick.train_losses == pytest.approx(slow.train_losses, rel=1e-12)


def test_only_the_best_column_and_its_twin_are_left(monkeypatch):
    monkeypatch.setattr(contenders, "MANY_BINS", 0)
    columns = {"poor": [1, 2, 2, 2], "a": [1, 2, 3, 4], "text": "uvuv", "twin": [9, 9, 0, 0]}
    group = quick_group(columns, range(4), [0.1, 0.1, 0.7, 0.7])
    assert [name for name, _ in group.histograms()] == ["a", "twin"]


@pytest.mark.parametrize(("residuals", "left"), [([0.1] * 3, []), ([2, 1, 3], ["a"])])
def test_no_column_is_left_where_the_residuals_are_all_equal(residuals, left):
    group = quick_group({"a": [1, 2, 3]}, range(3), residuals)
    assert [name for name, _ in group.histograms()] == left


@seeds
def test_masks_send_each_row_where_walking_would(seed):
    rng = random.Random(seed)

    def columns(numbers, texts):
        return {"n": rng.choices([None, *numbers], k=99), "s": rng.choices([None, *texts], k=99)}

    t = random_table(seed, 99, 1).column("c0")
    model = ml.GradientBoostingRegressor(n_estimators=3, category_margin=0)
    fitted = model.fit(table(**columns(range(0, 12, 2), "abcd")), t)
    new = columns(range(-1, 13), "abcdef")
    for (tree,) in fitted.rounds:
        quick = leaves.add_tree(t, tree.root, leaves.ByteRows(fitted.bins, new))
        assert quick == plain.add_tree(t, tree.root, list(rows_of(new)))


def test_boost_adds_its_trees_with_the_function_that_it_is_given():
    def add_twice(scores, tree, rows):
        return [score + 2 * tree.value for score in scores]

    rows = [{"a": 0}, {"a": 1}]
    [(_, loss)] = plain.boost(rows, [[100, 102]], plain.Loss(), [[0]], 1, add_tree=add_twice)
    assert loss == pytest.approx((1**2 + 3**2) / 2)


@pytest.mark.parametrize("n", [1, 64, 65, 300])
@pytest.mark.parametrize("extremes", [[], [0.0, 1.0], [1e-200]])
def test_the_log_loss_by_blocks_is_the_plain_one(n, extremes):
    rng = random.Random(n)
    targets = rng.choices([0.0, 1.0], k=n)
    chances = rng.choices([*extremes, rng.random(), rng.random()], k=n)
    quick = BlockLogLoss(targets).mean_loss([targets], [chances])
    assert quick == pytest.approx(plain.LogLoss().mean_loss([targets], [chances]), rel=1e-12)

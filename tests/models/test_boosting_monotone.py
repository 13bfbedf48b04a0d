import random
from itertools import product

import pytest

import mlbook as ml
from mlbook.algorithms.ch18_monotone import clamp
from tests.helpers import random_table, table


def test_a_value_is_held_within_its_bounds():
    assert [clamp(value, (0, 3)) for value in (-1, 2, 9)] == [0, 2, 3]


def test_a_trend_the_right_way_is_learned_and_the_wrong_way_is_not():
    x = table(a=[0, 1])
    rising, falling = (
        ml.GradientBoostingRegressor(monotone={"a": d}).fit(x, [0, 8]) for d in (1, -1)
    )
    assert rising.predict(x) == pytest.approx([0, 8], abs=1e-3)
    assert falling.predict(x) == [4, 4]
    assert falling.rounds[0][0].depth == 0


def test_a_later_split_cannot_undo_an_earlier_one():
    x = table(a=[0, 0, 1, 1], b=[0, 1, 0, 1])
    f = ml.GradientBoostingRegressor(monotone={"a": 1}).fit(x, [0, 6, 10, 4]).predict(x)
    assert f[0] <= f[2]
    assert f[1] <= f[3]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("model", [ml.GradientBoostingRegressor, ml.GradientBoostingClassifier])
def test_the_whole_model_is_monotone_at_every_input(model, seed):
    rng, values = random.Random(seed), [None, 0, 1, 2, 3]
    x = random_table(seed, 120, 3, levels=4).with_columns({"c1": rng.choices(values, k=120)})
    settings = {"n_estimators": 12, "learning_rate": 0.5, "subsample": 0.7, "max_leaf_nodes": 16}
    fitted = model(monotone={"c0": 1, "c1": -1}, seed=seed, **settings).fit(
        x, rng.choices([0, 1], k=120)
    )
    grid = list(product(values, repeat=3))
    (scores,) = fitted.scores(
        ml.Table.from_rows([dict(zip(x.names, p, strict=True)) for p in grid])
    )
    f = dict(zip(grid, scores, strict=True))
    assert len(set(scores)) > 5
    for low, other, free in product([0, 1, 2], values, values):
        assert f[low, other, free] <= f[low + 1, other, free]
        assert f[other, low, free] >= f[other, low + 1, free]


@pytest.mark.parametrize(
    ("monotone", "t", "message"),
    [
        ({"a": 2}, [0, 1, 1], "one of 1, -1"),
        ({"s": 1}, [0, 1, 1], "is text"),
        ({"z": 1}, [0, 1, 1], "no column 'z'"),
        ({"a": 1}, [0, 1, 2], "two classes"),
    ],
)
def test_a_constraint_that_means_nothing_is_an_error(monotone, t, message):
    with pytest.raises(ml.MlbookError, match=message):
        ml.GradientBoostingClassifier(monotone=monotone).fit(table(a=[1, 2, 3], s=list("xyz")), t)

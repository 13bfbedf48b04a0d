from itertools import pairwise

import pytest

import mlbook as ml
from mlbook.algorithms import ch21_network as nn
from mlbook.algorithms.ch21_training import (
    cross_entropy,
    flatten,
    random_layer,
    squared_loss,
    unflatten,
)
from mlbook.models import mlp
from tests.helpers import table

LINE = table(a=[n / 10 for n in range(-10, 11)])
SIDES = [a > 0 for a in LINE.column("a")]


@pytest.mark.parametrize("activation", ["relu", "tanh"])
@pytest.mark.parametrize("hidden", [[], [8], [3, 2]], ids=str)
@pytest.mark.parametrize(("loss", "outputs"), [(squared_loss, 1), (cross_entropy, 3)])
def test_every_gradient_agrees_with_finite_differences(activation, hidden, loss, outputs):
    rng, sizes = ml.Random(1), [2, *hidden, outputs]
    rows, targets = [[rng.gauss(), rng.gauss()] for _ in range(8)], [0, 1, 2, 1] * 2
    weights = flatten(random_layer(*shape, rng) for shape in pairwise(sizes))

    def nudged(i, by):
        layers = unflatten([w + by * (j == i) for j, w in enumerate(weights)], sizes)
        return nn.backpropagate(layers, rows, targets, loss, *mlp.ACTIVATIONS[activation])

    slopes = [(nudged(i, 1e-6)[0] - nudged(i, -1e-6)[0]) / 2e-6 for i in range(len(weights))]
    assert flatten(nudged(0, 0)[1]) == pytest.approx(slopes, abs=1e-7)
    assert any(slopes[: sizes[0] * sizes[1]])


@pytest.mark.parametrize(("start", "unit"), [(200_000, 50_000), (0, 1e-9), (0, 1e90)])
def test_the_regressors_defaults_suit_labels_of_any_size(start, unit):
    t = [start + unit * abs(a) for a in LINE.column("a")]
    predicted = ml.MLPRegressor().fit(LINE, t).predict(LINE)
    assert ml.r2_score(t, predicted) > 0.95


def test_labels_that_differ_only_by_rounding_are_predicted():
    assert ml.MLPRegressor().fit(table(a=[0, 1]), [0.3, 0.1 + 0.2]).predict(LINE) == pytest.approx(
        [0.3] * 21
    )


def test_repeated_points_in_a_constant_column_get_the_classes_shares():
    fitted = ml.MLPClassifier(hidden_layer_sizes=[4], max_iter=200).fit(
        table(a=[1] * 4), [0, 1, 1, 1]
    )
    assert fitted.predict_proba(table(a=[1]))[0] == pytest.approx([0.25, 0.75], abs=0.01)


@pytest.mark.parametrize("solver", ["adam", "momentum"])
@pytest.mark.parametrize("model", [ml.MLPClassifier, ml.MLPRegressor])
def test_a_diverging_rate_is_an_error_that_names_the_fix(model, solver):
    with pytest.raises(ml.SettingError, match=r"diverged in epoch \d+; lower learning_rate"):
        model(solver=solver, learning_rate=1e200).fit(LINE, [n % 2 for n in range(21)])


def test_ending_worse_than_a_blind_guess_is_a_warning():
    x = table(a=[1e6 * n for n in range(21)])
    with pytest.warns(ml.ConvergenceWarning, match="blind guess.*StandardScaler"):
        ml.MLPRegressor(max_iter=3).fit(x, range(21))


def test_a_loss_that_squares_with_a_power_diverges_in_the_same_way(monkeypatch):
    def with_a_power(outputs, target):
        return (outputs[0] - target) ** 2 / 2, [outputs[0] - target]

    monkeypatch.setattr("mlbook.models.mlp.squared_loss", with_a_power)
    with pytest.raises(ml.SettingError, match="diverged in epoch 2"):
        ml.MLPRegressor(learning_rate=1e100).fit(LINE, range(21))


def test_outputs_that_overflow_are_an_error_and_not_nan():
    fitted = ml.MLPClassifier(learning_rate=1e200, max_iter=1).fit(LINE, SIDES)
    with pytest.raises(ml.DataError, match="outputs are too large"):
        fitted.predict(LINE)


def test_too_large_a_network_is_refused_before_it_is_made():
    with pytest.raises(ml.SettingError, match="past the limit of 1,000,000"):
        ml.MLPClassifier(hidden_layer_sizes=[10**6, 10**6]).fit(LINE, SIDES)


@pytest.mark.parametrize("sizes", [32, [0], [2.5], "32"])
def test_hidden_layer_sizes_must_list_whole_numbers(sizes):
    with pytest.raises(ml.SettingError, match="hidden_layer_sizes"):
        ml.MLPClassifier(hidden_layer_sizes=sizes)


def test_another_seed_is_another_start():
    first, second = (ml.MLPClassifier(max_iter=1, seed=s).fit(LINE, SIDES) for s in (0, 1))
    assert first.layers != second.layers


def test_prediction_in_blocks_loses_no_row(monkeypatch):
    fitted = ml.MLPClassifier(max_iter=1).fit(LINE, SIDES)
    at_once = fitted.predict_proba(LINE)
    monkeypatch.setattr(mlp, "ROWS_AT_ONCE", 4)
    assert fitted.predict_proba(LINE) == at_once


def test_the_description_counts_the_weights():
    words = ml.MLPClassifier(hidden_layer_sizes=[3, 2], max_iter=20).fit(LINE, SIDES).describe()
    assert "1 input, 3 and 2 hidden units (relu) and 2 outputs, with 20 weights" in words


def test_the_network_learns_xor():
    x, t = ml.Table.from_columns({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]}), [0, 1, 1, 0]
    fitted = ml.MLPClassifier(hidden_layer_sizes=[8], learning_rate=0.05, max_iter=100).fit(x, t)
    assert fitted.predict(x) == t


@pytest.mark.parametrize(
    ("rows", "batch_size", "epochs"), [(4, 32, 200), (20, 1, 50), (200, 1, 10)]
)
def test_by_default_it_runs_for_about_a_thousand_steps(rows, batch_size, epochs):
    network = ml.MLPRegressor(hidden_layer_sizes=[], batch_size=batch_size)
    assert len(network.fit(table(a=[0] * rows), [0] * rows).losses) == epochs

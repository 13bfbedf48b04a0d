import numpy as np
import pytest
from sklearn import neural_network

import mlbook as ml
from mlbook.algorithms import ch21_descent as descent
from mlbook.algorithms import ch21_network as nn
from mlbook.algorithms import ch21_training as training
from mlbook.models import mlp
from tests.parity.problems import as_array, as_table, assert_close, problem

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
SOLVERS = {"adam": {"solver": "adam"}, "momentum": {"solver": "sgd", "nesterovs_momentum": False}}


def peer(kind, solver="adam", rate=0.01, **settings):
    return kind(**SOLVERS[solver], learning_rate_init=rate, alpha=0, **settings)


def weights_of(theirs):
    layers = zip(theirs.coefs_, theirs.intercepts_, strict=True)
    return training.flatten(ml.Layer(w.T.tolist(), b.tolist()) for w, b in layers)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("activation", ["relu", "tanh"])
@pytest.mark.parametrize("classes", [None, 3])
def test_from_the_same_start_every_weight_ends_the_same(solver, activation, classes):
    x, y = problem(0, rows=50, classes=classes)
    kind = neural_network.MLPClassifier if classes else neural_network.MLPRegressor
    same = {"hidden_layer_sizes": [9, 4], "activation": activation, "batch_size": 20}
    same |= {"shuffle": False, "random_state": 0, "max_iter": 5}
    unmoved = peer(kind, solver, 1e-300, **same).fit(x, y)
    theirs = peer(kind, solver, 0.01, **same).fit(x, y)
    sizes, loss = (
        [5, 9, 4, classes or 1],
        training.cross_entropy if classes else training.squared_loss,
    )

    def objective(weights, batch):
        value, gradients = nn.backpropagate(
            training.unflatten(weights, sizes),
            x[batch].tolist(),
            y[batch].tolist(),
            loss,
            *mlp.ACTIVATIONS[activation],
        )
        return value, training.flatten(gradients)

    state, batches = (
        descent.start(weights_of(unmoved)),
        [range(20), range(20, 40), range(40, 50)],
    )
    for expected in theirs.loss_curve_:
        update = getattr(descent, f"{solver}_step")
        state, value = training.run_epoch(state, batches, objective, update, 0.01)
        assert value == pytest.approx(expected)
    assert_close(state.weights, weights_of(theirs), 1e-8)


@pytest.mark.parametrize(("solver", "rate"), [("momentum", 0.1), ("adam", 0.01)])
def test_the_mean_accuracy_on_the_digits_is_within_two_points(bundled, solver, rate):
    x, t = bundled("digits", "digit")
    x_train, x_test, t_train, t_test = ml.split_train_test(as_table(as_array(x) / 16), t)
    same = {"hidden_layer_sizes": [32], "batch_size": 32, "max_iter": 15}
    ours, theirs = [], []
    for seed in range(3):
        model = ml.MLPClassifier(solver=solver, learning_rate=rate, seed=seed, **same)
        ours.append(ml.accuracy(t_test, model.fit(x_train, t_train).predict(x_test)))
        model = peer(neural_network.MLPClassifier, solver, rate, random_state=seed, **same)
        theirs.append(model.fit(as_array(x_train), t_train).score(as_array(x_test), t_test))
    assert_close(np.mean(ours), np.mean(theirs), 0.02)
    assert np.mean(ours) >= 0.965


def test_the_regressors_mean_r2_is_within_two_points():
    x, y = problem(0, rows=600, columns=3)
    x, y = (x - x.mean(axis=0)) / x.std(axis=0), (y - y.mean()) / y.std()
    same = {"hidden_layer_sizes": [16], "batch_size": 32, "max_iter": 20}
    ours, theirs = [], []
    for seed in range(4):
        fitted = ml.MLPRegressor(seed=seed, **same).fit(as_table(x[:400]), y[:400])
        ours.append(ml.r2_score(y[400:], fitted.predict(as_table(x[400:]))))
        model = peer(neural_network.MLPRegressor, random_state=seed, **same)
        theirs.append(model.fit(x[:400], y[:400]).score(x[400:], y[400:]))
    assert_close(np.mean(ours), np.mean(theirs), 0.02)

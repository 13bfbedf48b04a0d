"""Chapter 21: neural networks.

A perceptron can't learn "one or the other, but not both". Put a layer of units before it, and it
can. This lesson works one backward pass by hand, trains a network to read digits, looks at what it
learned and where it goes wrong, and ends with all our classifiers side by side.

Read in this order:
- mlbook/algorithms/ch21_network.py: `forward` predicts, `backward` finds the gradient, and
  `backpropagate` joins the two passes.
- mlbook/algorithms/ch21_descent.py: `momentum_step` and `adam_step` turn a gradient into a step.
- mlbook/algorithms/ch21_training.py: the two losses, the random start, and `train`, the loop.
"""

from functools import partial
from math import sin
from typing import Any

import mlbook
from mlbook import (
    FittedMLPClassifier,
    Layer,
    MLPClassifier,
    MLPRegressor,
    Perceptron,
    SettingError,
    Table,
    accuracy,
    make_moons,
    mean,
    plot_boundary,
    plot_fit,
    plot_images,
    plot_weights,
    split_train_test,
)
from mlbook.algorithms.ch21_network import backpropagate, forward, relu, relu_slope
from mlbook.algorithms.ch21_training import flatten, squared_loss, unflatten
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit
from mlbook.figures.kinds import Lines, Panels
from mlbook.probabilities import predict_both

from ..digits import PIXELS, load_digits
from ..sections import accuracies

XOR = Table.from_columns({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]}), [0, 1, 1, 0]
RATES = {"momentum": 0.1, "adam": 0.01}


def run(lesson: Lesson) -> None:
    split = load_digits(lesson)
    xor(lesson)
    by_hand(lesson)
    fitted = digits(lesson, split)
    curve(lesson)
    failures(lesson, fitted, split)
    side_by_side(lesson)

    lesson.heading("Saving and loading")
    loaded = lesson.save_and_load(fitted, "digits_network")
    lesson.text(
        f"{loaded.describe()} It takes pixels divided by 16. The first test row is labelled "
        f"{split.t_test[0]}, and it says {loaded.predict(split.x_test.take([0]))[0]}."
    )


def xor(lesson: Lesson) -> None:
    lesson.heading("XOR, which no line parts")
    lesson.text(
        "XOR is 1 where exactly one of a and b is. Its classes lie on opposite corners of a "
        "square, so chapter 16's perceptron, a single weighted sum, must get at least one corner "
        "wrong. A neural network is made of many such sums, called units, and a hidden unit is "
        "one that only feeds others. Let two come first: h1 = relu(a + b) and h2 = relu(a + b - "
        "1), where relu turns a negative sum into 0. Then h1 - 2 × h2 is XOR. The last column is "
        "a network that started from random weights, and found an answer of its own."
    )
    x, t = XOR
    made = [Layer([[1, 1], [1, 1]], [0, -1]), Layer([[1, -2]], [0])]
    rows = [(row["a"], row["b"]) for row in x.rows]
    _, hidden, outputs = forward(made, rows, relu)
    perceptron = Perceptron().fit(x, t)
    network = MLPClassifier(hidden_layer_sizes=[8], learning_rate=0.05, max_iter=100).fit(x, t)
    parts = zip(rows, t, perceptron.predict(x), hidden, outputs, network.predict(x), strict=True)
    lesson.table(
        ["a", "b", "XOR", "perceptron", "h1", "h2", "h1 - 2 h2", "network"],
        [[*row, label, p, *h, *output, n] for row, label, p, h, output, n in parts],
        digits=0,
    )
    chances = ", ".join(f"{chance:.5f}" for _, chance in network.predict_proba(x))
    lesson.text(f"Row by row, the network's probability that XOR is 1 is {chances}.")
    lesson.figure(
        plot_boundary(network, x, t, title="A network on XOR"),
        "Each hidden unit adds a bend to the boundary, so opposite corners can share a class.",
    )


def by_hand(lesson: Lesson) -> None:
    lesson.heading("One backward pass, by hand")
    lesson.text(
        "Take one input, one hidden unit and one output: h = relu(w1 × a + b1), and y = w2 × h + "
        "b2. Each b is an intercept, which in a network is called a bias. Let a = 2, with the "
        "target 4. Forward: h = relu(0.5 × 2 + 1) = 2, and y = 3 × 2 - 1 = 5. The loss is half "
        "the squared miss, (5 - 4) × (5 - 4) / 2 = 0.5."
    )
    lesson.text(
        "Backward: we want each weight's gradient, which is how fast the loss rises with it. A "
        "unit's error is how fast the loss rises with its sum. The output's is y - 4 = 1. The "
        "hidden unit's is that times the weight between them, times relu's slope: 1 × 3 × 1 = 3. "
        "A bias's gradient is its unit's error, and a weight's is that error times its input: 3 "
        "× 2 = 6 for w1, and 1 × 2 = 2 for w2. This is backpropagation."
    )
    lesson.text(
        "To check, nudge each weight a little up and down, and see how fast the loss changes. "
        "These finite differences need two forward passes for every weight. Backpropagation gets "
        "them all from one pass each way, which is what makes large networks possible."
    )
    weights = [0.5, 1.0, 3.0, -1.0]
    loss, gradient = tiny_network(weights)
    rows = []
    for i, name in enumerate(["w1", "b1", "w2", "b2"]):
        up, down = ([w + by * (j == i) for j, w in enumerate(weights)] for by in (1e-6, -1e-6))
        slope = (tiny_network(up)[0] - tiny_network(down)[0]) / 2e-6
        rows.append([name, weights[i], gradient[i], slope])
    lesson.table(["weight", "value", "backward pass", "nudging"], rows)
    after, _ = tiny_network([w - 0.01 * g for w, g in zip(weights, gradient, strict=True)])
    lesson.text(
        "Learning is a small step against the gradient. Taking 0.01 times its gradient off each "
        f"weight brings the loss from {loss:.4f} to {after:.4f}. That 0.01 is the learning rate."
    )


def tiny_network(weights: list[float]) -> tuple[float, list[float]]:
    """The loss and the gradient of the network that is worked by hand."""
    layers = unflatten(weights, sizes=[1, 1, 1])
    loss, gradients = backpropagate(layers, [[2]], [4], squared_loss, relu, relu_slope)
    return loss, flatten(gradients)


def digits(lesson: Lesson, split: TrainTestSplit) -> FittedMLPClassifier:
    lesson.heading("Handwritten digits")
    lesson.text(
        "The 64 pixels, divided by 16, feed 32 hidden units, and those feed a score for each "
        "digit. Softmax makes probabilities of the scores, and the loss is chapter 10's log "
        "loss. Each step learns from only 32 rows, a mini-batch, and an epoch is one pass over "
        f"all {len(split.x_train):,}. We try two solvers, or ways to take a step, for 15 epochs "
        "each. With momentum, each step keeps 0.9 of the step before. Adam also sizes each "
        "weight's steps by that weight's usual gradient."
    )
    models = dict(zip(RATES, lesson.map(partial(fit_digits, split), RATES), strict=True))
    lesson.table(
        ["solver", "first loss", "last loss", "train", "test"],
        [[k, f.losses[0], f.losses[-1], *accuracies(f, split)] for k, f in models.items()],
    )
    curves = {solver: (range(1, 16), fitted.losses) for solver, fitted in models.items()}
    lesson.figure(
        Lines("Loss curves", "epoch", "training loss", curves, log_y=True),
        "Each point is an epoch's mean loss, and a curve that still falls is still learning.",
    )
    fitted = models["momentum"]
    lesson.figure(
        plot_weights(fitted, title="The hidden units' weights"),
        "Each picture is one unit's 64 weights: ink on a red pixel quietens it, and on a blue "
        "one excites it.",
    )
    predicted = fitted.predict(split.x_test)
    wrong = [i for i, label in enumerate(split.t_test) if label != predicted[i]]
    lesson.text(
        "We go on with the network that momentum trained. Test rows that it misreads: "
        f"{len(wrong)} of {len(predicted)}."
    )
    if shown := wrong[:20]:
        labels = [f"{split.t_test[i]} as {predicted[i]}" for i in shown]
        lesson.figure(
            plot_images(split.x_test.take(shown), labels, title="Misread digits"),
            "Each picture has its true label, and then what the network read it as.",
        )
    return fitted


def fit_digits(split: TrainTestSplit, solver: str) -> FittedMLPClassifier:
    network = MLPClassifier(
        hidden_layer_sizes=[32], solver=solver, learning_rate=RATES[solver], max_iter=15
    )
    return network.fit(split.x_train, split.t_train)


def curve(lesson: Lesson) -> None:
    lesson.heading("Predicting a number, and the learning rate")
    lesson.text(
        "With one output and the squared loss, a network predicts a number. Here 16 hidden "
        "units, which bend their sums by the smooth S of tanh, learn the wave sin(2a) with "
        "momentum. Much hangs on the rate. Too low, and training crawls. Too high, and each step "
        "overshoots by more than the last, until the numbers overflow."
    )
    places = [i / 10 for i in range(-20, 21)]
    x, t = Table.from_columns({"a": places}), [sin(2 * a) for a in places]
    rows, fits = [], {}
    for rate in (0.0001, 0.05, 5):
        network = MLPRegressor(
            hidden_layer_sizes=[16],
            activation="tanh",
            solver="momentum",
            learning_rate=rate,
            max_iter=150,
        )
        try:
            fitted = network.fit(x, t)
        except SettingError:
            rows.append([f"{rate}", "diverged"])
        else:
            rows.append([f"{rate}", f"{fitted.losses[-1]:.3f}"])
            fits[f"rate {rate}"] = fitted
    lesson.table(["rate", "last loss"], rows)
    lesson.figure(
        lambda: plot_fit(fits, x, t, "sin(2a)", "A network learns a wave"),
        "After the same 150 epochs, the better rate's curve lies nearer to the training rows.",
    )


def failures(lesson: Lesson, fitted: FittedMLPClassifier, split: TrainTestSplit) -> None:
    lesson.heading("How it fails: a bad start")
    x, t = XOR
    tries = [
        [
            MLPClassifier(hidden_layer_sizes=[n], learning_rate=0.05, max_iter=60, seed=s)
            for s in range(10)
        ]
        for n in (2, 8)
    ]
    few, many = (sum(m.fit(x, t).predict(x) == t for m in models) for models in tries)
    lesson.text(
        "Descent only goes downhill from its random start, and may stall short of the best "
        f"weights. Two hidden units are enough for XOR, but they learn it from {few} of 10 "
        f"starts. Eight units, which have more ways down, learn it from {many}."
    )

    lesson.heading("How it fails: rows unlike those that it learned from")
    lesson.text(
        "The network doesn't know that pixels have neighbours. Move each test picture one pixel to "
        "the right, or swap ink and paper, and you could still read it. The network has no way to "
        "say that it has never seen the like: its probabilities must always add up to 1."
    )
    x = split.x_test
    moved = {
        name: x.cells(PIXELS[i - 1]) if i % 8 else [0] * len(x) for i, name in enumerate(PIXELS)
    }
    swapped = {name: [1 - ink for ink in x.cells(name)] for name in PIXELS}
    tests = {"as they are": x, "moved": x.with_columns(moved), "swapped": x.with_columns(swapped)}
    rows = []
    for name, pictures in tests.items():
        predicted, chances = predict_both(fitted, pictures)
        rows.append([name, accuracy(split.t_test, predicted), mean([*map(max, chances or [])])])
    lesson.table(["test pictures", "how right", "how sure"], rows, digits=2)


def side_by_side(lesson: Lesson) -> None:
    lesson.heading("All the classifiers, side by side")
    lesson.text(
        "Every classifier has its own habits: straight lines, boxes or curves. Here they all "
        "learn from the same 100 points of chapter 20's two moons, and are tested on 100 more. "
        "Which does best depends on whose habits suit the data, so on your own data, compare "
        "several by chapter 11's cross-validation."
    )
    split = split_train_test(*make_moons(n_samples=200, noise=0.25), test_size=0.5)
    models: dict[str, Any] = {
        "decision tree": mlbook.DecisionTreeClassifier(),
        "logistic regression": mlbook.LogisticRegression(),
        "random forest": mlbook.RandomForestClassifier(n_estimators=30),
        "nearest neighbours": mlbook.KNeighborsClassifier(),
        "perceptron": Perceptron(average=True),
        "boosting": mlbook.GradientBoostingClassifier(n_estimators=50, min_samples_leaf=5),
        "naive Bayes": mlbook.GaussianNB(),
        "SVM": mlbook.SVC(),
        "neural network": MLPClassifier(hidden_layer_sizes=[16], learning_rate=0.03, max_iter=50),
    }
    x, t = split.x_train, split.t_train
    fits = {name: model.fit(x, t) for name, model in models.items()}
    rows = [[name, *accuracies(fitted, split)] for name, fitted in fits.items()]
    lesson.table(["classifier", "train", "test"], rows, digits=2)
    lesson.figure(
        Panels(
            "Nine classifiers", [plot_boundary(f, x, t, title=name) for name, f in fits.items()]
        ),
        "The points are the same in every panel, and the shading is what that classifier predicts.",
    )

"""Chapter 21: neural networks.

Stack layers of weighted sums, and train them by passing each error backwards.
"""

from dataclasses import replace
from functools import partial
from math import sin
from typing import Any

import mlbook as ml
from mlbook.apps.lessons.lesson import Lesson
from mlbook.evaluation.split import TrainTestSplit
from mlbook.figures.kinds import Lines

from ..digits import PIXELS, load_digits
from ..sections import accuracies, sure_and_right

XOR = ml.Table.from_columns({"a": [0, 0, 1, 1], "b": [0, 1, 0, 1]}), [0, 1, 1, 0]
RATES = {"momentum": 0.1, "adam": 0.01}


def run(lesson: Lesson) -> None:
    split = load_digits(lesson)
    xor(lesson)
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
    lesson.text("A perceptron and a network of 8 hidden units both learn from these four rows.")
    x, t = XOR
    perceptron = ml.Perceptron().fit(x, t)
    network = ml.MLPClassifier(hidden_layer_sizes=[8], learning_rate=0.05, max_iter=100).fit(x, t)
    rows = zip(x["a"], x["b"], t, perceptron.predict(x), network.predict(x), strict=True)
    lesson.table(["a", "b", "XOR", "perceptron", "network"], rows)
    chances = ", ".join(f"{chance:.5f}" for _, chance in network.predict_proba(x))
    lesson.text(f"Row by row, the network's probability that XOR is 1 is {chances}.")
    lesson.figure(
        lambda: ml.plot_boundary(network, x, t, title="A network on XOR"),
        "Each hidden unit adds a bend to the boundary, so opposite corners can share a class.",
    )


def digits(lesson: Lesson, split: TrainTestSplit) -> ml.FittedMLPClassifier:
    lesson.heading("Handwritten digits")
    lesson.text(
        f"A network of 32 hidden units learns from {len(split.x_train):,} pictures for 15 epochs, "
        "once with each solver."
    )
    models = dict(zip(RATES, lesson.map(partial(fit_digits, split), RATES), strict=True))
    lesson.table(
        ["solver", "first loss", "last loss", "train", "test"],
        [[k, f.losses[0], f.losses[-1], *accuracies(f, split)] for k, f in models.items()],
    )
    curves = {solver: (range(1, 16), fitted.losses) for solver, fitted in models.items()}
    lesson.figure(
        lambda: Lines("Loss curves", "epoch", "training loss", curves, log_y=True),
        "Each point is an epoch's mean loss, and a curve that still falls is still learning.",
    )
    fitted = models["momentum"]
    lesson.figure(
        lambda: ml.plot_weights(fitted, title="The hidden units' weights"),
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
            lambda: ml.plot_images(split.x_test.take(shown), labels, title="Misread digits"),
            "Each picture has its true label, and then what the network read it as.",
        )
    return fitted


def fit_digits(split: TrainTestSplit, solver: str) -> ml.FittedMLPClassifier:
    network = ml.MLPClassifier(
        hidden_layer_sizes=[32], solver=solver, learning_rate=RATES[solver], max_iter=15
    )
    return network.fit(split.x_train, split.t_train)


def curve(lesson: Lesson) -> None:
    lesson.heading("Predicting a number, and the learning rate")
    lesson.text("With tanh and momentum, 16 hidden units learn the wave sin(2a) at three rates.")
    places = [i / 10 for i in range(-20, 21)]
    x, t = ml.Table.from_columns({"a": places}), [sin(2 * a) for a in places]
    network = ml.MLPRegressor(
        hidden_layer_sizes=[16], activation="tanh", solver="momentum", max_iter=150
    )
    rows, fits = [], {}
    for rate in (0.0001, 0.05, 5):
        try:
            fits[f"rate {rate}"] = fitted = replace(network, learning_rate=rate).fit(x, t)
            rows.append([f"{rate}", f"{fitted.losses[-1]:.3g}"])
        except ml.SettingError:
            rows.append([f"{rate}", "diverged"])
    lesson.table(["rate", "last loss"], rows)
    lesson.figure(
        lambda: ml.plot_fit(fits, x, t, "sin(2a)", "A network learns a wave"),
        "After the same 150 epochs, the better rate's curve lies nearer to the training rows.",
    )


def failures(lesson: Lesson, fitted: ml.FittedMLPClassifier, split: TrainTestSplit) -> None:
    lesson.heading("How it fails: a bad start")
    x, t = XOR
    network = ml.MLPClassifier(learning_rate=0.05, max_iter=60)
    tries = [[replace(network, hidden_layer_sizes=[n], seed=s) for s in range(10)] for n in (2, 8)]
    few, many = (sum(m.fit(x, t).predict(x) == t for m in models) for models in tries)
    lesson.text(
        f"Two hidden units are enough for XOR, but they learn it from {few} of 10 random starts. "
        f"Eight units learn it from {many}."
    )

    lesson.heading("How it fails: rows unlike those that it learned from")
    lesson.text(
        'Each test picture is moved one pixel to the right, or has its ink and paper swapped. "How '
        'right" is the accuracy, and "how sure" is the mean probability given to the answers.'
    )
    x = split.x_test
    moved = {
        name: x.cells(PIXELS[i - 1]) if i % 8 else [0] * len(x) for i, name in enumerate(PIXELS)
    }
    swapped = {name: [1 - ink for ink in x.cells(name)] for name in PIXELS}
    tests = {"as they are": x, "moved": x.with_columns(moved), "swapped": x.with_columns(swapped)}
    scores = {name: sure_and_right(fitted, tests[name], split.t_test) for name in tests}
    rows = [[name, right, sure] for name, (sure, right) in scores.items()]
    lesson.table(["test pictures", "how right", "how sure"], rows, digits=2)


def side_by_side(lesson: Lesson) -> None:
    lesson.heading("All the classifiers, side by side")
    lesson.text("Each learns from 100 points of chapter 20's two moons, and is tested on 100 more.")
    split = ml.split_train_test(*ml.make_moons(n_samples=200, noise=0.25), test_size=0.5)
    models: dict[str, Any] = {
        "decision tree": ml.DecisionTreeClassifier(),
        "logistic regression": ml.LogisticRegression(),
        "random forest": ml.RandomForestClassifier(n_estimators=30),
        "nearest neighbours": ml.KNeighborsClassifier(),
        "perceptron": ml.Perceptron(average=True),
        "boosting": ml.GradientBoostingClassifier(n_estimators=50, min_samples_leaf=5),
        "naive Bayes": ml.GaussianNB(),
        "SVM": ml.SVC(),
        "neural network": ml.MLPClassifier(
            hidden_layer_sizes=[16], learning_rate=0.03, max_iter=50
        ),
    }
    x, t = split.x_train, split.t_train
    fits = {name: model.fit(x, t) for name, model in models.items()}
    rows = [[name, *accuracies(fitted, split)] for name, fitted in fits.items()]
    lesson.table(["classifier", "train", "test"], rows, digits=2)
    lesson.figure(
        lambda: ml.plot_side_by_side(
            [ml.plot_boundary(f, x, t, title=name) for name, f in fits.items()], "Nine classifiers"
        ),
        "The points are the same in every panel, and the shading is what that classifier predicts.",
    )

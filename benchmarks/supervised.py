"""Naive Bayes, the SVM and the networks beside scikit-learn, and a network beside micrograd."""

import random
import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from micrograd.nn import MLP
from sklearn import naive_bayes, neural_network, pipeline, svm
from sklearn.exceptions import ConvergenceWarning
from sklearn.feature_extraction.text import CountVectorizer

import mlbook as ml
from benchmarks.measure import ROOT, Printer, Wanted, seconds
from mlbook.evaluation.split import TrainTestSplit

MESSAGES, MESSAGE_WORDS = 5_500, 15
LEAST_SPEEDUP = 200  # over micrograd
NETWORK: dict[str, Any] = {"hidden_layer_sizes": [32], "batch_size": 32, "max_iter": 15}


class Contest(NamedTuple):
    name: str
    split: TrainTestSplit
    ours: Any
    theirs: Any


def main(wanted: Wanted) -> None:
    warnings.filterwarnings("ignore", category=ConvergenceWarning)
    table = Printer("model", "fit ms", "ratio", "predict ms", "ratio", "score", "peer score")
    for race in races():
        if wanted(race.name):
            table.row(race.name, *measure(race))
    if wanted(name := "MLPClassifier 64-32-10 beside micrograd"):
        ours, theirs = milliseconds_a_row()
        verdict = "met" if theirs / ours >= LEAST_SPEEDUP else "MISSED"
        table = Printer(
            "training", "ms a row", "micrograd", "times faster", f"at least {LEAST_SPEEDUP}"
        )
        table.row(name, ours, theirs, theirs / ours, verdict)


def races() -> Iterator[Contest]:
    for name, split, words in [("novels", novels(), 1000), ("short messages", messages(), 3000)]:
        yield Contest(
            f"WordCounts of {words:,} and MultinomialNB, {name}",
            split,
            ml.Pipeline([ml.WordCounts("paragraph", words)], ml.MultinomialNB()),
            pipeline.make_pipeline(
                CountVectorizer(max_features=words), naive_bayes.MultinomialNB()
            ),
        )
    split = digits()
    yield Contest("GaussianNB, digits", split, ml.GaussianNB(), naive_bayes.GaussianNB())
    for kernel in ("rbf", "linear"):
        yield Contest(f"SVC {kernel}, digits", split, ml.SVC(kernel=kernel), svm.SVC(kernel=kernel))
    peer = {**NETWORK, "learning_rate_init": 0.01, "random_state": 0}
    ours: Any = ml.MLPClassifier(**NETWORK)
    yield Contest("MLPClassifier, digits", split, ours, neural_network.MLPClassifier(**peer))
    ours = ml.MLPRegressor(**NETWORK)
    yield Contest(
        "MLPRegressor, digits as numbers", split, ours, neural_network.MLPRegressor(**peer)
    )


def measure(race: Contest) -> list[float]:
    x_train, x_test, t_train, t_test = race.split
    train, test = for_peer(x_train), for_peer(x_test)
    fits = partial(race.ours.fit, x_train, t_train), partial(race.theirs.fit, train, t_train)
    predictions = partial(fits[0]().predict, x_test), partial(fits[1]().predict, test)
    cells = []
    for ours, theirs in (map(seconds, fits), map(seconds, predictions)):
        cells += [ours * 1000, ours / theirs]
    score = ml.r2_score if isinstance(race.ours, ml.MLPRegressor) else ml.accuracy
    return [*cells, *(score(t_test, predict()) for predict in predictions)]


def milliseconds_a_row() -> tuple[float, float]:
    """Ours for a whole epoch with Adam, and micrograd's for plain descent on one batch."""
    x, _, t, _ = digits()
    ours = seconds(partial(replace(ml.MLPClassifier(**NETWORK), max_iter=1).fit, x, t)) / len(x)
    random.seed(0)
    network, rows = MLP(64, [32, 10]), for_peer(x)[: NETWORK["batch_size"]].tolist()

    def step() -> None:
        network.zero_grad()
        for row, label in zip(rows, t, strict=False):
            # micrograd has no exp or log, and so no cross-entropy.
            loss: Any = sum((score - (k == label)) ** 2 for k, score in enumerate(network(row)))
            loss.backward()
        for weight in network.parameters():
            weight.data -= 1e-6 * weight.grad

    return ours * 1000, seconds(step) / len(rows) * 1000


def for_peer(x: ml.Table) -> Any:
    if x.names == ["paragraph"]:
        return x.column("paragraph")
    return np.column_stack([x.column(name) for name in x.names])


def digits() -> TrainTestSplit:
    table = ml.Table.load(ROOT / "data/digits.csv")
    pixels = {name: [ink / 16 for ink in table.cells(name)] for name in table.names[:-1]}
    return ml.split_train_test(ml.Table.from_columns(pixels), table.column("digit"))


def novels() -> TrainTestSplit:
    table = ml.Table.load(ROOT / "data/austen.csv")
    return ml.split_train_test(table.select("paragraph"), table.column("novel"))


def messages() -> TrainTestSplit:
    """The novels' paragraphs, cut into pieces of a text message's length."""
    pieces = [
        {"paragraph": " ".join(words[start : start + MESSAGE_WORDS]), "novel": row["novel"]}
        for row in ml.Table.load(ROOT / "data/austen.csv").rows
        for words in [row["paragraph"].split()]
        for start in range(0, len(words), MESSAGE_WORDS)
    ]
    table = ml.Table.from_rows(ml.Random(0).shuffled(pieces)[:MESSAGES])
    return ml.split_train_test(table.select("paragraph"), table.column("novel"))

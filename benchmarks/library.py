"""Every step, model and metric, and the table and file operations, at two sizes."""

import pickle
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from sklearn import ensemble, inspection, linear_model, metrics, model_selection, tree

import mlbook as ml
from benchmarks.measure import Race, Wanted, race_at_two_sizes
from benchmarks.peers import MODELS, STEPS
from benchmarks.table_pipeline import table_pipeline
from benchmarks.tables import Data, make
from mlbook.protocols import fit_step

SMALL, LARGE = 1_000, 10_000
NEIGHBOUR_QUERIES = 100
Job: TypeAlias = tuple[str, str, Callable[[Data], Race]]  # a name, a shape of table, and the race


def main(wanted: Wanted) -> None:
    def on_rows(shape: str, prepare: Callable[[Data], Race], rows: int) -> Race:
        return prepare(make(shape, rows))

    with TemporaryDirectory() as folder:
        jobs = [*fitting_jobs(), *metric_jobs(), *other_jobs(Path(folder))]
        sized = [(f"{name}, {shape}", partial(on_rows, shape, race)) for name, shape, race in jobs]
        race_at_two_sizes(sized, SMALL, LARGE, wanted)


def fitting_jobs() -> Iterator[Job]:
    for ours, theirs, shapes in STEPS:
        for shape in shapes:
            yield type(ours).__name__, shape, partial(transforming, ours, theirs)
    for ours, theirs, shapes in MODELS:
        for shape in shapes:
            yield f"{name_of(ours)} fit", shape, partial(fitting, ours, theirs)
        yield f"{name_of(ours)} predict", shapes[0], partial(predicting, ours, theirs)


def name_of(model: Any) -> str:
    return type(model).__name__ + " with entropy" * (getattr(model, "criterion", "") == "entropy")


def transforming(ours: Any, theirs: Any, data: Data) -> Race:
    t = np.array(data.amounts)
    return partial(fit_step, ours, data.x, data.amounts), partial(
        theirs.fit_transform, data.frame, t
    )


def as_categories(data: Data) -> Any:
    return data.frame.astype({name: "category" for name in data.x.names if name[0] == "s"})


def fitting(ours: Any, theirs: Any, data: Data) -> Race:
    t = data.labels(ours)
    return partial(ours.fit, data.x, t), partial(
        deepcopy(theirs).fit, as_categories(data), np.array(t)
    )


def predicting(ours: Any, theirs: Any, data: Data) -> Race:
    """All the rows; but for kNN a fixed number, since each one looks at every training row."""
    fitted: list[Any] = [fit() for fit in fitting(ours, theirs, data)]
    n = NEIGHBOUR_QUERIES if hasattr(ours, "n_neighbors") else len(data.x)
    rows = ml.Random(0).shuffled(range(len(data.x)))[:n]
    x, frame = ml.Table.from_columns(data.frame.iloc[rows]), as_categories(data).iloc[rows]
    return partial(fitted[0].predict, x), partial(fitted[1].predict, frame)


def metric_jobs() -> Iterator[Job]:
    def scoring(ours: Any, theirs: Any, kind: str, data: Data) -> Race:
        actual: list[Any] = data.amounts if kind == "numbers" else data.classes
        guessed = (
            np.random.RandomState(0).rand(len(actual)).tolist()
            if kind != "labels"
            else actual[::-1]
        )
        return partial(ours, actual, guessed), partial(theirs, np.array(actual), np.array(guessed))

    for ours, theirs, kind in [
        ("accuracy", "accuracy_score", "labels"),
        ("ConfusionMatrix", "confusion_matrix", "labels"),
        ("precision", "precision_score", "labels"),
        ("recall", "recall_score", "labels"),
        ("f1_score", "f1_score", "labels"),
        ("roc_curve", "roc_curve", "scores"),
        ("roc_auc", "roc_auc_score", "scores"),
        ("log_loss", "log_loss", "scores"),
        ("mean_absolute_error", "mean_absolute_error", "numbers"),
        ("root_mean_squared_error", "root_mean_squared_error", "numbers"),
        ("r2_score", "r2_score", "numbers"),
    ]:
        yield ours, "plain", partial(scoring, getattr(ml, ours), getattr(metrics, theirs), kind)


def other_jobs(folder: Path) -> Iterator[Job]:
    def loading(data: Data) -> Race:
        data.frame.to_csv(folder / "table.csv", index=False)
        return partial(ml.Table.load, folder / "table.csv"), partial(
            pd.read_csv, folder / "table.csv"
        )

    def saving(data: Data) -> Race:
        forests = ml.RandomForestClassifier(n_estimators=10), ensemble.RandomForestClassifier(10)
        ours, theirs = (fit() for fit in fitting(*forests, data))
        return partial(ml.save_model, ours, folder / "ours"), lambda: (
            folder / "theirs"
        ).write_bytes(pickle.dumps(theirs))

    def opening(data: Data) -> Race:
        for save in saving(data):
            save()
        return partial(ml.load_model, folder / "ours"), lambda: pickle.loads(
            (folder / "theirs").read_bytes()
        )

    def joining(data: Data) -> Race:
        means = data.frame.groupby("s0", as_index=False).agg(m=("c0", "mean"))
        return partial(data.x.join, ml.Table.from_columns(means), "s0"), partial(
            data.frame.merge, means, on="s0"
        )

    def depending(data: Data) -> Race:
        trees = ml.DecisionTreeRegressor(max_depth=6), tree.DecisionTreeRegressor(max_depth=6)
        ours, theirs = (fit() for fit in fitting(*trees, data))
        peer = partial(inspection.partial_dependence, grid_resolution=20, method="brute")
        return partial(ml.partial_dependence, ours, data.x, "c0"), partial(
            peer, theirs, data.frame, ["c0"]
        )

    def writing(data: Data) -> Race:
        path = folder / "table.csv"
        return partial(data.x.save, path), partial(data.frame.to_csv, path, index=False)

    def taking(data: Data) -> Race:
        rows = ml.Random(0).shuffled(range(len(data.x)))
        return partial(data.x.take, rows), partial(data.frame.take, rows)

    def pruning(data: Data) -> Race:
        peer = tree.DecisionTreeClassifier().cost_complexity_pruning_path
        return (
            partial(ml.cost_complexity_path, ml.DecisionTreeClassifier(), data.x, data.classes),
            partial(peer, data.frame, data.classes),
        )

    def folding(data: Data) -> Race:
        peer, t = model_selection.StratifiedKFold(shuffle=True), np.array(data.classes)
        return partial(ml.stratified_k_fold, data.classes), lambda: list(peer.split(t, t))

    for shape in ("plain", "wide", "categories", "blank"):
        yield "Table.load", shape, loading
    yield "Table.save", "mixed", writing
    yield "Table.take", "wide", taking
    yield "cost_complexity_path", "plain", pruning
    yield "stratified_k_fold", "20 classes", folding
    yield "save_model of a forest", "plain", saving
    yield "load_model of a forest", "plain", opening
    yield "Table.join", "categories", joining
    yield (
        "Table.summarize",
        "categories",
        lambda d: (
            partial(d.x.summarize, "s0", m=("c0", ml.mean)),
            lambda: d.frame.groupby("s0")["c0"].mean(),
        ),
    )
    yield (
        "Table.filter",
        "plain",
        lambda d: (
            partial(d.x.filter, lambda row: row["c0"] > 0),
            lambda: d.frame[d.frame["c0"] > 0],
        ),
    )
    yield "Table.describe", "plain", lambda d: (d.x.describe, d.frame.describe)
    yield (
        "split_train_test",
        "20 classes",
        lambda d: (
            partial(ml.split_train_test, d.x, d.classes, stratify=True),
            partial(model_selection.train_test_split, d.frame, d.classes, stratify=d.classes),
        ),
    )
    yield (
        "cross_validate of a pipeline",
        "mixed",
        lambda d: (
            partial(
                ml.cross_validate,
                ml.Pipeline([ml.MeanImputer(), ml.Dummy()], ml.Ridge()),
                d.x,
                d.amounts,
            ),
            partial(
                model_selection.cross_validate,
                table_pipeline(linear_model.Ridge()),
                d.frame,
                d.amounts,
            ),
        ),
    )
    yield (
        "choose_setting",
        "plain",
        lambda d: (
            partial(ml.choose_setting, ml.Ridge, [1, 10], d.x, d.amounts, ml.r2_score),
            partial(
                model_selection.GridSearchCV(
                    linear_model.Ridge(), {"alpha": [1, 10]}, refit=False
                ).fit,
                d.frame,
                d.amounts,
            ),
        ),
    )
    yield "partial_dependence", "plain", depending

"""The figures that the project has set itself a target for."""

import csv
import shutil
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import pandas as pd
from sklearn import ensemble, linear_model, neighbors, tree

import mlbook as ml
from benchmarks.measure import ROOT, Printer, Wanted, process, python, seconds
from benchmarks.table_pipeline import table_pipeline
from chapters.ch18_taming_columns.lesson import TAMING
from mlbook.apps.arguments import build_parser
from mlbook.apps.own_data.plans import build_pipeline
from mlbook.apps.own_data.problem import load_problem

ADULT = ROOT / "data/adult.csv"
BOOSTED_TREES = 500


class Line(NamedTuple):
    """`most` is the highest ratio of ours to theirs that meets the target."""

    what: str
    ours: float
    theirs: float
    most: float | None = None


def main(wanted: Wanted) -> None:
    table = Printer("measure", "ours", "peer or limit", "ratio", "target", "")
    with TemporaryDirectory() as folder:
        for group in (chapter_8, gbm, big_file, one_row):
            for what, ours, theirs, most in group(Path(folder)) if wanted(group.__name__) else ():
                verdict = (
                    ["", ""]
                    if most is None
                    else [round(most, 2), "met" if ours / theirs <= most else "MISSED"]
                )
                table.row(what, ours, theirs, ours / theirs, *verdict)


def chapter_8(folder: Path) -> Iterator[Line]:
    """Also from a fresh copy that may not cache its bytecode, as with PYTHONDONTWRITEBYTECODE=1."""
    fresh = folder / "fresh"
    for part in ("mlbook", "chapters", "data"):
        shutil.copytree(ROOT / part, fresh / part, ignore=shutil.ignore_patterns("__pycache__"))
    lesson = "-m", "mlbook", "run", "08", "--out", folder
    ours, uncached = python(*lesson, repeats=20), python("-B", *lesson, repeats=10, folder=fresh)
    theirs = python(
        "-m", "benchmarks.chapter8_peer", "data/titanic.csv", folder / "peer", repeats=10
    )
    yield Line("chapter 8, whole process, ms", ours.seconds * 1000, theirs.seconds * 1000, 1 / 7)
    yield Line("the same with no bytecode cached", uncached.seconds * 1000, theirs.seconds * 1000)
    yield Line("chapter 8, MiB", ours.mib, theirs.mib, 0.2)


def gbm(folder: Path) -> Iterator[Line]:
    check = ["Rscript", "-e", "library(gbm)"]
    if not shutil.which("Rscript") or subprocess.run(check, capture_output=True).returncode:
        print("R's gbm is not installed (Debian: r-cran-gbm), so boosting is not compared with it.")
        return
    table = ml.Table.load(ADULT)
    x, t = table.drop("income_class"), [int(c == ">50K") for c in table.cells("income_class")]
    taming = ml.Pipeline([*TAMING, ml.RankEncoder("native.country")], ml.MajorityClassifier())
    x = taming.fit(x.take(range(24_420)), t[:24_420]).transform(x).with_columns({"label": t})
    with open(folder / "tamed.csv", "w", newline="") as file:
        csv.writer(file).writerows([x.names, *zip(*map(x.cells, x.names), strict=True)])
    ours = python("-m", "benchmarks.gbm_ours", folder / "tamed.csv", BOOSTED_TREES, repeats=3)
    theirs = process(
        "Rscript", "benchmarks/gbm_peer.R", folder / "tamed.csv", BOOSTED_TREES, repeats=3
    )
    training, predicting, auc = zip(
        *(map(float, r.output.split()) for r in (ours, theirs)), strict=True
    )
    per_tree = [1000 * time / BOOSTED_TREES for time in training]
    yield Line("boosting beside gbm, ms a tree", per_tree[0], per_tree[1], 1)
    yield Line("boosting beside gbm, ms to predict", 1000 * predicting[0], 1000 * predicting[1], 3)
    yield Line("boosting beside gbm, test AUC", *auc)
    yield Line("boosting, MiB", ours.mib, 200, 1)


def big_file(folder: Path) -> Iterator[Line]:
    header, rows = ADULT.read_text().split("\n", 1)
    big = folder / "adult10.csv"
    big.write_text(f"{header}\n{rows * 10}")
    train = "-m", "mlbook", "train", "--target", "income_class", "--model", "tree"
    yield Line("training a tree on adult.csv, s", python(*train, ADULT).seconds, 3, 1)
    times = seconds(partial(ml.Table.load, big)), seconds(partial(pd.read_csv, big), 1)
    yield Line("loading it ten times over, s", *times, 6)
    load = "import sys, mlbook; mlbook.Table.load(sys.argv[1])"
    yield Line("loading it ten times over, MiB", python("-c", load, big, repeats=1).mib, 150, 1)
    yield Line("training on that, MiB", python(*train, big, repeats=1).mib, 1024, 1)


def one_row(folder: Path) -> Iterator[Line]:
    frame = pd.read_csv(ROOT / "data/titanic.csv").drop(
        columns=["PassengerId", "Name", "Ticket", "Cabin"]
    )
    t = frame.pop("Survived")
    arguments = ["train", str(ROOT / "data/titanic.csv"), "--target", "Survived"]
    problem = load_problem(build_parser().parse_args(arguments))
    x = problem.x
    for name, peer in {
        "tree": tree.DecisionTreeClassifier(max_depth=8),
        "logistic": linear_model.LogisticRegression(max_iter=1000),
        "knn": neighbors.KNeighborsClassifier(),
        "forest": ensemble.RandomForestClassifier(),
        "boosting": ensemble.HistGradientBoostingClassifier(max_leaf_nodes=8, min_samples_leaf=5),
    }.items():
        pipeline = build_pipeline(name, problem, ["n_estimators=100"] if name == "forest" else [])
        ml.save_model(pipeline.fit(x, problem.t), folder / "one.pkl")
        ours = partial(ml.load_model(folder / "one.pkl").predict, x.take([5]))
        theirs = partial(table_pipeline(peer).fit(frame, t).predict, frame.iloc[[5]])
        yield Line(
            f"one row through a {name} pipeline, µs",
            1e6 * seconds(ours),
            1e6 * seconds(theirs),
            0.1,
        )

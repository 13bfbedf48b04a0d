"""The processor time that each model takes to fit and to predict, one measurement at a time.

It waits for a line of input before each, and prints its name and seconds, so that two releases can
take turns and meet the same load on the machine. It times whichever mlbook is on the path, and so
uses only names that every release has.
"""

import sys
from collections.abc import Iterator
from functools import partial
from time import process_time
from typing import Any

import mlbook as ml
from benchmarks.measure import Work, seconds
from benchmarks.tables import make

TURNS = 2


def bundled(name: str, target: str, rows: int, *dropped: str) -> tuple[ml.Table, list[Any]]:
    """A bundled table's first rows, filled in and with dummies for its text."""
    table = ml.Table.load(f"data/{name}.csv")
    table = table.take(range(min(rows, len(table)))).drop(dropped)
    x, t = table.drop(target), table.column(target)
    steps: list[ml.Step] = [ml.MeanImputer(), ml.MostFrequent(), ml.Dummy()]
    return ml.Pipeline(steps, ml.MajorityClassifier()).fit(x, t).transform(x), t


def jobs() -> Iterator[tuple[str, Any, ml.Table, list[Any]]]:
    classes = {
        "titanic": bundled("titanic", "Survived", 891, "PassengerId", "Name", "Ticket", "Cabin"),
        "census": bundled("adult", "income_class", 3_000),
        "iris": bundled("iris", "species", 150),
        "digits": bundled("digits", "digit", 1_797),
    }
    census = classes["census"][0]
    amounts = {"census": (census.drop("age"), census.column("age"))}
    for rows, columns in [(500, 30), (5_000, 10)]:
        size = f"{rows:,} × {columns}"
        two, three = make("plain", rows, columns), make("3 classes", rows, columns)
        classes |= {size: (two.x, two.classes), f"{size}, 3 classes": (three.x, three.classes)}
        amounts[size] = two.x, two.amounts
    for name, (x, t) in classes.items():
        yield f"tree, {name}", ml.DecisionTreeClassifier(), x, t
        yield f"forest, {name}", ml.RandomForestClassifier(n_estimators=10), x, t
        yield f"boosting, {name}", ml.GradientBoostingClassifier(n_estimators=20), x, t
        if name != "digits":  # the first release needs most of a minute
            yield f"logistic, {name}", ml.LogisticRegression(), x, t
        yield f"kNN, {name}", ml.KNeighborsClassifier(), x, t
        yield f"perceptron, {name}", ml.Perceptron(max_iter=5), x, t
    for name, (x, t) in amounts.items():
        yield f"tree, {name}, numbers", ml.DecisionTreeRegressor(), x, t
        yield f"forest, {name}, numbers", ml.RandomForestRegressor(n_estimators=3), x, t
        yield f"boosting, {name}, numbers", ml.GradientBoostingRegressor(n_estimators=20), x, t
        yield f"least squares, {name}", ml.LinearRegression(), x, t
        yield f"ridge, {name}", ml.Ridge(), x, t
        yield f"lasso, {name}", ml.Lasso(), x, t
        yield f"PCA, {name}", ml.PCA(), x, t
        yield f"k-means, {name}", ml.KMeans(4, n_init=2, max_iter=10), x, t


def works(model: Any, x: ml.Table, t: list[Any]) -> Iterator[tuple[str, Work]]:
    fits: dict[str, Any] = {}
    yield "fit", lambda: fits.update(last=model.fit(x, t))
    use = getattr(fits["last"], "predict", None) or fits["last"].transform
    yield "200 rows", partial(use, x.take(range(min(200, len(x)))))
    yield "one row", partial(use, x.take([0]))


if __name__ == "__main__":
    for name, model, x, t in jobs():
        for what, work in works(model, x, t):
            for _ in range(TURNS):
                sys.stdin.readline()
                print(name, what, seconds(work, 0.01, process_time), sep="\t", flush=True)
    sys.stdin.readline()

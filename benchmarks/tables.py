"""Seeded tables of several shapes, each in our form and in the peers'."""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from mlbook import Table


class Data(NamedTuple):
    """`classes` and `amounts` are two kinds of label for the same rows."""

    x: Table
    frame: Any
    classes: list[int]
    amounts: list[float]

    def labels(self, model: object) -> list[Any]:
        name = type(model).__name__
        return (
            self.classes
            if "Classifier" in name or name in ("Perceptron", "LogisticRegression")
            else self.amounts
        )


@cache
def make(shape: str, rows: int, columns: int = 10) -> Data:
    """A table that is "plain", with ten columns of measurements, or differs from that in one way.

    wide        100 columns
    ties        only a few values in each column
    sorted      in order of label
    N classes   not two
    categories  two more columns, of 200 categories
    mixed       10% blank, with two more columns of 5 categories
    blank       the same, but 80% blank
    text        two more columns, of times (10% blank) and of a dozen words
    """
    rng = np.random.RandomState(rows)
    values = rng.normal(size=(rows, 100 if shape == "wide" else columns)).round(3)
    if shape == "ties":
        values = values.round()
    signal = values[:, :5] @ [3, 2, -2, 1, 1] + 2 * values[:, 0] * values[:, 1]
    amounts = (signal + rng.normal(size=rows)).round(3)
    if shape == "sorted":
        values, amounts = values[amounts.argsort()], np.sort(amounts)
    n_classes = int(shape.split()[0]) if shape.endswith("classes") else 2
    classes = np.digitize(amounts, np.quantile(amounts, np.linspace(0, 1, n_classes + 1)[1:-1]))
    frame = pd.DataFrame(values).add_prefix("c")
    if shape in ("blank", "mixed"):
        frame = frame.mask(rng.rand(*values.shape) < (0.8 if shape == "blank" else 0.1))
    if shape in ("blank", "mixed", "categories"):
        levels = 200 if shape == "categories" else 5
        for j in (0, 1):
            frame[f"s{j}"] = [f"k{int(abs(v) * 1000) % levels}" for v in values[:, j]]
    if shape == "text":
        times = pd.to_datetime(rng.randint(10**9, 2 * 10**9, rows), unit="s").astype(str)
        frame["at"] = pd.Series(times).mask(rng.rand(rows) < 0.1)
        words = rng.zipf(1.3, (rows, 12)) % 5_000
        frame["note"] = [" ".join(f"w{word}" for word in row) for row in words]
    return Data(Table.from_columns(frame), frame, classes.tolist(), amounts.tolist())

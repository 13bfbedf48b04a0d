"""For each of our steps and models, what does the same job in scikit-learn or pandas."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
from sklearn import (
    cluster,
    compose,
    decomposition,
    dummy,
    ensemble,
    feature_extraction,
    impute,
    linear_model,
    neighbors,
    preprocessing,
    tree,
)

import mlbook as ml

Pair = tuple[Any, Any, list[str]]  # ours, theirs, and the shapes of table to try them on
TEXT, TREES, ROUNDS = ["s0", "s1"], 10, 20


def on(columns: str | list[str], step: Any) -> Any:
    return compose.make_column_transformer((step, columns))


class InPandas:
    """A step written as two pandas expressions."""

    def __init__(self, learn: Callable[[Any, Any], Any], apply: Callable[[Any, Any], Any]) -> None:
        self.learn, self.apply = learn, apply

    def fit_transform(self, x: Any, t: Any) -> Any:
        return self.apply(x, self.learn(x, pd.Series(t)))


def others_mean(x: Any, t: Any) -> Any:
    groups = t.groupby(x["s0"])
    return (t.sum() - groups.sum()) / (len(t) - groups.size())


def date_parts(x: Any, moments: Any) -> Any:
    at = moments.dt
    parts = {"year": at.year, "month": at.month, "weekday": at.weekday, "hour": at.hour}
    return x.assign(trend=moments - moments.min(), **parts)


STEPS: list[Pair] = [
    (ml.MeanImputer(), on([f"c{j}" for j in range(10)], impute.SimpleImputer()), ["blank"]),
    (ml.MostFrequent(), on(TEXT, impute.SimpleImputer(strategy="most_frequent")), ["categories"]),
    (ml.BlankCategory("at"), on(["at"], impute.SimpleImputer(strategy="constant")), ["text"]),
    (ml.DateParts("at"), InPandas(lambda x, t: pd.to_datetime(x["at"]), date_parts), ["text"]),
    (
        ml.WordCounts("note"),
        on("note", feature_extraction.text.CountVectorizer(max_features=1000)),
        ["text"],
    ),
    (
        ml.GroupMedian("c0", by=TEXT),
        InPandas(
            lambda x, t: x.groupby(TEXT)["c0"].transform("median"), lambda x, m: x["c0"].fillna(m)
        ),
        ["blank"],
    ),
    (
        ml.Dummy(),
        on(TEXT, preprocessing.OneHotEncoder(drop="first", sparse_output=False)),
        ["mixed", "categories"],
    ),
    (ml.MinMaxScaler(), preprocessing.MinMaxScaler(), ["plain", "wide"]),
    (ml.StandardScaler(), preprocessing.StandardScaler(), ["plain", "wide"]),
    (ml.PolynomialFeatures(), preprocessing.PolynomialFeatures(include_bias=False), ["plain"]),
    (ml.PCA(n_components=3), decomposition.PCA(3), ["plain", "wide"]),
    (ml.Cap("c0", 1), InPandas(lambda x, t: 1, lambda x, top: x["c0"].clip(upper=top)), ["plain"]),
    (
        ml.Bin("c0", [-1, 0, 1]),
        InPandas(
            lambda x, t: [-np.inf, -1, 0, 1, np.inf], lambda x, e: pd.cut(x["c0"], e, right=False)
        ),
        ["plain"],
    ),
    (
        ml.RankEncoder("s0"),
        InPandas(
            lambda x, t: t.groupby(x["s0"]).mean().rank(), lambda x, ranks: x["s0"].map(ranks)
        ),
        ["categories"],
    ),
    (
        ml.LeaveLevelOutEncoder("s0"),
        InPandas(others_mean, lambda x, means: x["s0"].map(means) + np.random.normal(size=len(x))),
        ["categories"],
    ),
    (ml.TargetEncoder("s0"), on(["s0"], preprocessing.TargetEncoder(smooth=10.0)), ["categories"]),
]

BOOSTING: dict[str, Any] = {"max_leaf_nodes": 8, "min_samples_leaf": 20}
HISTOGRAMS = BOOSTING | {
    "max_iter": ROUNDS,
    "early_stopping": False,
    "categorical_features": "from_dtype",
}
MODELS: list[Pair] = [
    (ml.MajorityClassifier(), dummy.DummyClassifier(), ["plain"]),
    (ml.MeanRegressor(), dummy.DummyRegressor(), ["plain"]),
    (ml.OneRuleClassifier(), tree.DecisionTreeClassifier(max_depth=1), ["plain"]),
    (
        ml.DecisionTreeClassifier(),
        tree.DecisionTreeClassifier(),
        ["plain", "wide", "20 classes", "sorted", "ties"],
    ),
    (
        ml.DecisionTreeClassifier(criterion="entropy"),
        tree.DecisionTreeClassifier(criterion="entropy"),
        ["plain"],
    ),
    (ml.DecisionTreeRegressor(), tree.DecisionTreeRegressor(), ["plain"]),
    (
        ml.RandomForestClassifier(n_estimators=TREES),
        ensemble.RandomForestClassifier(TREES),
        ["plain", "20 classes"],
    ),
    (ml.RandomForestRegressor(n_estimators=2), ensemble.RandomForestRegressor(2), ["plain"]),
    (
        ml.GradientBoostingClassifier(n_estimators=ROUNDS, **BOOSTING),
        ensemble.HistGradientBoostingClassifier(**HISTOGRAMS),
        ["plain", "wide", "5 classes", "categories", "blank"],
    ),
    (
        ml.GradientBoostingRegressor(n_estimators=ROUNDS, **BOOSTING),
        ensemble.HistGradientBoostingRegressor(**HISTOGRAMS),
        ["plain", "sorted"],
    ),
    (ml.KNeighborsClassifier(), neighbors.KNeighborsClassifier(), ["plain", "wide"]),
    (ml.KNeighborsRegressor(), neighbors.KNeighborsRegressor(), ["sorted"]),
    (
        ml.Perceptron(max_iter=10),
        linear_model.Perceptron(max_iter=10, tol=None),
        ["plain", "5 classes"],
    ),
    (
        ml.LogisticRegression(),
        linear_model.LogisticRegression(tol=1e-7, max_iter=2000),
        ["plain", "5 classes"],
    ),
    (ml.LinearRegression(), linear_model.LinearRegression(), ["plain", "wide"]),
    (ml.Ridge(), linear_model.Ridge(), ["plain"]),
    (ml.Lasso(), linear_model.Lasso(alpha=1e-3), ["plain"]),
    (
        ml.KMeans(n_init=2, max_iter=10),  # neither side settles in ten passes, so both make ten
        cluster.KMeans(init="random", n_init=2, max_iter=10, tol=0, random_state=0),
        ["plain"],
    ),
]

"""Every step and model, with a small table that suits it. Add yours here to have it checked."""

from typing import Any, NamedTuple

import mlbook as ml
from mlbook.protocols import model_of
from tests.helpers import table

ROWS = range(24)
NUMBERS = table(a=[n * 7 % 24 / 4 for n in ROWS], b=[n % 5 for n in ROWS], c=[n % 2 for n in ROWS])
MIXED = NUMBERS.with_columns({"s": ["uvw"[n % 3] for n in ROWS]})
GAPS = MIXED.with_columns(
    {name: [None, *MIXED.column(name)[1:-1], None] for name in ["a", "s"]},
)
DATES = NUMBERS.with_columns({"s": [f"{28 - n}/2/2026 {n}:30" if n % 7 else None for n in ROWS]})
NOTES = NUMBERS.with_columns({"s": [["Tea, more tea", "jam", None, "東京都"][n % 4] for n in ROWS]})
SMALL_NETWORK = {"hidden_layer_sizes": [4], "learning_rate": 0.1, "max_iter": 20}
CLASSES = ["no" if a < 2 else "maybe" if a < 4 else "yes" for a in NUMBERS.column("a")]
AMOUNTS = [2 * row["a"] - row["b"] + row.index % 3 for row in NUMBERS.rows]


class Case(NamedTuple):
    unfitted: Any
    x: ml.Table
    t: list | None = None

    @property
    def name(self):
        return type(self.unfitted).__name__

    def fit(self):
        return self.unfitted.fit(self.x, self.t)


STEPS = [
    Case(ml.MeanImputer(), GAPS),
    Case(ml.GroupMedian("a", by=["c"]), GAPS),
    Case(ml.MostFrequent(), GAPS),
    Case(ml.Dummy(), MIXED),
    Case(ml.Cap("a", 4), GAPS),
    Case(ml.Bin("a", [2, 4]), GAPS),
    Case(ml.RankEncoder("s"), GAPS, AMOUNTS),
    Case(ml.LeaveLevelOutEncoder("s"), GAPS, AMOUNTS),
    Case(ml.TargetEncoder("s"), GAPS, AMOUNTS),
    Case(ml.PolynomialFeatures(["a", "b"]), GAPS),
    Case(ml.PCA(n_components=2), MIXED),
    Case(ml.MinMaxScaler(), GAPS),
    Case(ml.StandardScaler(), GAPS),
    Case(ml.WordCounts("s"), NOTES),
    Case(ml.DateParts("s"), DATES),
    Case(ml.BlankCategory(), GAPS),
]
BASELINES = [
    Case(ml.MajorityClassifier(), NUMBERS, CLASSES),
    Case(ml.MeanRegressor(), NUMBERS, AMOUNTS),
]
CLASSIFIERS = [
    Case(ml.OneRuleClassifier(), NUMBERS, CLASSES),
    Case(ml.DecisionTreeClassifier(), NUMBERS, CLASSES),
    Case(ml.RandomForestClassifier(n_estimators=5), NUMBERS, CLASSES),
    Case(ml.KNeighborsClassifier(), NUMBERS, CLASSES),
    Case(ml.GradientBoostingClassifier(n_estimators=5, subsample=0.8), GAPS, CLASSES),
    Case(ml.Perceptron(), NUMBERS, CLASSES),
    Case(ml.LogisticRegression(), NUMBERS, CLASSES),
    Case(ml.MultinomialNB(), NUMBERS, CLASSES),
    Case(ml.GaussianNB(), NUMBERS, CLASSES),
    Case(ml.SVC(), NUMBERS, CLASSES),
    Case(ml.MLPClassifier(**SMALL_NETWORK), NUMBERS, CLASSES),
    Case(
        ml.Pipeline([ml.MeanImputer(), ml.MostFrequent(), ml.Dummy()], ml.DecisionTreeClassifier()),
        GAPS,
        CLASSES,
    ),
]
REGRESSORS = [
    Case(ml.DecisionTreeRegressor(), NUMBERS, AMOUNTS),
    Case(ml.RandomForestRegressor(n_estimators=5), NUMBERS, AMOUNTS),
    Case(ml.KNeighborsRegressor(), NUMBERS, AMOUNTS),
    Case(ml.LinearRegression(), NUMBERS, AMOUNTS),
    Case(ml.Ridge(), NUMBERS, AMOUNTS),
    Case(ml.Lasso(), NUMBERS, AMOUNTS),
    Case(ml.MLPRegressor(**SMALL_NETWORK), NUMBERS, AMOUNTS),
    Case(ml.GradientBoostingRegressor(n_estimators=5, validation_rows=4), GAPS, AMOUNTS),
]
CLUSTERERS = [
    Case(ml.KMeans(n_clusters=3), NUMBERS),
    Case(ml.AgglomerativeClustering(n_clusters=3), NUMBERS),
    Case(ml.DBSCAN(eps=1.5, min_samples=3), NUMBERS),
    Case(ml.GaussianMixture(n_components=2), NUMBERS),
]
MODELS = CLASSIFIERS + REGRESSORS + CLUSTERERS
CASES = STEPS + BASELINES + MODELS


def output(fitted, x):
    """All that a fitted step or model says about a table, as lists by name."""
    if not hasattr(fitted, "predict"):
        made = fitted.transform(x)
        return {name: made.column(name) for name in made.names}
    said = {"prediction": fitted.predict(x)}
    if hasattr(model_of(fitted), "predict_proba"):
        said["probabilities"] = [p for row in fitted.predict_proba(x) for p in row]
    return said

"""The quick grower gives the plain one's trees."""

import random

import pytest

from mlbook import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    Leaf,
    RandomForestClassifier,
    RandomForestRegressor,
)
from tests.helpers import table


def misclassified(totals):
    return 1 - max(totals) / sum(totals)


def problem(seed):
    """Dummies, a constant, few values and measurements, which past 256 rows outgrow a byte."""
    rng, n = random.Random(seed), 300 if seed % 10 == 0 else 40
    x = table(
        rare=[int(rng.random() < 0.1) for _ in range(n)],
        common=[5 * (rng.random() < 0.8) for _ in range(n)],
        same=[7] * n,
        few=[rng.randrange(4) for _ in range(n)],
        measured=[rng.random() for _ in range(n)],
    )
    t = [0, 1, *rng.choices(range(rng.choice([2, 3, 9])), k=n - 2)]
    return x, t, {"min_samples_leaf": rng.choice([1, 1, 3]), "max_depth": rng.choice([None, 3])}


def listing(fitted):
    """Every node but for its gain, and then the gains, which may differ by rounding."""
    trees = getattr(fitted, "trees", None) or [fitted.tree]
    nodes = [node for tree in trees for node in tree.nodes]
    exact = [n if isinstance(n, Leaf) else (n.split[:2], *n[1:]) for n in nodes]
    return exact, [n.split.gain for n in nodes if not isinstance(n, Leaf)]


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    ("model", "settings"),
    [
        (DecisionTreeClassifier, {}),
        (DecisionTreeClassifier, {"class_weight": "balanced"}),
        (DecisionTreeClassifier, {"class_weight": {0: 1e5}}),
        (DecisionTreeClassifier, {"criterion": "entropy", "class_weight": {1: 0.3}}),
        (DecisionTreeClassifier, {"criterion": misclassified}),
        (DecisionTreeRegressor, {}),
        (RandomForestClassifier, {"n_estimators": 2}),
        (RandomForestRegressor, {"n_estimators": 2, "max_features": 3}),
    ],
)
def test_the_trees_are_the_same(monkeypatch, seed, model, settings):
    x, t, size = problem(seed)
    found = []
    for switch in "01":
        monkeypatch.setenv("MLBOOK_FAST", switch)
        found.append(listing(model(**settings, **size).fit(x, t)))
    (plain, plain_gains), (quick, quick_gains) = found
    assert quick == plain
    assert quick_gains == pytest.approx(plain_gains, abs=1e-9)

"""Each of the book's recipes, written again in pandas and scikit-learn, on look-alike files."""

from math import ceil

import numpy as np
import pandas as pd
import pytest
from scipy.special import softmax
from sklearn import metrics
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.linear_model import Lasso, LinearRegression, LogisticRegression, Ridge
from sklearn.model_selection import KFold, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.tree import DecisionTreeClassifier

from tests.book.look_alikes import write_look_alikes
from tests.book.published import printed

FILM = ["SNS1", "SNS2", "actor", "original"]


@pytest.fixture(scope="module", params=[0, 1])
def folder(request, tmp_path_factory):
    return write_look_alikes(tmp_path_factory.mktemp("datafiles"), seed=request.param)


@pytest.fixture
def ours(mlbook, folder):
    return lambda chapter: printed(chapter, mlbook("run", chapter, "--data", folder).words)


def split(table, test_size, generator=np.random.RandomState):
    shuffled = table.iloc[generator(0).permutation(len(table))]
    cut = len(table) - ceil(round(len(table) * test_size, 9))
    return shuffled.iloc[:cut], shuffled.iloc[cut:]


def filled(train, test):
    means = train.mean(numeric_only=True)
    return train.fillna(means), test.fillna(means)


def shown(digits, *values):
    return [f"{value:z.{digits}f}" for value in values]


def flowers(folder):
    """The training rows and the test rows, each as features and labels."""
    parts = filled(*split(pd.read_csv(folder / "iris.csv"), 0.3))
    return [(part.iloc[:, :4], part["種類"]) for part in parts]


def folds(n):
    order = np.random.RandomState(0).permutation(n)
    return [(order[train], order[test]) for train, test in KFold(5).split(order)]


def films_line(folder):
    films = pd.read_csv(folder / "cinema.csv")
    train, test = filled(*split(films[~((films.SNS2 > 1000) & (films.sales < 8500))], 0.2))
    return LinearRegression().fit(train[FILM].to_numpy(), train.sales), test


def test_02_means(ours, folder):
    train, _ = split(pd.read_csv(folder / "iris.csv"), 0.3)
    counts = ["150", "2", "1", "2", "2", "0", "105", "45"]
    assert ours("02") == counts + shown(6, *train.mean(numeric_only=True))


def test_03_trees(ours, folder):
    """Deeper than this, scikit-learn picks among equally good splits at random."""
    train, test = flowers(folder)
    trees = [DecisionTreeClassifier(max_depth=d, random_state=0).fit(*train) for d in (1, 2)]
    figures = ours("03")
    assert figures[:4] == shown(4, *(tree.score(*rows) for tree in trees for rows in (train, test)))
    assert float(figures[13]) == pytest.approx(trees[1].tree_.threshold[0], abs=1e-4)
    assert [len(figures[i].partition(".")[2]) for i in (13, 16)] == [4, 4]


def test_07_line(ours, folder):
    line, test = films_line(folder)
    pair = test.sales, line.predict(test[FILM].to_numpy())
    assert ours("07")[4:] == [
        *shown(2, line.intercept_),
        *shown(4, *line.coef_, metrics.r2_score(*pair)),
        *shown(2, metrics.mean_absolute_error(*pair), metrics.root_mean_squared_error(*pair)),
    ]


def test_08_medians(ours, folder):
    train, _ = split(pd.read_csv(folder / "Survived.csv"), 0.2)
    assert list(map(float, ours("08")[-6:])) == list(train.groupby(["Pclass", "Sex"]).Age.median())


def test_09_terms_and_join(ours, folder):
    train, test = split(pd.read_csv(folder / "Boston.csv"), 0.3)
    first, third = train.PRICE.quantile([0.25, 0.75])
    inliers = train[train.PRICE.between(2.5 * first - 1.5 * third, 2.5 * third - 1.5 * first)]
    assert len(inliers) < len(train)

    def scores(rows, terms):
        def x(part):
            return PolynomialFeatures(2).fit_transform(part[["RM", "LSTAT", "PTRATIO"]])[:, terms]

        model = make_pipeline(StandardScaler(), LinearRegression()).fit(x(rows), rows.PRICE)
        return shown(4, model.score(x(rows), rows.PRICE), model.score(x(test), test.PRICE))

    weather = pd.read_csv(folder / "weather.csv", encoding="shift_jis")
    days = pd.read_csv(folder / "bike.tsv", sep="\t").merge(weather, on="weather_id")
    means = days.groupby("weather").cnt.mean().sort_values(ascending=False)
    squares = [1, 2, 3, 4, 7, 9]
    assert ours("09") == [
        *["70", "30", "14", "0.00", "1.00"],
        *scores(train, [1, 2, 3]),
        *scores(train, squares),
        *scores(train, list(range(1, 10))),
        str(len(inliers)),
        *scores(inliers, squares),
        str(70 - len(inliers)),
        *(figure for name, mean in means.items() for figure in (name, f"{mean:.1f}")),
    ]


def test_10_gradient_descent(mlbook, folder):
    parts = [(np.c_[x, np.ones(len(x))], pd.get_dummies(t).to_numpy()) for x, t in flowers(folder)]
    (x, t), weights = parts[0], np.zeros((5, 3))
    for _ in range(5000):
        weights -= x.T @ (softmax(x @ weights, axis=1) - t) / len(x)
    scores = [np.mean((x @ weights).argmax(axis=1) == t.argmax(axis=1)) for x, t in parts]
    words = mlbook("run", "10", "--data", folder).words
    assert printed("10", words)[-2:] == shown(4, *scores)
    assert " ".join(["花弁幅", *shown(2, *weights[3])]) in words


def test_11_folds(ours, folder):
    people, films = pd.read_csv(folder / "Survived.csv"), pd.read_csv(folder / "cinema.csv")
    x = np.c_[people.Pclass, people.Age.fillna(people.Age.mean()), people.Sex == "male"]
    t, tree = people.Survived.to_numpy(), DecisionTreeClassifier(max_depth=2)
    names = ["accuracy", "precision", "recall", "f1"]
    scores = [cross_val_score(tree, x, t, scoring=name, cv=folds(891)) for name in names]
    train, test = folds(891)[0]
    tn, fp, fn, tp = metrics.confusion_matrix(
        t[test], tree.fit(x[train], t[train]).predict(x[test])
    ).ravel()
    chances = LogisticRegression().fit(x[train], t[train]).predict_proba(x[test])[:, 1]
    points = len(metrics.roc_curve(t[test], chances, drop_intermediate=False)[0])

    def error(name, cv):
        x = films[FILM].fillna(films.mean())
        return -cross_val_score(LinearRegression(), x, films.sales, scoring=name, cv=cv).mean()

    rmse, mae = "neg_root_mean_squared_error", "neg_mean_absolute_error"
    assert ours("11") == [
        *shown(4, scores[1][0], *np.mean(scores, axis=1)),
        *shown(0, tn, fp, fn, tp, points),
        *shown(2, error(rmse, folds(100)), error(mae, folds(100)), error(rmse, KFold(5))),
    ]


def test_12_ridge_and_lasso(mlbook, folder):
    names = ["RM", "PTRATIO", "LSTAT"]
    towns = pd.read_csv(folder / "Boston.csv")[[*names, "PRICE"]]
    towns = towns[(((towns - towns.mean()) / towns.std(ddof=1)).abs() <= 3).all(axis=1)]
    rest, test = split(towns, 0.3)
    parts = [*split(rest, 0.3), test]
    steps = make_pipeline(StandardScaler(), PolynomialFeatures(2, include_bias=False))
    terms = steps.fit(parts[0][names]).get_feature_names_out()
    train, validation, test = [(steps.transform(part[names]), part.PRICE) for part in parts]
    ridges = {alpha: Ridge(alpha).fit(*train) for alpha in [0, 0.1, 1, 10, 100]}
    expected = shown(0, len(towns), *map(len, parts))
    for ridge in ridges.values():
        expected += shown(4, ridge.score(*train), ridge.score(*validation))
        expected += shown(3, np.abs(ridge.coef_).sum())
    best = max(ridges, key=lambda alpha: ridges[alpha].score(*validation))
    expected += [str(best), *shown(2, ridges[best].intercept_)]
    expected += shown(4, ridges[best].score(*test), ridges[0].score(*test))
    words = mlbook("run", "12", "--data", folder).words
    assert printed("12", words)[: len(expected)] == expected
    lassos = [Lasso(alpha / len(parts[0]), tol=1e-12).fit(*train) for alpha in [1, 10, 50, 100]]
    weights = np.array([lasso.coef_ for lasso in lassos]).T
    table = []
    for term, row in zip(terms, weights, strict=True):
        table += [term, *(f"{weight:z.2f}" if weight else "0" for weight in row)]
    assert " ".join([*table, "terms dropped", *shown(0, *(weights == 0).sum(axis=0))]) in words


def test_13_components(ours, folder):
    towns = pd.get_dummies(pd.read_csv(folder / "Boston.csv"), drop_first=True, dtype=float)
    pca = PCA().fit(StandardScaler().fit_transform(towns.fillna(towns.mean())))
    ratios = pca.explained_variance_ratio_
    largest = [
        ", ".join(f"{towns.columns[j]} {vector[j]:.3f}" for j in np.argsort(-abs(vector))[:3])
        for vector in pca.components_[:2]
    ]
    enough = str(np.searchsorted(ratios.cumsum(), 0.8) + 1)
    assert ours("13") == ["100", "15", *shown(4, *ratios[:6], ratios[:6].sum()), enough, *largest]


def test_14_elbow(ours, folder):
    x = StandardScaler().fit_transform(pd.read_csv(folder / "Wholesale.csv").iloc[:, 2:])
    orders = [np.random.RandomState(seed).permutation(len(x)) for seed in range(10)]
    sses = [
        min(KMeans(k, init=x[order[:k]], n_init=1, tol=0).fit(x).inertia_ for order in orders)
        for k in range(1, 11)
    ]
    assert ours("14")[:10] == shown(2, *sses)


def test_15_prediction(ours, folder):
    line, _ = films_line(folder)
    sales = line.predict([[100, 2000, 300, 1]])[0]
    assert float(ours("15")[0]) == pytest.approx(sales, abs=1e-6)


def test_appendix(mlbook, folder):
    bank = pd.read_csv(folder / "Bank.csv").drop(columns=["id", "day"])
    rest, test = split(bank, 0.1, np.random.default_rng)
    train, validation = split(rest, 0.2, np.random.default_rng)

    def scores(fit_on, score_on, depth):
        medians = fit_on.groupby(["housing", "loan"]).duration.median().rename("median")
        both = pd.concat([fit_on, score_on])
        stand_ins = both.join(medians, on=["housing", "loan"])["median"]
        both["duration"] = both.duration.fillna(stand_ins)
        x = pd.get_dummies(both.drop(columns="y"), drop_first=True)
        tree = DecisionTreeClassifier(max_depth=depth, class_weight="balanced", random_state=0)
        pair = score_on.y, tree.fit(x[: len(fit_on)], fit_on.y).predict(x[len(fit_on) :])
        four = metrics.accuracy_score, metrics.precision_score, metrics.recall_score
        return shown(4, *(metric(*pair) for metric in (*four, metrics.f1_score)))

    words = mlbook("run", "A", "--data", folder).words
    assert printed("A", words)[:3] == shown(0, len(train), len(validation), len(test))
    for depth in (1, 2):
        accuracy, _, recall, f1 = scores(train, validation, depth)
        assert f"{depth} {scores(train, train, depth)[0]} {accuracy} {recall} {f1}" in words
    best = int(words.split(" has the highest")[0].split()[-1])
    assert " ".join(scores(pd.concat([train, validation]), test, best)) in words

import numpy as np
import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.preprocessing import OneHotEncoder

import mlbook as ml
from tests.parity.problems import as_array, as_table, assert_close, problem, seeds


def with_blanks(x, seed):
    return np.where(np.random.RandomState(seed).rand(*x.shape) < 0.2, np.nan, x)


@seeds
def test_random_numbers(seed):
    ours, theirs = ml.Random(seed), np.random.RandomState(seed)
    assert ours.shuffled(range(1000 + seed)) == theirs.permutation(1000 + seed).tolist()
    assert_close([ours.gauss() for _ in range(99)], theirs.normal(size=99), 1e-12)


@seeds
def test_mean_imputer(seed):
    train, test = np.split(with_blanks(problem(seed)[0], seed), 2)
    ours = ml.MeanImputer().fit(as_table(train)).transform(as_table(test))
    assert_close(as_array(ours), SimpleImputer().fit(train).transform(test), 1e-12)


@seeds
def test_most_frequent(seed):
    # Skewed, so that there is no tie: scikit-learn breaks those another way.
    x = with_blanks(np.random.RandomState(seed).geometric(0.6, (200, 3)), seed)
    ours = ml.MostFrequent(["c0", "c1", "c2"]).fit(as_table(x)).transform(as_table(x))
    assert_close(as_array(ours), SimpleImputer(strategy="most_frequent").fit_transform(x), 0)


@seeds
def test_group_median(seed):
    rng = np.random.RandomState(seed)
    groups = {"g": rng.randint(3, size=200), "h": rng.choice(["a", "b"], 200)}
    frame = pd.DataFrame({**groups, "v": with_blanks(rng.rand(200), seed)})
    x = ml.Table.from_columns(frame)
    theirs = frame["v"].fillna(frame.groupby(["g", "h"])["v"].transform("median"))
    assert_close(ml.GroupMedian("v", by=["g", "h"]).fit(x).transform(x).column("v"), theirs, 1e-12)


@seeds
def test_dummies(seed):
    x = np.random.RandomState(seed).choice(list("dbace"), (50, 3))
    theirs = OneHotEncoder(drop="first", sparse_output=False).fit(x)
    ours = ml.Dummy().fit(as_table(x)).transform(as_table(x))
    assert ours.names == list(theirs.get_feature_names_out(["c0", "c1", "c2"]))
    assert_close(as_array(ours), theirs.transform(x), 0)

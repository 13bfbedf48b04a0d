import numpy as np
import pytest
from sklearn import naive_bayes
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import StandardScaler

import mlbook as ml
from tests.parity.problems import as_array, as_table, assert_close, problem, seeds


@pytest.fixture(scope="module")
def novels(bundled):
    return ml.split_train_test(*bundled("austen", "novel"), test_size=0.2)


def test_the_whole_vocabulary_and_its_counts_are_the_same(novels):
    x = novels.x_train.take(range(200))
    ours, theirs = ml.WordCounts("paragraph", 5000).fit(x), CountVectorizer()
    theirs.fit(x.column("paragraph"))
    assert list(ours.words) == list(theirs.get_feature_names_out())
    expected = theirs.transform(novels.x_test.column("paragraph")).toarray()
    assert_close(as_array(ours.transform(novels.x_test)), expected, 0)


def test_the_commonest_words_differ_only_in_the_tie_for_the_last_place(novels):
    texts = novels.x_train.column("paragraph")
    ours = ml.WordCounts("paragraph").fit(novels.x_train).words
    theirs = CountVectorizer(max_features=1000).fit(texts).get_feature_names_out()
    totals = [CountVectorizer(vocabulary=v).transform(texts).sum(axis=0).A1 for v in (ours, theirs)]
    assert sorted(totals[0]) == sorted(totals[1])


def test_the_novels_get_the_same_probabilities(novels):
    ours = ml.Pipeline([ml.WordCounts("paragraph")], ml.MultinomialNB()).fit(
        novels.x_train, novels.t_train
    )
    counter = CountVectorizer(vocabulary=ours.steps[0].words)
    train, test = (counter.transform(x.column("paragraph")) for x in novels[:2])
    theirs = naive_bayes.MultinomialNB().fit(train, novels.t_train)
    assert_close(ours.predict_proba(novels.x_test), theirs.predict_proba(test), 1e-10)
    assert ml.accuracy(novels.t_test, ours.predict(novels.x_test)) >= 0.73


@seeds
def test_multinomial_on_fractional_counts(seed):
    x, y = problem(seed, classes=2 + seed % 3)
    x, alpha = np.maximum(x, 0), 0.1 + seed
    ours = ml.MultinomialNB(alpha).fit(as_table(x), y)
    theirs = naive_bayes.MultinomialNB(alpha=alpha).fit(x, y)
    assert_close(ours.predict_proba(as_table(x)), theirs.predict_proba(x), 1e-12)


def standardised(x):
    """Their least variance follows the widest column, and ours each column. Here the two agree."""
    return StandardScaler().fit_transform(x)


@seeds
def test_gaussian(seed):
    x, y = problem(seed, classes=2 + seed % 3)
    x = standardised(x)
    smoothing = 10.0 ** -(seed + 2)
    ours = ml.GaussianNB(smoothing).fit(as_table(x), y)
    theirs = naive_bayes.GaussianNB(var_smoothing=smoothing).fit(x, y)
    assert_close(ours.predict_proba(as_table(x)), theirs.predict_proba(x), 1e-12)


@pytest.mark.parametrize(("name", "label"), [("iris", "species"), ("digits", "digit")])
def test_gaussian_on_real_data_even_with_constant_columns(bundled, name, label):
    x, t = bundled(name, label)
    scaled = standardised(as_array(x))
    theirs = naive_bayes.GaussianNB().fit(scaled, t)
    assert_close(ml.GaussianNB().fit(x, t).predict_proba(x), theirs.predict_proba(scaled), 1e-9)

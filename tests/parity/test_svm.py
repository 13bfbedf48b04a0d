import numpy as np
import pytest
from sklearn import svm

import mlbook as ml
from tests.parity.problems import as_array, as_table, assert_close, problem, seeds

kernels = pytest.mark.parametrize("kernel", ["rbf", "linear"])


def both(x, y, **settings):
    theirs = svm.SVC(decision_function_shape="ovo", **settings).fit(x, y)
    return ml.SVC(**settings).fit(as_table(x), y), theirs


@seeds
@kernels
@pytest.mark.parametrize(("tol", "within"), [(1e-3, 1e-2), (1e-7, 1e-4)])
def test_decision_values_close_in_as_the_tolerance_falls(seed, kernel, tol, within):
    """They never quite meet, for scikit-learn keeps its kernel values as 32-bit floats."""
    x, y = problem(seed, rows=80, classes=2 + seed % 2)
    x /= x.std(axis=0)
    ours, theirs = both(x, y, kernel=kernel, C=[0.3, 1, 3][seed % 3], tol=tol)
    sign = 1 if len(ours.classes) == 2 else -1  # with more classes, theirs favours a pair's first
    assert_close(ours.decision_function(as_table(x)), sign * theirs.decision_function(x), within)


@seeds
def test_the_same_rows_are_support_vectors(seed):
    x, y = problem(seed, rows=80, classes=3)
    ours, theirs = both(x, y, gamma=0.05, tol=1e-7)
    assert list(ours.support) == sorted(theirs.support_)
    assert ours.predict(as_table(x)) == list(theirs.predict(x))


@pytest.mark.parametrize(("kernel", "least"), [("rbf", 0.985), ("linear", 0.98)])
def test_the_digits_get_the_same_answers(bundled, kernel, least):
    x, t = bundled("digits", "digit")
    split = ml.split_train_test(as_table(as_array(x) / 16), t, test_size=0.2)
    ours, theirs = both(as_array(split.x_train), np.array(split.t_train), kernel=kernel)
    predicted = ours.predict(split.x_test)
    assert predicted == list(theirs.predict(as_array(split.x_test)))
    assert ml.accuracy(split.t_test, predicted) >= least

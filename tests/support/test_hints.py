"""A habit of pandas or scikit-learn gets an error that names our way."""

import copy
import pickle
import re

import pytest

import mlbook as ml
from mlbook.support.hints import HINTS
from tests.helpers import table

X = table(a=[1, 2, 3], b=[5, 7, 6])
FITTED = ml.LinearRegression().fit(X, [1, 2, 4])


@pytest.mark.parametrize(
    ("habit", "way"),
    [
        (lambda: X.columns, "table.names"),
        (lambda: X.groupby("a"), "table.summarize("),
        (lambda: X.iloc[0], "table.take("),
        (lambda: X[:2], "table.take("),
        (lambda: X.a, "table['a']"),
        (lambda: X[X["a"] > 1], "table.filter("),
        (lambda: X[X["a"] == 1], "table.filter("),
        (lambda: X[[True, False, True]], "table.filter("),
        (lambda: X["a"].mean(), "mean(table"),
        (lambda: X["a"].value_counts(), 'table.value_counts("a")'),
        (lambda: X["a"] / X["b"], "with_columns("),
        (lambda: X.__setitem__("c", 1), "with_columns("),
        (lambda: X.drop("a", axis=1), 'takes no axis=; use table.drop("a")'),
        (lambda: X.sample(1, random_state=1), "seed=1"),
        (lambda: FITTED.score(X, [1, 2, 4]), "r2_score"),
        (lambda: FITTED.coef_, "'coefficients'"),
    ],
)
def test_the_error_names_our_way(habit, way):
    with pytest.raises(ml.MlbookError, match=re.escape(way)):
        habit()


def test_every_hint_names_only_what_a_table_has():
    named = set(re.findall(r"table\.(\w+)", " ".join(HINTS.values())))
    assert "summarize" in named
    assert named <= set(dir(X))


def test_a_model_gets_no_hint_that_is_meant_for_a_table():
    with pytest.raises(AttributeError, match="has no attribute 'columns'$"):
        _ = FITTED.columns


@pytest.mark.parametrize("thing", [X, X["a"], FITTED])
def test_hints_do_not_disturb_asking_copying_or_pickling(thing):
    assert not any(hasattr(thing, name) for name in ["score", "iloc", "coef_", "unheard_of"])
    assert copy.copy(thing) == copy.deepcopy(thing) == pickle.loads(pickle.dumps(thing)) == thing


def test_a_column_is_still_a_list():
    assert (repr(X["a"]), X["a"] + [4]) == ("[1, 2, 3]", [1, 2, 3, 4])
    assert [0] < X["a"] < X["b"]
    assert type(pickle.loads(pickle.dumps(X["a"]))) is list

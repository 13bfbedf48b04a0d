"""Results display briefly, however many rows they hold."""

import pytest

import mlbook as ml
from tests.helpers import table

X, T = table(a=range(2000)), [0, 1] * 1000


@pytest.mark.parametrize(
    "make",
    [
        lambda: ml.holdout(2000),
        lambda: ml.split_train_test(X, T),
        lambda: ml.roc_curve(T, X.column("a")),
        lambda: ml.cross_validate(ml.MajorityClassifier(), X, T, k=2).trials[0],
    ],
)
def test_a_long_result_shows_only_its_start(make):
    result = make()
    assert repr(result).startswith(f"{type(result).__name__}({result._fields[0]}=")
    assert "..." in repr(result)
    assert len(repr(result)) < 600


def test_a_split_shows_its_tables_by_their_shapes():
    assert "x_train=<Table (1600, 1)>, x_test=<Table (400, 1)>" in repr(ml.split_train_test(X, T))


def test_a_matrix_of_many_classes_says_that_it_shows_only_some():
    lines = repr(ml.ConfusionMatrix(range(200), range(200))).splitlines()
    assert (len(lines), len(lines[1].split())) == (32, 31)
    assert lines[-1].startswith("(the first 30 of 200 classes;")

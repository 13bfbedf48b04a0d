"""Fit logistic regression by gradient descent (10.4)."""

from math import inf

import pytest

from mlbook import LogisticRegression, Table
from mlbook.models.linear.optimisers import gradient_descent


def test_the_first_position_is_the_start():
    path = gradient_descent(lambda w: (w[0] ** 2, [2 * w[0]]), [3], learning_rate=0.25)
    start = next(path)
    assert (start.weights, start.loss, start.gradient) == ([3], 9, [6])


def test_each_step_goes_against_the_gradient():
    path = gradient_descent(lambda w: (w[0] ** 2, [2 * w[0]]), [8], learning_rate=0.25)
    assert [next(path).weights for _ in range(4)] == [[8], [4], [2], [1]]


def test_too_large_a_rate_overshoots_further_each_time():
    path = gradient_descent(lambda w: (w[0] ** 2, [2 * w[0]]), [1], learning_rate=1.5)
    assert [next(path).loss for _ in range(4)] == [1, 4, 16, 64]


def test_one_step_from_zero_moves_each_class_toward_its_own_rows():
    model = LogisticRegression(solver="descent", C=inf, standardize=False, max_iter=1, tol=0)
    fitted = model.fit(Table.from_columns({"a": [-3, 0, 3]}), ["low", "middle", "top"])
    assert [formula.coefficients["a"] for formula in fitted.formulas] == pytest.approx([-1, 0, 1])


def test_many_steps_learn_to_tell_the_classes_apart():
    x, t = Table.from_columns({"a": [-3, 0, 3]}), ["low", "middle", "top"]
    fitted = LogisticRegression(solver="descent", C=inf, max_iter=50, tol=0).fit(x, t)
    assert fitted.predict(x) == t
    assert fitted.losses[-1] < fitted.losses[0] / 2

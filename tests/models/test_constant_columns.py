"""The functions in algorithms/ cope with a constant column, without the library's checks."""

from functools import partial

import pytest

from mlbook.algorithms.ch07_regression import least_squares, linear_regression
from mlbook.algorithms.ch10_logistic import softmax
from mlbook.algorithms.ch12_lasso import lasso
from mlbook.algorithms.ch12_ridge import ridge
from mlbook.algorithms.ch12_wide import on_fewer_columns
from mlbook.algorithms.ch13_pca import principal_components
from mlbook.algorithms.ch19_naive_bayes import fit_gaussian, gaussian_scores

every_constant = pytest.mark.parametrize("value", [0, 0.1, 0.7, -3, 1e9 + 0.1])


def lasso_without_penalty(columns, t):
    return lasso(columns, t, alpha=0, start=[0] * len(columns))[0]


@every_constant
@pytest.mark.parametrize(
    "method", [least_squares, partial(ridge, alpha=0), lasso_without_penalty, on_fewer_columns]
)
def test_a_constant_column_gets_a_coefficient_of_zero(method, value):
    intercept, w = linear_regression([[1, 2, 4], [value] * 3], [30, 41, 60], method)
    assert w[1] == 0
    assert (intercept, w[0]) == pytest.approx((20.5, 139 / 14))  # the first column's own line


@every_constant
def test_a_constant_column_has_no_variance(value):
    assert principal_components([[value] * 3])[0] == [0]


@every_constant
@pytest.mark.parametrize("later", [0, 5])
def test_a_constant_column_favours_no_class(value, later):
    grams, fruit = [53, 59, 61, 30, 50], ["lime"] * 3 + ["plum"] * 2
    alone = gaussian_scores([52], *fit_gaussian([grams], fruit, 1e-9))
    beside = gaussian_scores([52, value + later], *fit_gaussian([grams, [value] * 5], fruit, 1e-9))
    assert softmax(beside) == pytest.approx(softmax(alone))

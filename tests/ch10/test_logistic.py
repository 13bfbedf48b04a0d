from itertools import pairwise
from math import log

import pytest

from mlbook import ConvergenceWarning, DataError, LogisticRegression, MeanImputer
from mlbook.models.linear.descent import MOMENTUM, descend, next_step
from mlbook.probabilities import sigmoid, softmax
from mlbook.shortcuts.sparse import SparseColumn, weighted_sums
from tests.helpers import table


def test_a_score_of_zero_is_an_even_chance():
    assert sigmoid(0) == 0.5


def test_a_score_is_the_log_of_the_odds():
    assert (sigmoid(log(3)), sigmoid(-log(3))) == pytest.approx((0.75, 0.25))


def test_softmax_shares_out_a_probability_of_one():
    assert softmax([0, log(2), log(5)]) == pytest.approx([1 / 8, 2 / 8, 5 / 8])


def test_huge_scores_do_not_overflow():
    assert (sigmoid(-1000), sigmoid(1000)) == (0, 1)
    assert softmax([1000, -1000]) == [1, 0]


def test_a_step_goes_against_the_gradient_and_keeps_some_of_the_last():
    assert next_step([0, 10], [4, -2], rate=0.5) == [-2, 10 * MOMENTUM + 1]


def test_descent_finds_the_bottom_of_a_narrow_valley():
    def valley(w):
        return 50 * (w[0] - 1) ** 2 + (w[1] + 2) ** 2, [100 * (w[0] - 1), 2 * (w[1] + 2)]

    assert descend(valley, 2, max_iter=1000, tol=1e-8).weights == pytest.approx([1, -2])


def test_skipping_the_commonest_value_changes_no_sum():
    column = SparseColumn([5, 5, 9, 1], origin=3, unit=2)  # stands for [1, 1, 3, -1]
    assert column.dot([1, 2, 3, 4], total=10) == 1 + 2 + 9 - 4
    assert weighted_sums([column], [10], intercept=100, n=4) == [110, 110, 130, 90]


def test_the_loss_starts_at_an_even_chance_and_never_rises(bundled):
    losses = LogisticRegression().fit(*bundled("iris", "species")).losses
    assert losses[0] == pytest.approx(log(3))
    assert all(later <= earlier for earlier, later in pairwise(losses))


@pytest.mark.parametrize("standardize", [True, False])
def test_the_weight_balances_the_loss_against_the_penalty(standardize):
    # For x = [-1, 1] the minimum is where w / C = 2 * (1 - sigmoid(w)). C = 2 ln 3 gives w = ln 3.
    model = LogisticRegression(C=2 * log(3), standardize=standardize)
    (formula,) = model.fit(table(a=[-1, 1]), [0, 1]).formulas
    assert formula.coefficients["a"] == pytest.approx(log(3), abs=1e-5)


def test_the_intercept_is_not_penalised():
    fitted = LogisticRegression(C=0.001).fit(table(a=[5] * 4), [0, 1, 1, 1])
    assert fitted.predict_proba(table(a=[5]))[0] == pytest.approx((0.25, 0.75), abs=1e-5)


def test_balanced_weights_even_out_the_classes():
    fitted = LogisticRegression(class_weight="balanced").fit(table(a=[5] * 4), [0, 1, 1, 1])
    assert fitted.predict_proba(table(a=[5]))[0] == pytest.approx((0.5, 0.5))


def test_it_converges_on_raw_wine_and_on_titanic(bundled):
    assert LogisticRegression().fit(*bundled("wine", "wine")).converged
    x, t = bundled("titanic", "Survived")
    x = x.select(["Pclass", "Age", "SibSp", "Parch", "Fare"])
    assert LogisticRegression().fit(MeanImputer().fit(x).transform(x), t).converged


def test_it_says_when_max_iter_comes_first(bundled):
    with pytest.warns(ConvergenceWarning, match="max_iter=3"):
        fitted = LogisticRegression(max_iter=3).fit(*bundled("iris", "species"))
    assert (fitted.converged, fitted.epochs) == (False, 3)


def test_a_score_that_overflows_is_an_error():
    fitted = LogisticRegression(C=100).fit(table(a=[-1, 1]), [0, 1])
    with pytest.raises(DataError, match="overflows"):
        fitted.predict(table(a=[1e308]))


def test_descent_has_settled_only_when_every_weight_has():
    assert not descend(lambda w: (w[0], [1, 0]), size=2, max_iter=3, tol=1e-8).converged

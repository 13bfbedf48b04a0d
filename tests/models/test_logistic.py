from itertools import pairwise
from math import exp, inf, isfinite, log

import pytest

from mlbook import ConvergenceWarning, DataError, LogisticRegression, MeanImputer, SettingError
from mlbook.algorithms.ch07_linear_algebra import add_scaled, dot
from mlbook.algorithms.ch10_logistic import log_loss, logistic_regression
from mlbook.algorithms.ch10_logistic_penalty import penalised
from mlbook.support.inputs import points
from tests.helpers import random_table, table


def test_the_loss_starts_at_an_even_chance_and_never_rises(bundled):
    losses = LogisticRegression().fit(*bundled("iris", "species")).losses
    assert losses[0] == pytest.approx(log(3))
    assert all(later <= earlier for earlier, later in pairwise(losses))


@pytest.mark.parametrize("solver", ["lbfgs", "descent"])
@pytest.mark.parametrize("standardize", [True, False])
def test_the_weight_balances_the_loss_against_the_penalty(standardize, solver):
    # For x = [-1, 1] the minimum is where w / C = 2 * (1 - sigmoid(w)). C = 2 ln 3 gives w = ln 3.
    model = LogisticRegression(C=2 * log(3), standardize=standardize, solver=solver)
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


@pytest.mark.parametrize("classes", [2, 3])
def test_the_gradient_is_the_slope_of_the_loss(classes):
    size = 2 if classes == 2 else 6
    rows, t = [[1, 0.5], [1, -2], [1, 3]], [0, 1, classes - 1]
    loss = penalised(log_loss(rows, t, [0.5, 0.3, 0.2]), strength=0.7, units=[0.5])
    weights = [0.3, -0.2, 0.1, 0.4, -0.5, 0.6][:size]
    for j, slope in enumerate(loss(weights).gradient):
        axis = [float(i == j) for i in range(size)]
        up, down = (loss(add_scaled(weights, h, axis)).loss for h in (1e-6, -1e-6))
        assert slope == pytest.approx((up - down) / 2e-6, abs=1e-8)


def test_the_books_settings_take_the_books_steps(bundled):
    x, t = bundled("iris", "species")
    x, t = x.take(range(0, 150, 10)), t[::10]
    rows, weights = [(1, *row) for row in points(x, x.names)], {c: [0] * 5 for c in sorted(set(t))}
    for _ in range(30):
        powers = [{c: exp(dot(w, row)) for c, w in weights.items()} for row in rows]
        for row, power, label in zip(rows, powers, t, strict=True):
            for c in weights:
                error = power[c] / sum(power.values()) - (c == label)
                weights[c] = add_scaled(weights[c], -0.1 * error / len(rows), row)
    fitted = LogisticRegression(
        solver="descent", learning_rate=0.1, C=inf, standardize=False, max_iter=30, tol=0
    ).fit(x, t)
    for formula, w in zip(fitted.formulas, weights.values(), strict=True):
        assert [formula.intercept, *formula.coefficients.values()] == pytest.approx(w)
    numbers = [list(weights).index(label) for label in t]
    in_one_list = [weight for w in weights.values() for weight in w]
    assert logistic_regression(rows, numbers, 0.1, steps=30) == pytest.approx(in_one_list)


def test_labels_of_one_class_are_predicted_with_certainty():
    fitted = LogisticRegression().fit(table(a=[1, 2]), ["x", "x"])
    assert (fitted.converged, fitted.predict_proba(table(a=[9]))) == (True, [[1]])


def test_one_step_from_zero_moves_each_class_toward_its_own_rows():
    model = LogisticRegression(solver="descent", C=inf, standardize=False, max_iter=1, tol=0)
    fitted = model.fit(table(a=[-3, 0, 3]), ["low", "middle", "top"])
    assert [formula.coefficients["a"] for formula in fitted.formulas] == pytest.approx([-1, 0, 1])


def test_many_steps_learn_to_tell_the_classes_apart():
    x, t = table(a=[-3, 0, 3]), ["low", "middle", "top"]
    fitted = LogisticRegression(solver="descent", C=inf, max_iter=50, tol=0).fit(x, t)
    assert fitted.predict(x) == t
    assert fitted.losses[-1] < fitted.losses[0] / 2


def test_with_no_tolerance_every_step_is_taken_even_at_the_minimum():
    fitted = LogisticRegression(solver="descent", max_iter=7, tol=0).fit(table(a=[1, 1]), [0, 1])
    assert fitted.epochs == 7


@pytest.mark.parametrize("C", [inf, 1])
@pytest.mark.parametrize("rate", [100, 1e6, 1e300])
def test_a_rate_that_diverges_says_so_and_leaves_only_finite_numbers(C, rate):
    x = table(a=[1, 2, 3, 4, 5, 6])
    model = LogisticRegression(solver="descent", learning_rate=rate, C=C, max_iter=300)
    with pytest.warns(ConvergenceWarning, match="overshoots .* lower it"):
        fitted = model.fit(x, [0, 1, 0, 2, 1, 2])
    assert not fitted.converged
    assert all(map(isfinite, [*fitted.losses, *fitted.predict_proba(x)[0]]))


def test_with_no_penalty_the_probabilities_are_the_shares_seen():
    fitted = LogisticRegression(C=inf).fit(table(a=[0] * 4 + [1] * 5), [0, 0, 0, 1, 0, 1, 1, 1, 1])
    assert [p for _, p in fitted.predict_proba(table(a=[0, 1]))] == pytest.approx([0.25, 0.8])


def test_with_no_penalty_classes_that_a_line_parts_still_end():
    x, t = table(a=[1, 2, 3, 4]), [0, 0, 1, 1]
    assert LogisticRegression(C=inf).fit(x, t).predict(x) == t


@pytest.mark.parametrize("outlier", [1e3, 99999999, 1e10])
@pytest.mark.parametrize("labels", ["aaaabbbbb", "aaabbbccc"])
def test_an_outlier_on_its_own_side_changes_nothing(outlier, labels):
    fitted = LogisticRegression().fit(table(a=[*range(1, 9), outlier]), list(labels))
    without = LogisticRegression().fit(table(a=range(1, 9)), list(labels[:8]))
    assert fitted.formulas[-1].coefficients == pytest.approx(
        without.formulas[-1].coefficients, abs=1e-4
    )


def test_a_flat_gradient_that_an_outlier_causes_is_not_convergence():
    model = LogisticRegression(solver="descent", tol=0.01, max_iter=300)
    with pytest.warns(ConvergenceWarning, match="max_iter=300"):
        model.fit(table(a=[*range(1, 9), 1e8]), [0] * 4 + [1] * 5)


@pytest.mark.parametrize("seed", range(4))
def test_skewed_columns_reach_the_minimum(seed):
    normal = random_table(seed, 80, 4)
    t = [int(row["c0"] + row["c1"] + row["c3"] > 0) for row in normal.rows]
    x = table(**{name: [exp(5 * v) for v in normal.column(name)] for name in ["c0", "c1", "c2"]})
    fitted = LogisticRegression().fit(x, t)
    residuals = [label - p for label, (_, p) in zip(t, fitted.predict_proba(x), strict=True)]
    for name, w in fitted.formulas[0].coefficients.items():  # at the minimum, X'(t - p) = w / C
        sizes = dot(x.column(name), list(map(abs, residuals)))
        assert dot(x.column(name), residuals) == pytest.approx(w, abs=1e-5 * sizes)


@pytest.mark.parametrize("C", [1, inf])
def test_a_column_that_is_constant_but_for_rounding_gets_no_weight(C):
    fitted = LogisticRegression(C=C).fit(table(a=[0.3, 0.1 + 0.2] * 2), [0, 1] * 2)
    assert fitted.predict_proba(table(a=[0.31])) == [(0.5, 0.5)]


def test_it_says_when_rounding_stops_it_short():
    with pytest.warns(ConvergenceWarning, match="got no further .* standardize=True"):
        LogisticRegression(standardize=False).fit(table(a=[1e200, 3e200]), [0, 1])


@pytest.mark.parametrize(
    "setting", [{"C": 0}, {"C": -inf}, {"solver": "newton"}, {"learning_rate": 0}]
)
def test_a_bad_setting_is_named(setting):
    with pytest.raises(SettingError, match=next(iter(setting))):
        LogisticRegression(**setting)


def test_under_a_penalty_a_weight_of_three_counts_as_three_copies_of_a_row():
    hours, t = [1, 2, 4, 3, 5], [0, 0, 0, 1, 1]
    weighted = LogisticRegression(C=0.1, class_weight={0: 1, 1: 3}).fit(table(a=hours), t)
    copied = LogisticRegression(C=0.1).fit(table(a=hours + [3, 5] * 2), t + [1, 1] * 2)
    assert weighted.formulas[0].coefficients == pytest.approx(
        copied.formulas[0].coefficients, rel=1e-4
    )

from math import hypot

import pytest

import mlbook as ml
from mlbook.algorithms.ch20_svm import hinge_loss
from tests.helpers import table

kernels = pytest.mark.parametrize("kernel", ["linear", "rbf"])


@kernels
@pytest.mark.parametrize("C", [0.1, 10])
def test_the_weights_meet_the_conditions_for_the_minimum(kernel, C):
    x, t = ml.make_moons(n_samples=40, noise=0.3, seed=1)
    fitted = ml.SVC(kernel=kernel, C=C).fit(x, t)
    weights = dict(zip(fitted.machines[0].support, fitted.machines[0].weights, strict=True))
    assert sum(weights.values()) == pytest.approx(0, abs=1e-9)
    for row, value in enumerate(fitted.decision_function(x)):
        sign = 2 * t[row] - 1
        share = sign * weights.get(row, 0) / C
        assert 0 <= share <= 1 + 1e-12
        assert share == 0 or sign * value <= 1.001
        assert share >= 1 or sign * value >= 0.999


def test_no_nudge_of_the_line_lowers_the_stated_objective():
    x, t = ml.make_moons(n_samples=30, noise=0.3)

    def objective(w1, w2, intercept):
        values = [w1 * row["x1"] + w2 * row["x2"] + intercept for row in x.rows]
        return hypot(w1, w2) ** 2 / 2 + 2 * sum(map(hinge_loss, [2 * k - 1 for k in t], values))

    fitted = ml.SVC(kernel="linear", C=2, tol=1e-8).fit(x, t)
    best = [*fitted.coefficients().values(), fitted.machines[0].intercept]
    for j in range(3):
        for by in (-0.01, 0.01):
            nudged = [value + by * (i == j) for i, value in enumerate(best)]
            assert objective(*nudged) >= objective(*best) - 1e-6


@kernels
def test_repeated_points_with_different_labels_get_the_commoner(kernel):
    fitted = ml.SVC(kernel=kernel).fit(table(a=[2] * 5), ["x", "y", "y", "x", "y"])
    assert fitted.predict(table(a=[2, 7])) == ["y", "y"]


@kernels
def test_a_constant_column_changes_no_decision(kernel):
    x, t = ml.make_moons(n_samples=20, noise=0.2)
    wider, model = x.with_columns({"same": [3] * 20}), ml.SVC(kernel=kernel, gamma=1, tol=1e-8)
    expected = model.fit(x, t).decision_function(x)
    assert model.fit(wider, t).decision_function(wider) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("unit", [1e-90, 1e90])
def test_the_default_gamma_suits_any_unit(unit):
    x, t = table(a=[a * unit for a in (-3, -2, 0, 0.5, 2, 3)]), [0, 0, 1, 1, 0, 0]
    expected = ml.SVC().fit(table(a=[-3, -2, 0, 0.5, 2, 3]), t).support
    fitted = ml.SVC().fit(x, t)
    assert (fitted.predict(x), fitted.support) == (t, expected)


def test_numbers_whose_squares_would_overflow_are_refused():
    with pytest.raises(ml.DataError, match="'a'.*too large"):
        ml.SVC().fit(table(a=[0, 1e200]), [0, 1])
    with pytest.raises(ml.DataError, match="'a'.*too large"):
        ml.SVC().fit(table(a=[0, 1]), [0, 1]).predict(table(a=[-1e200]))


def test_one_class_needs_no_machine():
    fitted = ml.SVC().fit(table(a=[1, 2]), ["x", "x"])
    assert (fitted.machines, fitted.predict(table(a=[9]))) == ((), ["x"])
    assert "same class" in fitted.explain(table(a=[9]), 0)


@pytest.mark.parametrize("t", [[0, 1] * 2500 + [1], list(range(101))], ids=["rows", "classes"])
def test_too_much_is_refused_before_any_work(t):
    with pytest.raises(ml.DataError, match="at most 100 classes and 5,000 rows in any two"):
        ml.SVC().fit(table(a=range(len(t))), t)


def test_running_out_of_steps_is_a_warning_that_names_the_fix():
    with pytest.warns(ml.ConvergenceWarning, match="max_iter=2.*StandardScaler"):
        ml.SVC(max_iter=2).fit(table(a=[0, 100, 900, 300, 50]), [0, 0, 1, 1, 1])


@pytest.mark.parametrize("scaler", [ml.StandardScaler(), ml.MinMaxScaler()])
def test_scaled_columns_are_not_told_to_be_scaled(scaler):
    with pytest.warns(ml.ConvergenceWarning, match="steps; lower C, or raise max_iter$"):
        ml.Pipeline([scaler], ml.SVC(max_iter=2)).fit(*ml.make_moons(n_samples=20))


def test_settling_on_the_last_step_allowed_is_no_warning():
    fitted = ml.SVC(kernel="linear", max_iter=1).fit(table(a=[1, 3]), [0, 1])
    assert fitted.machines[0].weights == (-0.5, 0.5)


def test_only_a_linear_machine_has_coefficients():
    with pytest.raises(ml.DataError, match="kernel='linear'"):
        ml.SVC().fit(table(a=[0, 1]), [0, 1]).coefficients()


def test_a_linear_machine_is_explained_by_its_columns():
    fitted = ml.SVC(kernel="linear").fit(table(a=[1, 3]), ["no", "yes"])
    words = " ".join(fitted.explain(table(a=[0, 9]), 1).split())
    assert "above 0 means yes" in words
    assert words.endswith("(to start) -2 a 9 +9 (in all: decision value) 7")


def test_an_rbf_machine_is_explained_by_the_support_vectors_that_add_most():
    x, t = table(a=range(30)), ["low"] * 10 + ["middle"] * 10 + ["top"] * 10
    fitted = ml.SVC(gamma=2).fit(x, t)
    lines = fitted.explain(x, 24).splitlines()
    assert "2 for class top" in lines[0]
    *which, weight, likeness, adds = lines[4].split()
    assert (which, likeness) == (["25", "top"], "1.000")
    assert float(adds) == pytest.approx(float(weight), abs=1e-3)
    assert lines[-2].startswith("(12 more)")
    assert max(map(len, lines[2:])) <= 44  # so that a phone shows the whole table
    assert any(f"{value:.4f}" == lines[-1].split()[-1] for value in fitted.decision_function(x)[24])
    assert "3 machines" in fitted.describe()


def test_the_classifier_parts_two_classes_by_the_widest_margin():
    x = ml.Table.from_columns({"a": [0, 0, 4], "b": [0, 2, 1]})
    fitted = ml.SVC(kernel="linear", tol=1e-6).fit(x, ["no", "no", "yes"])
    assert fitted.coefficients() == pytest.approx({"a": 0.5, "b": 0}, abs=1e-4)
    assert fitted.decision_function(x) == pytest.approx([-1, -1, 1], abs=1e-4)


def test_a_class_in_the_middle_of_another_can_be_parted():
    x, t = ml.Table.from_columns({"a": [-3, -1, 1, 3]}), ["out", "in", "in", "out"]
    assert ml.SVC(kernel="rbf", gamma=1).fit(x, t).predict(x) == t


def test_the_classifier_tells_three_classes_apart():
    x, t = ml.Table.from_columns({"a": [0, 5, 10]}), ["low", "middle", "high"]
    assert ml.SVC(kernel="linear").fit(x, t).predict(x) == t

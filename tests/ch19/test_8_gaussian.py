"""Score a row of measurements for each class, and so classify it."""

import pytest

from mlbook import GaussianNB, Table
from mlbook.models.naive_bayes import gaussian_scores


def test_a_score_is_the_prior_plus_the_log_density():
    assert gaussian_scores((0,), [-1], [[(0, 1)]]) == pytest.approx([-1 - 0.9189385])


def test_each_class_has_its_own_curve_for_each_column():
    bells = [[(0, 1), (5, 1)], [(2, 1), (1, 1)]]
    at_both_centres = -2 * 0.9189385
    scores = gaussian_scores((0, 5), [-1, -3], bells)
    assert scores == pytest.approx([at_both_centres - 1, at_both_centres - 3 - 2 - 8])


def test_a_wide_class_wins_on_both_sides_of_a_narrow_one():
    x = Table.from_columns({"a": [-1, 1, -10, 10]})
    fitted = GaussianNB().fit(x, ["narrow", "narrow", "wide", "wide"])
    assert fitted.predict(Table.from_columns({"a": [-5, 0, 5]})) == ["wide", "narrow", "wide"]

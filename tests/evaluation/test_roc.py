from itertools import permutations
from math import inf, log

import pytest

from mlbook import DataError, log_loss, roc_auc, roc_curve


def test_the_curve_has_a_point_for_each_threshold():
    curve = roc_curve([0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8])
    assert curve == ([0, 0, 0.5, 0.5, 1], [0, 0.5, 0.5, 1, 1], [inf, 0.8, 0.4, 0.35, 0.1])


def test_a_perfect_ranking_scores_one_and_its_reverse_zero():
    assert roc_auc(["no", "yes"], [1, 2]) == 1
    assert roc_auc(["no", "yes"], [1, 2], positive="no") == 0


def test_tied_scores_count_half_in_any_row_order():
    for rows in permutations([(0, 0.5), (1, 0.9), (1, 0.5)]):
        assert roc_auc(*zip(*rows, strict=True)) == 0.75


def test_rows_of_probabilities_will_do():
    rows = [(0.5, 0.5), (0.1, 0.9), (0.5, 0.5)]
    assert roc_auc([0, 1, 1], rows) == roc_auc([0, 1, 1], rows, positive=0) == 0.75


def test_many_classes_are_each_ranked_against_the_rest():
    rows = [(0.8, 0.1, 0.1), (0.1, 0.2, 0.7), (0.1, 0.3, 0.6)]
    assert roc_auc(list("abc"), rows) == pytest.approx((1 + 0.5 + 0.5) / 3)


def test_log_loss_looks_at_the_actual_classes_probability():
    expected = -(log(0.8) + log(0.4)) / 2
    assert log_loss([0, 1], [0.2, 0.4]) == pytest.approx(expected)
    assert log_loss(["a", "c"], [(0.8, 0.1, 0.1), (0.3, 0.3, 0.4)], classes="abc") == expected


def test_one_probability_a_row_is_that_of_the_later_class_however_they_are_listed():
    assert log_loss(["no"], [0.2], classes=["yes", "no"]) == pytest.approx(-log(0.8))


def test_a_class_that_the_model_never_met_was_given_no_chance():
    rows, classes = [(0.9, 0.1), (0.2, 0.8), (0.5, 0.5)], ["a", "b"]
    assert roc_auc(list("abc"), rows, classes=classes) == pytest.approx((1 + 1 + 0.5) / 3)
    assert log_loss(["c"], rows[2:], classes=classes) == pytest.approx(52 * log(2))


def test_the_positive_class_must_have_a_row():
    with pytest.raises(DataError, match="no row is 'c'"):
        roc_curve(["a", "b"], [1, 2], positive="c", classes=list("abc"))


def test_a_certain_mistake_costs_much_but_not_infinity():
    assert log_loss([1], [0.0], classes=[0, 1]) == pytest.approx(52 * log(2))


@pytest.mark.parametrize(
    ("metric", "actual", "scores", "message"),
    [
        (roc_auc, [1, 1], [0.2, 0.4], "need both classes"),
        (roc_auc, ["a", "b"], ["a", "b"], "not labels"),
        (roc_auc, [0, 1, 2], [0.1, 0.2, 0.3], "more than two classes"),
        (roc_auc, [], [], "at least one row"),
        (roc_auc, [1, 1], [(0.5, 0.5)] * 2, "classes="),
        (log_loss, [0, 0], [0.2, 0.4], "name both with classes="),
        (log_loss, ["no", "no"], [0.2, 0.4], "name both with classes="),
        (log_loss, [0, 1], [0.5, 2], "from 0 to 1"),
        (log_loss, [0, 1], [(0.5, 0.5), (0.5, 2)], "from 0 to 1"),
        (log_loss, [0, 1], [(0.5, 0.5), (0.5, -1)], "from 0 to 1"),
        (log_loss, ["a", "b"], [(0.2, 0.3, 0.5)] * 2, "classes="),
    ],
)
def test_what_cannot_be_scored_is_an_error(metric, actual, scores, message):
    with pytest.raises(DataError, match=message):
        metric(actual, scores)

"""Score predictions by four metrics (A.6)."""

from pytest import approx  # noqa: PT013

from chapters.chA_project.lesson import four_metrics


def test_perfect_predictions_score_one_on_all_four():
    assert four_metrics([1, 0], [1, 0]) == (1, 1, 1, 1)


def test_missed_positives_lower_the_recall_but_not_the_precision():
    scores = four_metrics([1, 1, 1, 0, 0], [1, 0, 0, 0, 0])
    assert (scores.accuracy, scores.precision) == approx((3 / 5, 1))
    assert (scores.recall, scores.f1) == approx((1 / 3, 1 / 2))


def test_never_predicting_a_positive_can_be_accurate_and_still_score_an_f1_of_zero():
    assert four_metrics([0, 0, 0, 1], [0, 0, 0, 0]) == (0.75, 0, 0, 0)

from math import log

import pytest

from mlbook.models.boosting.losses import (
    BernoulliLoss,
    SoftmaxLoss,
    SquaredLoss,
    bernoulli_residuals,
    class_curvatures,
    log_odds,
    newton_step,
    total_log_loss,
)


def test_the_starting_score_is_the_log_of_the_odds():
    assert log_odds(0.75) == pytest.approx(log(3))


def test_a_residual_is_the_label_less_its_probability():
    assert bernoulli_residuals([1, 0], [log(3), log(3)]) == pytest.approx([0.25, -0.75])


def test_huge_scores_do_not_overflow():
    assert bernoulli_residuals([1, 1], [1000, -1000]) == [0, 1]


def test_curvature_is_p_times_one_less_p():
    assert class_curvatures([0.25, -0.75]) == [0.1875, 0.1875]


def test_a_newton_step_is_residual_over_curvature():
    assert newton_step(3, 2) == pytest.approx(1.5)


def test_a_step_with_no_curvature_is_held_back():
    assert (newton_step(1, 0, longest=10), newton_step(-1, 0, longest=10)) == (10, -10)


def test_multiplying_gives_the_same_total_as_adding_logs():
    assert total_log_loss([0.5] * 5000 + [1]) == pytest.approx(5000 * log(2) + 16 * log(10))


@pytest.mark.parametrize(
    ("loss", "targets", "scores", "factor"),
    [
        (SquaredLoss(), [[3.0]], [[1.0]], 2),  # the squared error has no half in front
        (BernoulliLoss(), [[1.0]], [[0.3]], 1),
        (BernoulliLoss(), [[0.0]], [[0.3]], 1),
        (SoftmaxLoss(3), [[0.0], [1.0], [0.0]], [[0.3], [-0.2], [1.0]], 1),
    ],
)
def test_residual_and_curvature_are_the_slopes_of_the_loss(loss, targets, scores, factor):
    def at(move):
        return loss.total(loss.residuals(targets, [[scores[0][0] + move], *scores[1:]])) / factor

    h = 1e-4
    residuals = loss.residuals(targets, scores)[0]
    assert residuals == pytest.approx([-(at(h) - at(-h)) / (2 * h)])
    assert loss.curvatures(residuals) == pytest.approx([(at(h) - 2 * at(0) + at(-h)) / h**2], 1e-4)

from math import log

import pytest

from mlbook.models.boosting.losses import BernoulliLoss, SoftmaxLoss, SquaredLoss


def test_huge_scores_do_not_overflow():
    loss = BernoulliLoss([[1, 1]])
    predictions = loss.predict([[1000, -1000]])
    assert loss.residuals(predictions, 0) == [0, 1]
    assert loss.mean(predictions) == pytest.approx(16 * log(10) / 2)


@pytest.mark.parametrize(
    ("loss", "scores", "scale", "shortening"),
    [
        (SquaredLoss([[3.0]]), [[1.0]], 1 / 2, 1),
        (BernoulliLoss([[1.0]]), [[0.3]], 1, 1),
        (BernoulliLoss([[0.0]], weights=[3]), [[0.3]], 3, 1),
        (SoftmaxLoss([[0.0], [1.0], [0.0]]), [[0.3], [-0.2], [1.0]], 1, 2 / 3),
        (SoftmaxLoss([[1.0], [0.0], [0.0]], weights=[3]), [[0.3], [-0.2], [1.0]], 3, 2 / 3),
    ],
)
def test_residual_and_hessian_are_the_derivatives_of_the_loss(loss, scores, scale, shortening):
    def at(move):
        return scale * loss.mean(loss.predict([[scores[0][0] + move], *scores[1:]]))

    h, predictions = 1e-4, loss.predict(scores)
    gradient, hessian = (at(h) - at(-h)) / (2 * h), (at(h) - 2 * at(0) + at(-h)) / h**2
    assert loss.residuals(predictions, 0) == pytest.approx([-gradient])
    assert loss.hessians(predictions, 0) == pytest.approx([hessian / shortening], rel=1e-4)

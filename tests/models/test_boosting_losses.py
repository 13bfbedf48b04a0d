from math import log

import pytest

from mlbook import GradientBoostingClassifier
from mlbook.algorithms.ch17_boosting import LogLoss, Loss
from mlbook.algorithms.ch17_class_losses import SoftmaxLoss, WeightedLogLoss
from tests.helpers import table


def test_huge_scores_do_not_overflow():
    loss = LogLoss()
    predictions = loss.predict([[1000, -1000]])
    assert loss.residuals([1, 1], predictions[0]) == [0, 1]
    assert loss.mean_loss([[1, 1]], predictions) == pytest.approx(16 * log(10) / 2)


@pytest.mark.parametrize(
    ("loss", "targets", "scores", "scale", "shortening"),
    [
        (Loss(), [[3.0]], [[1.0]], 1 / 2, 1),
        (LogLoss(), [[1.0]], [[0.3]], 1, 1),
        (WeightedLogLoss([3]), [[0.0]], [[0.3]], 3, 1),
        (SoftmaxLoss([1], 3), [[0.0], [1.0], [0.0]], [[0.3], [-0.2], [1.0]], 1, 2 / 3),
        (SoftmaxLoss([3], 3), [[1.0], [0.0], [0.0]], [[0.3], [-0.2], [1.0]], 3, 2 / 3),
    ],
)
def test_residual_and_step_come_from_the_derivatives(loss, targets, scores, scale, shortening):
    def at(move):
        return scale * loss.mean_loss(targets, loss.predict([[scores[0][0] + move], *scores[1:]]))

    h, predictions = 1e-4, loss.predict(scores)[0]
    gradient, hessian = (at(h) - at(-h)) / (2 * h), (at(h) - 2 * at(0) + at(-h)) / h**2
    residuals = loss.residuals(targets[0], predictions)
    assert residuals == pytest.approx([-gradient])
    step = loss.step([0], residuals, predictions)
    assert step == pytest.approx(-gradient / hessian * shortening, rel=1e-4)


@pytest.mark.parametrize("t", ["aabbaabb" + "bbba", "aabbccab" + "cbca"])
def test_each_validation_row_counts_with_the_weight_of_its_own_class(t):
    x, weight = table(a=[1, 2, 3, 4, 5, 6, 7, 8, 1, 3, 6, 8]), {"a": 1, "b": 5, "c": 2}
    model = GradientBoostingClassifier(
        n_estimators=3, validation_rows=4, class_weight={label: weight[label] for label in t}
    )
    fitted = model.fit(x, list(t))
    rows = list(zip(t, fitted.predict_proba(x, n_trees=3), strict=True))[-4:]
    total = sum(weight[label] * -log(chances["abc".index(label)]) for label, chances in rows)
    expected = total / sum(weight[label] for label, _ in rows)
    assert fitted.validation_losses[-1] == pytest.approx(expected)

from math import exp, log

import pytest

from mlbook import Perceptron, Pipeline, StandardScaler
from mlbook.algorithms.ch10_logistic import sigmoid, softmax
from mlbook.probabilities import PredictsLikeliest, predict_both, to_probabilities
from tests.helpers import table


class Counting(PredictsLikeliest):
    """Gives the second class a probability of 1/2 + a/4, and counts how often it is asked."""

    classes = ("no", "yes")
    calls = 0

    def fit(self, x, t):
        return self

    def predict_proba(self, x):
        self.calls += 1
        return [(0.5 - a / 4, 0.5 + a / 4) for a in x.column("a")]


def test_a_score_of_zero_is_an_even_chance():
    assert sigmoid(0) == 0.5


def test_a_score_is_the_log_of_the_odds():
    assert (sigmoid(log(3)), sigmoid(-log(3))) == pytest.approx((0.75, 0.25))


def test_huge_scores_do_not_overflow():
    assert (sigmoid(-1000), sigmoid(1000)) == (0, 1)
    assert softmax([1000, -1000]) == [1, 0]


def test_a_tiny_probability_is_kept_for_either_class():
    (low, _), (_, also_low) = to_probabilities([[50, -50]], n_classes=2)
    assert low == also_low == pytest.approx(exp(-50), rel=1e-9, abs=0)


def test_the_likeliest_class_is_predicted_and_a_tie_goes_to_the_earlier():
    assert Counting().predict(table(a=[-1, 0, 1])) == ["no", "no", "yes"]


def test_labels_and_probabilities_come_from_one_call():
    model = Counting()
    assert predict_both(model, table(a=[1])) == (["yes"], [(0.25, 0.75)])
    assert model.calls == 1


def test_a_pipelines_steps_run_first():
    fitted = Pipeline([StandardScaler()], Counting()).fit(table(a=[10, 30]), ["no", "yes"])
    assert predict_both(fitted, table(a=[10])) == (["no"], [(0.75, 0.25)])


def test_a_model_with_no_probabilities_gives_none():
    x = table(a=[-1, 1])
    assert predict_both(Perceptron().fit(x, [0, 1]), x) == ([0, 1], None)


def test_a_model_with_its_own_rule_for_labels_keeps_it():
    class Cautious:
        def predict_proba(self, x):
            return [(0.4, 0.6)]

        def predict(self, x):
            return ["no"]

    assert predict_both(Cautious(), table(a=[1])) == (["no"], [(0.4, 0.6)])

"""Evaluate by accuracy and by survivors found, with and without weights (8.12, 8.13)."""

from chapters.ch08_pipeline.lesson import survivors_found
from mlbook import DecisionTreeClassifier, accuracy
from tests.helpers import table


def test_a_survivor_who_is_predicted_to_survive_is_found():
    assert survivors_found([1, 1], predicted=[1, 1]) == 2


def test_a_missed_survivor_a_false_hope_and_a_rightly_predicted_death_are_not():
    assert survivors_found([1, 0, 0], predicted=[0, 1, 0]) == 0


def test_predicting_that_all_die_can_be_accurate_and_find_no_survivor():
    actual, predicted = [0, 0, 0, 1], [0, 0, 0, 0]
    assert (accuracy(actual, predicted), survivors_found(actual, predicted)) == (0.75, 0)


def test_balanced_weights_can_find_more_survivors_at_a_lower_accuracy():
    x, t = table(Pclass=[1, 1, 1, 3, 3]), [1, 0, 0, 0, 0]

    def evaluate(class_weight):
        predicted = DecisionTreeClassifier(class_weight=class_weight).fit(x, t).predict(x)
        return accuracy(t, predicted), survivors_found(t, predicted)

    assert (evaluate(None), evaluate("balanced")) == ((0.8, 0), (0.6, 1))

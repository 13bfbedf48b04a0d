"""Answer with a fitted pipeline's predictions, in a form that JSON can hold (15.6)."""

import pytest

from mlbook import DecisionTreeClassifier, LinearRegression, Pipeline
from mlbook.apps.server.service import answers_for
from tests.helpers import table


def test_a_regressor_answers_with_its_prediction_alone():
    fitted = Pipeline([], LinearRegression()).fit(table(a=[0, 1]), [1, 11])
    assert answers_for(fitted, table(a=[2])) == [{"prediction": pytest.approx(21)}]


def test_each_row_gets_an_answer_in_order():
    fitted = Pipeline([], LinearRegression()).fit(table(a=[0, 1]), [1, 11])
    answers = answers_for(fitted, table(a=[3, 0]))
    assert answers == [{"prediction": pytest.approx(31)}, {"prediction": pytest.approx(1)}]


def test_a_classifier_also_gives_the_probability_of_each_class_under_a_text_key():
    fitted = Pipeline([], DecisionTreeClassifier()).fit(table(a=[5, 5, 5, 5]), [0, 1, 1, 1])
    answers = answers_for(fitted, table(a=[5]))
    assert answers == [{"prediction": 1, "probabilities": pytest.approx({"0": 0.25, "1": 0.75})}]

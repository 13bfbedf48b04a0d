"""Join the steps and the model in a pipeline (8.4, 8.5, 8.10)."""

import pytest

from mlbook import (
    DecisionTreeClassifier,
    Dummy,
    GroupMedian,
    MeanImputer,
    MostFrequent,
    NotFittedError,
    Pipeline,
    SettingError,
)
from tests.helpers import table


def fit(steps, x):
    return Pipeline(steps, DecisionTreeClassifier()).fit(x, [0] * len(x))


def test_with_no_steps_the_table_stays_as_it_is():
    assert fit([], table(Age=[20])).transform(table(Age=[30])) == table(Age=[30])


def test_a_step_is_fitted_on_the_training_rows_and_applied_to_new_ones():
    fitted = fit([MeanImputer()], table(Age=[20, None, 40]))
    assert fitted.transform(table(Age=[None, 99])) == table(Age=[30, 99])


def test_each_step_is_fitted_on_the_previous_steps_output():
    fitted = fit([Dummy(), MeanImputer()], table(Sex=["female", "male"]))
    assert fitted.steps[1].values == {"Sex_male": 0.5}


def test_new_rows_go_through_every_step_in_order():
    fitted = fit([MostFrequent(), Dummy()], table(Embarked=["C", "S", "S"]))
    assert fitted.transform(table(Embarked=[None, "C"])) == table(Embarked_S=[1, 0])


def test_a_step_makes_a_new_table_and_leaves_the_old_one_unchanged():
    x = table(Pclass=[1, 1], Age=[40, None])
    filled = GroupMedian("Age", by=["Pclass"]).fit(x).transform(x)
    assert (filled["Age"], x["Age"]) == ([40, 40], [40, None])


def test_fitting_and_predicting_leave_the_table_unchanged():
    x = table(Embarked=["C", None, "S"])
    fit([MostFrequent(), Dummy()], x).predict(x)
    assert x == table(Embarked=["C", None, "S"])


def test_an_unfitted_step_cannot_transform():
    with pytest.raises(NotFittedError, match=r"fitted = model\.fit"):
        Dummy().transform(table(Sex=["male"]))


def test_a_step_of_your_own_works_in_a_pipeline():
    class Doubler:
        def fit(self, x, t=None):
            return self

        def transform(self, x):
            return x.with_columns({"a": [2 * value for value in x["a"]]})

    fitted = Pipeline([Doubler()], DecisionTreeClassifier()).fit(table(a=[1, 2]), [0, 1])
    assert fitted.model.tree.nodes[0].split.threshold == 3
    assert fitted.predict(table(a=[1.4, 1.6])) == [0, 1]


def test_fitting_again_leaves_the_first_result_alone():
    pipeline, x = Pipeline([MeanImputer()], DecisionTreeClassifier()), table(a=[1, 2])
    first = pipeline.fit(x, [0, 1])
    pipeline.fit(x, [1, 0])
    assert first.predict(x) == [0, 1]


def test_that_holds_even_for_a_model_whose_fit_returns_itself():
    class FirstLabel:
        def fit(self, x, t):
            self.label = t[0]
            return self

        def predict(self, x):
            return [self.label] * len(x)

    pipeline, x = Pipeline([], FirstLabel()), table(a=[1, 2])
    first = pipeline.fit(x, [0, 0])
    pipeline.fit(x, [1, 1])
    assert first.predict(x) == [0, 0]


def test_a_fit_that_returns_nothing_is_told_what_to_return():
    class Forgetful:
        def fit(self, x, t):
            pass

    with pytest.raises(SettingError, match="Forgetful.fit must return an object that has predict"):
        Pipeline([], Forgetful()).fit(table(a=[1]), [0])

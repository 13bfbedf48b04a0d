"""Join the steps and the model in a pipeline (8.4, 8.5, 8.10)."""

import pytest

from mlbook import (
    DecisionTreeClassifier,
    Dummy,
    MeanImputer,
    MostFrequent,
    NotFittedError,
    Pipeline,
)
from mlbook.pipeline import fit_steps, transform_through
from tests.helpers import table


def test_with_no_steps_the_table_stays_as_it_is():
    assert fit_steps([], table(Age=[20]), [1]) == ([], table(Age=[20]))


def test_one_step_is_fitted_and_applied():
    fitted, made = fit_steps([MeanImputer()], table(Age=[20, None, 40]), [1, 0, 1])
    assert fitted[0].values == {"Age": 30}
    assert made == table(Age=[20, 30, 40])


def test_each_step_is_fitted_on_the_previous_steps_output():
    fitted, _ = fit_steps([Dummy(), MeanImputer()], table(Sex=["female", "male"]), [1, 0])
    assert fitted[1].values == {"Sex_male": 0.5}


def test_new_rows_go_through_a_fitted_step():
    imputer = MeanImputer().fit(table(Age=[20, 40]))
    assert transform_through([imputer], table(Age=[None])) == table(Age=[30])


def test_new_rows_go_through_every_step_in_order():
    train = table(Embarked=["C", "S", "S"])
    steps = [MostFrequent().fit(train), Dummy().fit(train)]
    assert transform_through(steps, table(Embarked=[None, "C"])) == table(Embarked_S=[1, 0])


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

import pytest

from mlbook import (
    BlankError,
    DataError,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    Dummy,
    MostFrequent,
    Pipeline,
    SettingError,
)
from tests.helpers import table

TREE = DecisionTreeClassifier()


class Doubler:
    """A learner's own step: it inherits nothing."""

    def fit(self, x, t=None):
        return self

    def transform(self, x):
        return x.with_columns({"a": [2 * value for value in x.column("a")]})


class NegatesTrainingRows(Doubler):
    def fit_transform(self, x, t):
        return self, x.with_columns({"a": [-value for value in x.column("a")]})


def test_fit_transform_is_preferred_for_the_training_rows():
    fitted = Pipeline([NegatesTrainingRows()], TREE).fit(table(a=[1, 2]), [0, 1])
    assert fitted.model.tree.nodes[0].split.threshold == -1.5
    assert fitted.transform(table(a=[1])) == table(a=[2])


def test_a_blank_that_reaches_the_model_names_its_column_and_the_fix():
    fitted = Pipeline([], TREE).fit(table(Fare=[1, 2]), [0, 1])
    with pytest.raises(BlankError, match=r"'Fare' is blank in row 2.*MeanImputer\('Fare'\)"):
        fitted.predict(table(Fare=[1, None]))


def test_unseen_categories_can_be_counted():
    fitted = Pipeline([MostFrequent(), Dummy()], TREE).fit(table(a=["x", "y"]), [0, 1])
    assert fitted.count_unseen(table(a=["x", "z", None, "w"])) == {"a": 2}


def test_a_regressor_has_no_probabilities():
    fitted = Pipeline([], DecisionTreeRegressor()).fit(table(a=[1, 2]), [0, 1])
    with pytest.raises(DataError, match="no probabilities"):
        fitted.predict_proba(table(a=[1]))


@pytest.mark.parametrize("steps", [Dummy(), [Dummy], ["dummy"]])
def test_steps_must_be_a_list_of_steps(steps):
    with pytest.raises(SettingError, match=r"Dummy\(\)"):
        Pipeline(steps, TREE)


def test_a_step_whose_fit_returns_nothing_is_named():
    class Forgetful:
        def fit(self, x, t=None):
            pass

    with pytest.raises(SettingError, match=r"Forgetful\.fit must return"):
        Pipeline([Forgetful()], TREE).fit(table(a=[1]), [0])

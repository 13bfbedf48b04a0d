"""Save the fitted pipeline, and load it again (8.11)."""

import pickle

import pytest

from mlbook import DecisionTreeClassifier, Dummy, ModelFileError, Pipeline, load_model, save_model
from tests.helpers import table


def test_the_loaded_pipeline_equals_the_saved_one(tmp_path):
    fitted = Pipeline([Dummy()], DecisionTreeClassifier()).fit(table(Sex=["f", "m"]), [1, 0])
    save_model(fitted, tmp_path / "survived.pkl")
    loaded = load_model(tmp_path / "survived.pkl")
    assert loaded == fitted
    assert loaded.predict(table(Sex=["m", "f"])) == [0, 1]


def test_a_file_that_holds_anything_else_is_refused(write):
    with pytest.raises(ModelFileError, match="not an mlbook model"):
        load_model(write(pickle.dumps([1, 2])))

"""`predict`, `explain`, `evaluate` and `serve` read new rows alike, and as training did."""

import json

import pytest

import mlbook as ml
from mlbook.apps.server.service import Service
from tests.helpers import ROOT, table


@pytest.fixture
def ask_all(mlbook, write):
    """What each command says that m.pkl predicts for one cell of column x."""

    def ask(cell, value):
        path = write(f"x,other\n{cell},z\n", "new.csv")
        explained = mlbook("explain", "m.pkl", path, "--row", 1).words.split("Prediction: ")[1]
        served = Service(["m.pkl"]).models["m"].answer({"x": value})["prediction"]
        predicted = mlbook("predict", "m.pkl", path).rows[0]["prediction"]
        return [float(predicted), float(explained.split()[0]), served]

    return ask


@pytest.fixture
def train(mlbook, write):
    def train(text, *options):
        arguments = ["--target", "y", "--task", "regression", "--model", "linear", *options]
        assert mlbook("train", write(text), *arguments, "--save", "m.pkl").words
        return ml.load_model("m.pkl")

    return train


@pytest.mark.parametrize(("cell", "value"), [("-999", -999), ("-999.0", -999.0), ("lost", "lost")])
def test_the_blanks_that_training_named_are_blanks(train, ask_all, cell, value):
    text = "x,y\n" + "1,2.5\n2,4.5\n-999,3.5\n" * 5
    fitted = train(text, "--missing", "-999", "--missing", "x=lost")
    (for_a_blank,) = fitted.predict(table(x=[None]))
    assert 3 < for_a_blank < 4
    assert ask_all(cell, value) == pytest.approx([for_a_blank] * 3, abs=1e-4)


def test_the_model_file_says_how_its_columns_were_read(train, mlbook, write):
    fitted = train("x,z,y\n" + "1%,0,2\n2%,1,4\n" * 5, "--missing", "-9", "--drop", "z")
    assert (fitted.target, fitted.missing) == ("y", {"x": ("-9",), "y": ("-9",)})
    assert (
        "It predicts y. It takes '-9' for a blank in 'x', 'y'." in mlbook("explain", "m.pkl").words
    )
    reading = {"kinds": fitted.kinds, "missing": fitted.missing, "units": fitted.units}
    assert ml.Table.load(write("x\n-9\n3%\n"), **reading) == table(x=[None, 3])


def test_a_file_of_the_first_format_names_no_target_blanks_or_units():
    fitted = ml.load_model(ROOT / "tests/saved_models/Pipeline.pkl")
    assert (fitted.target, fitted.missing, fitted.units) == (None, {}, {})


def test_a_number_may_have_its_training_unit_or_none_but_no_other(train, ask_all, mlbook, write):
    train("x,y\n" + "1 kg,2\n2 kg,4\n" * 5)
    assert ask_all("3 kg", 3) == ask_all("3", 3) == pytest.approx([6] * 3)
    assert "should be a number in 'kg'" in mlbook("predict", "m.pkl", write("x\n3 lb\n")).error


def test_a_number_that_had_no_unit_may_gain_only_a_currency(train, mlbook, write):
    train("x,y\n" + "1,2\n2,4\n" * 5)
    assert "read without its '$'" in mlbook("predict", "m.pkl", write("x\n$3\n")).err
    assert "with no unit" in mlbook("predict", "m.pkl", write("x\n3%\n")).error


@pytest.mark.parametrize("spelling", ["female ", "FEMALE", "\uff46emale"])
def test_spacing_case_and_width_do_not_make_a_new_category(train, ask_all, spelling):
    train("x,y\n" + "female,1\nmale,5\n" * 5, "--model", "tree")
    assert ask_all(spelling, spelling) == [1] * 3


@pytest.mark.parametrize("steps", [[], [ml.Dummy("x")]])
def test_a_pipeline_fitted_on_true_and_false_takes_them(ask_all, steps):
    pipeline = ml.Pipeline(steps, ml.DecisionTreeRegressor())
    ml.save_model(pipeline.fit(table(x=[True, False]), [7, 2]), "m.pkl")
    assert ask_all("TRUE", True) == ask_all("1", 1) == [7] * 3
    assert ask_all("False", False) == [2] * 3


def test_so_does_one_trained_on_a_file_of_them(train, ask_all):
    train("x,y\n" + "TRUE,7\nFALSE,2\n" * 5, "--model", "tree")
    assert ask_all("true", True) == [7] * 3


def test_evaluate_reads_features_and_labels_as_training_did(train, mlbook, write):
    train("x,y\n" + "1,2\n2,4\n" * 5, "--missing", "y=-1")
    result = json.loads(mlbook("evaluate", "m.pkl", write("x,y\n3,7\n4,8\n5,-1\n"), "--json").out)
    assert (result["rows"], result["unlabelled"]) == (2, 1)
    assert result["test"] == pytest.approx({"r2": -1, "mae": 0.5, "rmse": 0.5**0.5})

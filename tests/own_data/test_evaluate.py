import json

import pytest

import mlbook as ml
from mlbook.apps.own_data import new_file
from tests.helpers import table


@pytest.fixture
def evaluate(mlbook, write):
    """Score a model that says "no" for x = 1 and "yes" for x = 2."""
    training = write("x,y\n" + "1,no\n2,yes\n" * 5, "train.csv")
    assert mlbook("train", training, "--target", "y", "--model", "tree", "--save", "m.pkl").words
    return lambda text, *options: mlbook("evaluate", "m.pkl", write(text), *options)


def test_it_scores_the_rows_that_have_a_label(evaluate, monkeypatch):
    monkeypatch.setattr(new_file, "BLOCK_ROWS", 2)
    words = evaluate("x,y\n1,no\n1,NO\n2,yes\n1,yes\n2,\n").words
    assert "Left out: 1 row with no y. Predicting y, scored on 4 rows" in words
    assert "baseline accuracy 0.750 0.500 f1 0.667 0.000 auc 0.750 0.500" in words


def test_a_label_that_training_never_saw_is_named_and_is_wrong(evaluate):
    text = "x,y\n1,no\n2,yes\n2,maybe\n2,yes\n"
    assert "never saw these labels, so their rows are wrong: 'maybe'" in evaluate(text).words
    assert json.loads(evaluate(text, "--json").out)["test"]["accuracy"] == 0.75


def test_a_label_that_may_mean_unknown_is_asked_about(evaluate):
    text = "x,y\n1,no\n2,yes\n2,NA\n"
    assert "--missing y=NA" in evaluate(text).error
    assert "accuracy 1.000" in evaluate(text, "--missing", "y=NA").words
    assert "accuracy 0.667" in evaluate(text, "--text", "y").words


def test_the_labels_may_be_under_another_name(evaluate):
    assert "no column 'y'" in evaluate("x,truth\n1,no\n").error
    assert "accuracy 1.000" in evaluate("x,truth\n1,no\n", "--target", "truth").words
    assert "one of the model's features" in evaluate("x,truth\n1,no\n", "--target", "x").error


def test_there_must_be_labels(evaluate):
    assert "nothing to score" in evaluate("x,y\n1,\n").error


def test_a_pipeline_saved_from_python_needs_its_target_named(mlbook, write):
    pipeline = ml.Pipeline([], ml.DecisionTreeClassifier())
    ml.save_model(pipeline.fit(table(x=[1, 2]), [False, True]), "m.pkl")
    path = write("x,y\n1,False\n2,True\n")
    assert "--target" in mlbook("evaluate", "m.pkl", path).error
    assert "accuracy 1.000" in mlbook("evaluate", "m.pkl", path, "--target", "y").words

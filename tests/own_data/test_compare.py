import random

import pytest

from mlbook import DataError, LogisticRegression
from mlbook.apps import cores
from mlbook.apps.own_data.plans import models_for
from tests.helpers import DATA

IRIS = ["compare", DATA / "iris.csv", "--target", "species"]


@pytest.fixture(autouse=True)
def one_core(monkeypatch):
    monkeypatch.setattr(cores, "count_cores", lambda: 1)


def ranked(result):
    """The names in the last table."""
    return [
        line.split()[0] for line in result.out.split("first:\n\n")[1].split("\n\n")[0].split("\n")
    ][1:]


def test_compare_ranks_every_model_that_suits_on_a_sample(mlbook):
    words = mlbook("compare", DATA / "cars.csv", "--target", "mpg", "--rows", "60").words
    cells = words.split("model r2 mae rmse ")[1].split()[:24]
    assert "a sample of 60 rows" in words
    assert set(cells[::4]) == {"tree", "forest", "boosting", "knn", "ridge", "baseline"}
    assert cells[1::4] == sorted(cells[1::4], key=float, reverse=True)


def test_compare_can_use_every_row(mlbook, write):
    path = write("a,y\n" + "1,p\n2,q\n" * 10)
    words = mlbook("compare", path, "--target", "y", "--rows", "all").words
    assert "sample" not in words
    assert "tree 1.000 1.000 1.000" in words
    assert "--rows" in mlbook("compare", path, "--target", "y", "--rows", "some").error


def test_compare_finds_nothing_in_noise(mlbook, write):
    rng = random.Random(0)
    path = write("a,y\n" + "".join(f"{rng.random()},{rng.choice('pq')}\n" for _ in range(40)))
    assert (
        float(mlbook("compare", path, "--target", "y").words.split(" f1 auc ")[1].split()[1]) < 0.75
    )


def test_several_cores_print_just_what_one_does(mlbook, monkeypatch):
    arguments = [*IRIS, "--models", "forest", "knn", "bayes"]
    alone = mlbook(*arguments)
    monkeypatch.setattr(cores, "count_cores", lambda: 2)
    assert mlbook(*arguments) == alone
    assert len(ranked(alone)) == 4


def test_each_score_is_printed_once(mlbook):
    words = mlbook(*IRIS, "--models", "tree,knn").words
    assert (words.count("knn"), words.count("tree")) == (1, 1)


def test_only_the_named_models_run(mlbook):
    assert sorted(ranked(mlbook(*IRIS, "--models", "knn", "tree"))) == ["baseline", "knn", "tree"]
    assert "ridge does not do classification" in mlbook(*IRIS, "--models", "ridge").error
    assert "no model 'oracle'" in mlbook(*IRIS, "--models", "tree,oracle").error


@pytest.mark.slow
def test_all_means_the_slow_models_too(mlbook):
    result = mlbook(*IRIS, "--models", "all")
    assert set(ranked(result)) == {*models_for("classification"), "baseline"}


def test_a_model_is_skipped_past_its_size_unless_it_is_named(mlbook, write):
    arguments = ["compare", write("a,y\n" + "1,p\n2,q\n" * 251), "--target", "y"]
    result = mlbook(*arguments)
    assert "named with --models: perceptron, svm (over 500 rows), network" in result.words
    assert "svm" not in ranked(result)
    assert "svm" in ranked(mlbook(*arguments, "--models", "svm"))


def test_one_models_refusal_leaves_the_others_ranked(mlbook, monkeypatch):
    def refuse(*_):
        raise DataError("too wide")

    monkeypatch.setattr(LogisticRegression, "fit", refuse)
    result = mlbook(*IRIS, "--models", "logistic", "tree")
    assert "logistic failed: too wide" in result.words
    assert ranked(result) == ["tree", "baseline"]
    assert "no model could be fitted" in mlbook(*IRIS, "--models", "logistic").error

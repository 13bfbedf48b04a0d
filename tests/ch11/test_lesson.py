import pytest

from chapters.ch11_evaluation import lesson
from mlbook import DecisionTreeClassifier, Table, k_fold
from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_books_figures_are_printed(mlbook):
    result = mlbook("run", "11")
    assert result.table("fold", "F1")[-1] == ["mean", 0.7677, 0.8239, 0.5640, 0.6384]
    name, accuracy, *_ = result.table("mean over folds", "F1")[1]
    assert name == "ages filled inside each fold"
    assert 0 < accuracy < 1


def test_the_tree_is_described_as_it_is_set(mlbook, monkeypatch):
    assert "A tree of depth 2 predicts" in mlbook("run", "11").words
    monkeypatch.setattr(lesson, "TREE", DecisionTreeClassifier(max_depth=None))
    words = mlbook("run", "11").words
    assert "A tree with no limit on its depth predicts" in words
    assert "depth 2" not in words


@pytest.mark.parametrize("data", [[], ["--data", DATA / "titanic.csv"]])
def test_a_deeper_tree_is_not_promised_the_books_numbers(mlbook, monkeypatch, data):
    assert "should equal the book's" in mlbook("run", "11", *data).words
    monkeypatch.setattr(lesson, "TREE", DecisionTreeClassifier(max_depth=None))
    words = mlbook("run", "11", *data).words
    assert "has been edited, so the numbers will differ" in words
    assert "should equal" not in words


def test_the_folds_uneven_shares_lead_to_the_stratified_split(mlbook):
    survived = Table.load(DATA / "titanic.csv").column("Survived")
    shares = [sum(survived[i] for i in fold.test) / len(fold.test) for fold in k_fold(891)]
    spread = f"from {min(shares):.2f} to {max(shares):.2f}"
    assert f"{spread}. A stratified split" in mlbook("run", "11").words


def test_the_confusion_matrix_is_in_words_and_given_once(mlbook):
    result = mlbook("run", "11")
    matrix = result.table("predicted died", "predicted survived")
    assert matrix == [["died", "TN 88", "FP 22"], ["survived", "FN 17", "TP 52"]]
    assert result.words.count("TP 52") == 1


def test_the_python_edition_examines_a_split_in_place_of_the_first_fold(mlbook):
    result = mlbook("run", "11", "--edition", "python")
    matrix = result.table("predicted died", "predicted survived")
    assert matrix == [["died", "TN 152", "FP 5"], ["survived", "FN 51", "TP 60"]]
    assert "first fold" not in result.words


def test_the_roc_curve_has_the_books_points_and_a_converged_models_area(mlbook):
    logistic, _ = mlbook("run", "11").table("points", "AUC")
    assert logistic[:3] == ["logistic regression", 117, 0.8615]


def test_it_says_that_the_leak_of_one_mean_changes_nothing_here(mlbook):
    assert "so the first two rows are equal" in mlbook("run", "11").words


@pytest.mark.parametrize("relation", ["copies", "subjects", "time order"])
def test_a_shuffle_flatters_related_rows(mlbook, relation):
    table = mlbook("run", "11").words.split("honest folds")[1]
    shuffled, honest = map(float, table.split(relation)[1].split()[:2])
    assert 1.5 * shuffled < honest

import pytest

pytestmark = pytest.mark.lesson


def test_the_books_figures_are_printed(mlbook):
    words = mlbook("run", "11").words
    assert "mean 0.7677 0.8239 0.5640 0.6384" in words
    assert "TP 52, FP 22, FN 17, TN 88" in words
    assert "ages filled inside each fold 0." in words


def test_the_confusion_matrix_is_in_words(mlbook):
    words = mlbook("run", "11").words
    assert "predicted died predicted survived died TN 88 FP 22 survived FN 17 TP 52" in words


def test_the_roc_curve_has_the_books_points_and_a_converged_models_area(mlbook):
    assert "logistic regression 117 0.8615" in mlbook("run", "11").words


def test_it_says_that_the_leak_of_one_mean_changes_nothing_here(mlbook):
    assert "so the first two rows are equal" in mlbook("run", "11").words


@pytest.mark.parametrize("relation", ["copies", "subjects", "time order"])
def test_a_shuffle_flatters_related_rows(mlbook, relation):
    table = mlbook("run", "11").words.split("honest folds")[1]
    shuffled, honest = map(float, table.split(relation)[1].split()[:2])
    assert 1.5 * shuffled < honest

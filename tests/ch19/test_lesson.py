import pytest

pytestmark = pytest.mark.lesson


def test_the_hand_calculation_and_the_reference_accuracy_are_printed(mlbook):
    words = mlbook("run", "19").words
    # (1/3 * 3/8 * 1/8) / (that + 2/3 * 1/11 * 2/11), by hand and then by the model
    assert "spam 0.3333 0.3750 0.1250 0.0156 0.5864 0.5864" in words
    assert "all words 1000 0.7444" in words  # scikit-learn's accuracy on the same rows
    assert "Pride and Prejudice darcy, bennet" in words
    assert "Equal to the original: True" in words


def test_texts_with_blanks_and_no_names_will_do(mlbook, write):
    path = write("paragraph,novel\n" + "tea and jam,A\nwin the cash,B\n,A\n" * 10)
    words = mlbook("run", "19", "--data", path).words
    assert "no names 6 1.0000" in words
    assert "names only" not in words

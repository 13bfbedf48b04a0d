import pytest

pytestmark = pytest.mark.lesson


def test_the_reference_accuracy_and_the_explained_paragraph_are_printed(mlbook):
    result = mlbook("run", "19")
    words = result.words
    # scikit-learn's accuracy on the same rows
    assert ["all words", 1000, 0.7444] in result.table("words", "columns")
    assert "Pride and Prejudice darcy, bennet" in words
    assert "Mr. Darcy, only for a few minutes" in words
    assert "Equal to the original: True" in words


def test_texts_with_blanks_and_no_names_will_do(mlbook, write):
    path = write("paragraph,novel\n" + "tea and jam,A\nwin the cash,B\n,A\n" * 10)
    result = mlbook("run", "19", "--data", path)
    assert ["no names", 6, 1] in result.table("words", "columns")
    assert "names only" not in result.words


def test_a_name_that_is_sometimes_an_ordinary_word_is_still_a_name(mlbook, write):
    path = write("paragraph,novel\n" + "Frank is frank with Frank,A\nTea is tea with tea,B\n" * 10)
    result = mlbook("run", "19", "--data", path)
    columns = {words: count for words, count, _ in result.table("words", "columns")}
    assert columns["names only"] == 1
    assert "frank" not in result.words.split("that are left")[1]

"""Choose the commonest words as the vocabulary, and count them."""

from mlbook.algorithms.ch19_words import commonest_words


def test_the_vocabulary_has_each_word_once_in_sorted_order():
    assert list(commonest_words([["tea", "jam"], ["tea"]], max_words=10)) == ["jam", "tea"]


def test_only_the_commonest_words_are_kept():
    assert list(commonest_words([["tea", "jam"], ["tea"]], max_words=1)) == ["tea"]


def test_every_use_of_a_word_counts_even_within_one_document():
    assert list(commonest_words([["tea", "tea", "tea"], ["jam"], ["jam"]], max_words=1)) == ["tea"]


def test_a_tie_goes_to_the_word_that_sorts_first():
    assert list(commonest_words([["tea", "jam"]], max_words=1)) == ["jam"]


def test_the_documents_do_not_change():
    documents = [["tea", "jam"], ["cake"]]
    commonest_words(documents, max_words=2)
    assert documents == [["tea", "jam"], ["cake"]]

"""Choose the commonest words as the vocabulary, and count them."""

from mlbook import Table, WordCounts
from mlbook.steps.word_counts import commonest_words


def test_the_vocabulary_has_each_word_once_in_sorted_order():
    assert commonest_words([["tea", "jam"], ["tea"]], max_words=10) == ["jam", "tea"]


def test_only_the_commonest_words_are_kept():
    assert commonest_words([["tea", "jam"], ["tea"]], max_words=1) == ["tea"]


def test_every_use_of_a_word_counts_even_within_one_document():
    assert commonest_words([["tea", "tea", "tea"], ["jam"], ["jam"]], max_words=1) == ["tea"]


def test_a_tie_goes_to_the_word_that_sorts_first():
    assert commonest_words([["tea", "jam"]], max_words=1) == ["jam"]


def test_new_text_is_counted_by_the_training_vocabulary():
    fitted = WordCounts("note").fit(Table.from_columns({"note": ["tea and jam"]}))
    counts = fitted.transform(Table.from_columns({"note": ["Tea, tea and cake"]}))
    assert counts.rows[0].as_dict() == {"note:and": 1, "note:jam": 0, "note:tea": 2}

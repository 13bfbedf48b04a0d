"""Split a text into its words."""

from mlbook.algorithms.ch19_words import words_of


def test_one_word_is_a_list_of_one():
    assert list(words_of("tea")) == ["tea"]


def test_words_keep_their_order_and_their_repeats():
    assert list(words_of("tea and more tea")) == ["tea", "and", "more", "tea"]


def test_capitals_make_no_difference():
    assert list(words_of("Tea TEA")) == ["tea", "tea"]


def test_punctuation_and_single_letters_are_no_words():
    assert list(words_of("Emma's tea, I think!")) == ["emma", "tea", "think"]


def test_an_empty_text_has_no_words():
    assert list(words_of("")) == []


def test_text_without_spaces_counts_as_pairs_after_the_words():
    assert list(words_of("東京都のPython")) == ["python", "東京", "京都", "都の"]


def test_a_run_parts_the_words_on_either_side_of_it():
    assert list(words_of("teaとjam")) == ["tea", "jam", "と"]

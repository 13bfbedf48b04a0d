"""Cut text that has no spaces into pairs of characters."""

from mlbook.algorithms.ch19_words import character_pairs


def test_two_characters_are_one_pair():
    assert list(character_pairs("東京")) == ["東京"]


def test_neighbouring_pairs_overlap():
    assert list(character_pairs("機械学習")) == ["機械", "械学", "学習"]


def test_a_lone_character_is_kept():
    assert list(character_pairs("猫")) == ["猫"]

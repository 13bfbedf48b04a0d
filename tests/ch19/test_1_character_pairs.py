"""Cut text that has no spaces into pairs of characters."""

from mlbook.steps.word_counts import character_pairs


def test_two_characters_are_one_pair():
    assert character_pairs("東京") == ["東京"]


def test_neighbouring_pairs_overlap():
    assert character_pairs("機械学習") == ["機械", "械学", "学習"]


def test_a_lone_character_is_kept():
    assert character_pairs("猫") == ["猫"]

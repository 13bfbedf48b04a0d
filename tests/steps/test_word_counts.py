from itertools import pairwise
from unicodedata import normalize

import pytest

import mlbook as ml
from mlbook.algorithms.ch19_words import words_of
from tests.helpers import table


def counts(train, new):
    return ml.WordCounts("s").fit(table(s=train)).transform(table(s=new))


def test_blanks_empty_texts_and_unknown_words_count_as_nothing():
    assert counts(["tea", None], [None, "", "?!", "cake", "tea"]).column("s:tea") == [0, 0, 0, 0, 1]


def test_a_column_of_nothing_but_blanks_is_all_empty_documents():
    assert counts(["tea"], [None, None]).column("s:tea") == [0, 0]


@pytest.mark.parametrize("texts", [[None, None], ["", "?"], ["a", "b"]])
def test_a_column_with_no_word_cannot_be_fitted(texts):
    with pytest.raises(ml.DataError, match="'s' has no word"):
        ml.WordCounts("s").fit(table(s=texts))


def test_a_word_may_occur_more_often_than_a_byte_can_count():
    assert counts(["tea"], ["tea " * 70_000, "tea"]).column("s:tea") == [70_000, 1]


def test_half_and_full_width_letters_and_composed_accents_are_the_same():
    wide = "".join(chr(ord(c) + 0xFEE0) for c in "TEA")
    made = counts(["tea ガス café"], [f"{wide} ｶﾞｽ cafe\u0301"])
    assert made.rows[0].as_dict() == {"s:café": 1, "s:tea": 1, "s:ガス": 1}


def test_japanese_punctuation_ends_a_run():
    assert words_of("猫、データ・人々。") == ["猫", "デー", "ータ", "人々"]


def test_scripts_with_spaces_keep_whole_words():
    assert words_of("नमस्ते दुनिया। 안녕 Привет") == ["नमस्ते", "दुनिया", "안녕", "привет"]


def test_several_text_columns_sit_beside_other_columns_without_a_clash():
    x = table(a=["b_cc id", "id"], a_b=["cc", "cc"], a_id=[7, 8])
    fitted = ml.Pipeline([ml.WordCounts("a"), ml.WordCounts("a_b")], ml.MultinomialNB()).fit(
        x, [0, 1]
    )
    expected = {"a_id": [7, 8], "a:b_cc": [1, 0], "a:id": [1, 1], "a_b:cc": [1, 1]}
    assert fitted.transform(x) == ml.Table.from_columns(expected)


def test_a_name_that_is_taken_is_refused():
    with pytest.raises(ml.DataError, match="'s:tea' would name both"):
        ml.WordCounts("s").fit(ml.Table.from_columns({"s": ["tea"], "s:tea": [1]}))


def test_too_many_columns_are_refused():
    x = table(s=[" ".join(f"w{n}" for n in range(5001))])
    with pytest.raises(ml.DataError, match="lower max_words"):
        ml.WordCounts("s", max_words=10_000).fit(x)


def test_it_takes_one_column():
    with pytest.raises(ml.SettingError, match="a step for each column"):
        ml.WordCounts(["a", "b"])


def test_training_rows_are_counted_as_any_others():
    x = table(s=["tea and jam", None, "jam jam"])
    fitted, made = ml.WordCounts("s", max_words=2).fit_transform(x)
    assert made == fitted.transform(x)


def test_new_text_is_counted_by_the_training_vocabulary():
    fitted = ml.WordCounts("note").fit(ml.Table.from_columns({"note": ["tea and jam"]}))
    counts = fitted.transform(ml.Table.from_columns({"note": ["Tea, tea and cake"]}))
    assert counts.rows[0].as_dict() == {"note:and": 1, "note:jam": 0, "note:tea": 2}


@pytest.mark.parametrize("text", ["كَتَبَ الوَلَدُ", "שָׁלוֹם עוֹלָם", "ẹ̀kọ́ dára", "தமிழ் மொழி"])
def test_a_combining_mark_is_part_of_its_word(text):
    assert words_of(f"{text}!") == normalize("NFKC", text).split()


def test_a_mark_on_a_symbol_belongs_to_no_word():
    assert words_of("\u2764\ufe0f\u2764\ufe0flove don\u00b4t") == ["love", "don"]


def test_a_dotted_capital_i_is_the_small_one():
    assert words_of("İyi I\u0307yi iyi") == ["iyi"] * 3


@pytest.mark.parametrize("run", ["ខ្មែរ", "မြန်မာ", "น้ำดี"])
def test_other_scripts_without_spaces_count_as_pairs(run):
    assert words_of(f"{run}។") == list(map("".join, pairwise(normalize("NFKC", run))))

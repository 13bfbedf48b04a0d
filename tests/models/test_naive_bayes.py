from math import log

import pytest

import mlbook as ml
from tests.helpers import table

WORDS = table(win=[3, 0, 0], tea=[0, 2, 1], the=[1, 1, 0])
KINDS = ["spam", "ham", "ham"]


def test_an_empty_document_gets_the_priors():
    fitted = ml.MultinomialNB().fit(WORDS, KINDS)
    assert fitted.predict_proba(table(win=[0], tea=[0], the=[0]))[0] == pytest.approx(
        [2 / 3, 1 / 3]
    )


def test_a_class_of_empty_documents_finds_every_word_equally_likely():
    fitted = ml.MultinomialNB().fit(table(a=[0, 4], b=[0, 0]), ["empty", "full"])
    assert fitted.log_likelihoods[0] == pytest.approx({"a": log(1 / 2), "b": log(1 / 2)})


def test_a_very_long_document_does_not_underflow():
    fitted = ml.MultinomialNB().fit(WORDS, KINDS)
    assert fitted.predict_proba(table(win=[10**6], tea=[10**3], the=[10**5])) == [[0, 1]]


def test_the_tiniest_alpha_gives_probabilities():
    fitted = ml.MultinomialNB(alpha=5e-324).fit(WORDS, KINDS)
    assert fitted.predict_proba(table(win=[1], tea=[1], the=[0]))[0] == pytest.approx(
        [2 / 3, 1 / 3]
    )


@pytest.mark.parametrize(("count", "message"), [(-1, "use GaussianNB"), (1e308, "too large")])
def test_what_cannot_be_a_count_is_refused_in_fitting_and_in_predicting(count, message):
    bad = WORDS.with_columns({"tea": [0, count, count]})
    with pytest.raises(ml.DataError, match=f"'tea'.*{message}"):
        ml.MultinomialNB().fit(bad, KINDS)
    with pytest.raises(ml.DataError, match=message):
        ml.MultinomialNB().fit(WORDS, KINDS).predict(bad)


def test_no_smoothing_is_refused():
    with pytest.raises(ml.SettingError, match="alpha must be a number above 0"):
        ml.MultinomialNB(alpha=0)


def test_a_word_that_is_as_likely_in_another_class_tells_nothing():
    fitted = ml.MultinomialNB().fit(WORDS, KINDS)
    assert fitted.telling_words() == {"ham": ["tea"], "spam": ["win"]}
    assert "spam 0.333 win" in " ".join(fitted.describe().split())


def test_the_explanation_adds_up_to_the_log_odds_with_the_weightiest_word_first():
    fitted, new = ml.MultinomialNB().fit(WORDS, KINDS), table(win=[0, 2], tea=[0, 1], the=[0, 0])
    words = " ".join(fitted.explain(new, 1).split())
    assert "class is spam, and the next is ham" in words
    assert f"win 2 +{2 * log(4):.6g} tea 1 -{log(4):.6g}" in words
    ham, spam = fitted.predict_proba(new)[1]
    assert float(words.split()[-1]) == pytest.approx(log(spam / ham), abs=1e-5)


@pytest.mark.parametrize("model", [ml.MultinomialNB(), ml.GaussianNB()])
def test_one_class_is_certain_and_says_so(model):
    fitted = model.fit(WORDS, ["ham"] * 3)
    assert fitted.predict_proba(WORDS) == [[1], [1], [1]]
    assert "same class" in fitted.explain(WORDS, 0)
    assert "ham" in fitted.describe()


def test_a_constant_column_changes_no_gaussian_probability():
    x, t = table(a=[1, 2, 4, 6], same=[0.3, 0.3, 0.1 + 0.2, 0.1 + 0.2]), [0, 0, 1, 1]
    new = table(a=[3], same=[1e9])
    alone = ml.GaussianNB().fit(x.select("a"), t)
    assert ml.GaussianNB().fit(x, t).predict_proba(new) == alone.predict_proba(new)


def test_repeated_points_with_different_labels_get_the_priors():
    fitted = ml.GaussianNB().fit(table(a=[5, 5, 5, 5]), [0, 1, 1, 1])
    assert fitted.predict_proba(table(a=[5, 9])) == [pytest.approx([0.25, 0.75])] * 2


@pytest.mark.parametrize("unit", [1e-200, 1, 1e99])
def test_classes_of_one_row_each_go_by_the_nearest_at_any_scale(unit):
    fitted = ml.GaussianNB().fit(table(a=[0 * unit, 4 * unit]), ["low", "high"])
    assert fitted.predict(table(a=[1 * unit, 3 * unit])) == ["low", "high"]


def test_a_row_too_far_to_score_is_an_error_and_not_nan():
    fitted = ml.GaussianNB().fit(table(a=[0, 1e-100]), [0, 1])
    with pytest.raises(ml.DataError, match="too far from every class"):
        fitted.predict(table(a=[1e99]))


def test_the_gaussian_explanation_gives_each_columns_part_of_the_log_odds():
    fitted = ml.GaussianNB().fit(table(a=[-1, 1, 3, 5], b=[-1, 1, 1, 3]), ["p", "p", "q", "q"])
    words = " ".join(fitted.explain(table(a=[0], b=[2]), 0).split())
    assert words.endswith("a 0 +8 b 2 -2 (in all: log odds) 6")


def test_a_description_is_cut_to_a_dozen_columns():
    x = table(**{f"c{j}": [0, 1] for j in range(15)})
    assert ml.GaussianNB().fit(x, [0, 1]).describe().endswith("(and 3 other columns)")


def test_a_pipeline_tells_spam_from_ham():
    x = ml.Table.from_columns({"text": ["win win", "tea tea"]})
    fitted = ml.Pipeline([ml.WordCounts("text")], ml.MultinomialNB()).fit(x, ["spam", "ham"])
    new = ml.Table.from_columns({"text": ["Win a prize!"]})
    assert fitted.predict(new) == ["spam"]
    assert fitted.predict_proba(new)[0] == pytest.approx([1 / 4, 3 / 4])


def test_a_wide_class_wins_on_both_sides_of_a_narrow_one():
    x = ml.Table.from_columns({"a": [-1, 1, -10, 10]})
    fitted = ml.GaussianNB().fit(x, ["narrow", "narrow", "wide", "wide"])
    assert fitted.predict(ml.Table.from_columns({"a": [-5, 0, 5]})) == ["wide", "narrow", "wide"]


def test_a_column_of_small_numbers_is_not_drowned_by_one_of_large():
    x = table(income=[1e6, 9e6, 2e6, 3e6, 7e6, 8e6], rate=[0.02, 0.021, 0.04, 0.019, 0.041, 0.039])
    t = ["low", "low", "high", "low", "high", "high"]
    assert ml.GaussianNB().fit(x, t).predict(x) == t


@pytest.mark.parametrize("unit", [1e-9, 1e9])
def test_one_columns_unit_changes_no_gaussian_probability(unit):
    a, b, t = [1, 2, 4, 3, 6, 9], [5, 5, 5, 4, 5, 7], [0, 0, 0, 1, 1, 1]
    x, rescaled = table(a=a, b=b), table(a=[unit * value for value in a], b=b)
    expected = [pytest.approx(row) for row in ml.GaussianNB().fit(x, t).predict_proba(x)]
    assert ml.GaussianNB().fit(rescaled, t).predict_proba(rescaled) == expected

from mlbook import MajorityClassifier, MeanRegressor, OneRuleClassifier
from mlbook.models.one_rule import learn_rule
from mlbook.stats import most_frequent
from tests.helpers import table


def test_the_most_frequent_value():
    assert most_frequent([0, 1, 1]) == 1


def test_of_equally_frequent_values_the_first_seen_wins():
    assert most_frequent(["b", "a", "a", "b"]) == "b"


def test_the_baseline_ignores_the_features():
    fitted = MajorityClassifier().fit(table(a=[1, 2, 3, 4]), ["y", "n", "y", "y"])
    assert fitted.predict(table(a=[2])) == ["y"]
    assert fitted.predict_proba(table(a=[2])) == [(0.25, 0.75)]


def test_the_baseline_for_numbers_is_their_mean():
    assert MeanRegressor().fit(table(a=[1, 2, 3]), [1, 1, 7]).predict(table(a=[9])) == [3]


def test_a_rule_gives_each_value_its_most_frequent_label():
    assert learn_rule(["f", "m", "m", "m"], [1, 1, 0, 0]) == {"f": 1, "m": 0}


def test_the_column_that_is_right_most_often_is_kept():
    x = table(deck=["a", "a", "b", "b"], sex=["f", "m", "f", "m"])
    assert OneRuleClassifier().fit(x, [1, 0, 1, 0]).column == "sex"


def test_an_unseen_value_gets_the_majority():
    fitted = OneRuleClassifier().fit(table(sex=["f", "m", "m"]), [1, 0, 0])
    assert fitted.predict(table(sex=["f", "?"])) == [1, 0]

from mlbook import MajorityClassifier, OneRuleClassifier
from tests.helpers import table


def test_the_majority_ignores_the_features():
    fitted = MajorityClassifier().fit(table(a=[1, 2, 3, 4]), ["n", "y", "y", "y"])
    assert fitted.predict(table(a=[1])) == ["y"]
    assert fitted.predict_proba(table(a=[1])) == [(0.25, 0.75)]


def test_one_rule_gives_an_unseen_value_the_majority():
    fitted = OneRuleClassifier().fit(table(sex=["f", "m", "m"]), [1, 0, 0])
    assert fitted.predict(table(sex=["f", "?"])) == [1, 0]

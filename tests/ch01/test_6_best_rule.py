"""Keep the column whose rule is right most often."""

from mlbook import OneRuleClassifier
from mlbook.models.one_rule import best_column
from tests.helpers import table


def test_a_lone_column_is_the_best():
    assert best_column({"sex": ["f", "m"]}, [1, 0]) == "sex"


def test_the_column_that_is_right_most_often_is_kept():
    columns = {"deck": ["a", "a", "b", "b"], "class": [1, 3, 1, 3], "port": ["C", "S", "S", "S"]}
    assert best_column(columns, [1, 0, 1, 0]) == "class"


def test_of_equally_good_columns_the_first_is_kept():
    assert best_column({"b": [1, 2], "a": [1, 2], "c": [1, 2]}, [1, 0]) == "b"


def test_the_fitted_model_gives_an_unseen_value_the_majority():
    fitted = OneRuleClassifier().fit(table(sex=["f", "m", "m"]), [1, 0, 0])
    assert fitted.predict(table(sex=["f", "?"])) == [1, 0]

"""Turn categories into dummy columns (8.8)."""

from mlbook import Dummy
from mlbook.algorithms.ch08_preparing import categories_of, dummies
from tests.helpers import table


def test_each_category_is_listed_once():
    assert categories_of(["S", "S"], drop_first=False) == ["S"]


def test_categories_are_sorted():
    assert categories_of(["S", "C", "Q", "S"], drop_first=False) == ["C", "Q", "S"]


def test_the_first_category_is_dropped_unless_we_say_otherwise():
    assert categories_of(["S", "C", "Q", "S"]) == ["Q", "S"]


def test_a_dummy_is_one_on_the_rows_of_its_category():
    assert dummies(["male", "female"], ["male"]) == {"male": [1, 0]}


def test_each_category_gets_a_list_of_ones_and_zeros():
    assert dummies(["S", "C", "S"], ["Q", "S"]) == {"Q": [0, 0, 0], "S": [1, 0, 1]}


def test_dummies_are_named_for_their_column_and_go_at_the_end():
    x = table(Embarked=["S", "C", "Q"], Fare=[1, 2, 3])
    expected = table(Fare=[1, 2, 3], Embarked_Q=[0, 0, 1], Embarked_S=[1, 0, 0])
    assert Dummy("Embarked").fit(x).transform(x) == expected


def test_other_data_gets_the_training_columns_and_an_unseen_category_gets_zeros():
    fitted = Dummy().fit(table(Embarked=["S", "C", "Q"]))
    made = fitted.transform(table(Embarked=["S", "X"]))
    assert made == table(Embarked_Q=[0, 0], Embarked_S=[1, 0])

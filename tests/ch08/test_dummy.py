import pytest

from mlbook import BlankError, DataError, Dummy
from mlbook.steps.dummy import dummy_columns
from tests.helpers import table

TRAIN = table(Embarked=["S", "C", "Q"], Fare=[1, 2, 3])


def test_each_category_gets_a_list_of_ones_and_zeros():
    assert dummy_columns(["S", "C", "S"], ["Q", "S"]) == {"Q": [0, 0, 0], "S": [1, 0, 1]}


def test_categories_are_sorted_the_first_is_dropped_and_the_rest_go_at_the_end():
    expected = table(Fare=[1, 2, 3], Embarked_Q=[0, 0, 1], Embarked_S=[1, 0, 0])
    assert Dummy("Embarked").fit(TRAIN).transform(TRAIN) == expected


def test_the_first_category_can_be_kept():
    assert Dummy(drop_first=False).fit(TRAIN).transform(TRAIN).column("Embarked_C") == [0, 1, 0]


def test_other_data_gets_the_training_columns_and_an_unseen_category_gets_zeros():
    made = Dummy().fit(TRAIN).transform(table(Embarked=["S", "X"]))
    assert made == table(Embarked_Q=[0, 0], Embarked_S=[1, 0])


def test_numbers_can_be_categories_and_3_point_0_is_3():
    fitted = Dummy("Pclass").fit(table(Pclass=[1.0, 3.0]))
    assert fitted.transform(table(Pclass=[3])) == table(Pclass_3=[1])


def test_only_the_commonest_categories_can_be_kept():
    x = table(a=list("zzzyyx"))
    assert Dummy(drop_first=False, max_categories=2).fit(x).transform(x).names == ["a_y", "a_z"]


def test_a_blank_never_becomes_zeros():
    with pytest.raises(BlankError, match=r"MostFrequent\('Embarked'\)"):
        Dummy().fit(TRAIN).transform(table(Embarked=[None]))


def test_a_dummy_never_overwrites_a_column():
    with pytest.raises(DataError, match="'a_b' would name both a column .* for 'b' in 'a'"):
        Dummy("a").fit(table(a=["a", "b"], a_b=[1, 2]))


def test_two_dummies_never_share_a_name():
    with pytest.raises(DataError, match="'b_c' in 'a' and the dummy for 'c' in 'a_b'"):
        Dummy().fit(table(a=["a", "b_c"], a_b=["a", "c"]))


def test_thousands_of_dummies_are_refused():
    with pytest.raises(DataError, match="5,999 columns"):
        Dummy().fit(table(id=[f"id{n}" for n in range(6000)]))

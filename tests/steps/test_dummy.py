import pytest

from mlbook import BlankError, DataError, Dummy
from tests.helpers import table

TRAIN = table(Embarked=["S", "C", "Q"], Fare=[1, 2, 3])


def test_the_first_category_can_be_kept():
    assert Dummy(drop_first=False).fit(TRAIN).transform(TRAIN).column("Embarked_C") == [0, 1, 0]


def test_numbers_can_be_categories_and_3_point_0_is_3():
    fitted = Dummy("Pclass").fit(table(Pclass=[1.0, 3.0]))
    assert fitted.transform(table(Pclass=[3])) == table(Pclass_3=[1])


def test_only_the_commonest_categories_can_be_kept():
    x = table(a=list("zzzyyx"))
    assert Dummy(drop_first=False, max_categories=2).fit(x).transform(x).names == ["a_y", "a_z"]


def test_no_common_category_looks_like_the_rare_ones():
    x = table(tree=["ash"] * 5 + ["oak"] * 4 + ["elm", "fir"])
    made = Dummy(max_categories=2).fit(x).transform(table(tree=["ash", "oak", "elm"]))
    assert made == table(tree_ash=[1, 0, 0], tree_oak=[0, 1, 0])
    assert Dummy(max_categories=4).fit(x).categories == {"tree": ("elm", "fir", "oak")}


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

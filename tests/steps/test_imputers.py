import pytest

from mlbook import BlankCategory, DataError, Dummy, GroupMedian, MeanImputer, MostFrequent
from tests.helpers import table

TRAIN = table(Pclass=[1, 1, 1, 3, 3, 2], Age=[40, 60, None, 10, None, None])


def test_no_groups_means_the_overall_median():
    assert GroupMedian("Age").fit(TRAIN).transform(TRAIN).column("Age") == [40, 60, 40, 10, 40, 40]


def test_each_group_is_filled_with_its_own_median():
    filled = GroupMedian("Age", by=["Pclass"]).fit(TRAIN).transform(TRAIN)
    assert filled.column("Age")[:5] == [40, 60, 50, 10, 10]


def test_an_unseen_or_all_blank_group_gets_the_overall_median():
    fitted = GroupMedian("Age", by=["Pclass"]).fit(TRAIN)
    assert fitted.transform(table(Pclass=[9, 2], Age=[None, None])).column("Age") == [40, 40]


def test_3_and_3_point_0_are_one_group():
    fitted = GroupMedian("Age", by=["Pclass"]).fit(TRAIN)
    assert fitted.transform(table(Pclass=[3.0], Age=[None])).column("Age") == [10]


@pytest.mark.parametrize("step", [GroupMedian("Age"), MostFrequent("Age"), MeanImputer()])
def test_an_all_blank_column_is_an_error(step):
    with pytest.raises(DataError, match="'Age' is blank in every training row"):
        step.fit(table(Age=[None, None]))


def test_text_and_unchosen_columns_are_left_alone():
    x = table(a=[1, None], b=[2, None], c=["x", None])
    assert MeanImputer().fit(x).transform(x).count_missing() == {"a": 0, "b": 0, "c": 1}
    assert MeanImputer("a").fit(x).transform(x).count_missing() == {"a": 0, "b": 1, "c": 1}


def test_a_blank_category_gets_a_dummy_of_its_own():
    x = table(garage=["yes", None, "yes"], area=[1, None, 2])
    filled = BlankCategory().fit(x).transform(x)
    dummies = Dummy(drop_first=False).fit(filled).transform(filled)
    assert dummies.column("garage_(blank)") == [0, 1, 0]
    assert dummies.column("area") == [1, None, 2]


def test_a_blank_that_training_never_saw_gets_the_commonest_category():
    fitted = BlankCategory().fit(table(roof=["tin", "tile", "tile"]))
    assert fitted.transform(table(roof=[None, "tin"])).column("roof") == ["tile", "tin"]


def test_numbers_have_no_blank_category():
    with pytest.raises(DataError, match="'Age' holds numbers"):
        BlankCategory("Age").fit(TRAIN)


def test_later_rows_are_filled_with_the_training_mean():
    fitted = MeanImputer().fit(table(a=[1, None, 5]))
    assert fitted.transform(table(a=[None, 100])).column("a") == [3, 100]

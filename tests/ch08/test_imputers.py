import pytest

from mlbook import DataError, GroupMedian, MostFrequent, median
from mlbook.steps.imputers import group_medians
from tests.helpers import table

TRAIN = table(Pclass=[1, 1, 1, 3, 3, 2], Age=[40, 60, None, 10, None, None])


def test_the_median_of_an_odd_count_is_the_middle_value():
    assert median([90, 1, 2]) == 2


def test_the_median_of_an_even_count_lies_between_the_middle_two():
    assert median([90, 1, 2, 4]) == 3


def test_each_group_with_a_value_has_a_median():
    assert group_medians(TRAIN, "Age", ["Pclass"]) == {(1,): 50, (3,): 10}


def test_no_groups_means_the_overall_median():
    assert GroupMedian("Age").fit(TRAIN).transform(TRAIN).column("Age") == [40, 60, 40, 10, 40, 40]


def test_each_group_is_filled_with_its_own_median():
    filled = GroupMedian("Age", by=["Pclass"]).fit(TRAIN).transform(TRAIN)
    assert filled.column("Age")[:5] == [40, 60, 50, 10, 10]


def test_the_fitted_medians_serve_other_data():
    fitted = GroupMedian("Age", by="Pclass").fit(TRAIN)
    assert fitted.transform(table(Pclass=[3, 3], Age=[None, 99])).column("Age") == [10, 99]


def test_an_unseen_or_all_blank_group_gets_the_overall_median():
    fitted = GroupMedian("Age", by=["Pclass"]).fit(TRAIN)
    assert fitted.transform(table(Pclass=[9, 2], Age=[None, None])).column("Age") == [40, 40]


def test_3_and_3_point_0_are_one_group():
    fitted = GroupMedian("Age", by=["Pclass"]).fit(TRAIN)
    assert fitted.transform(table(Pclass=[3.0], Age=[None])).column("Age") == [10]


@pytest.mark.parametrize("step", [GroupMedian("Age"), MostFrequent("Age")])
def test_an_all_blank_column_is_an_error(step):
    with pytest.raises(DataError, match="'Age' is blank in every training row"):
        step.fit(table(Age=[None, None]))


def test_most_frequent_fills_with_the_commonest_value_and_not_with_blanks():
    x = table(Embarked=[None, None, None, "C", "S", "S"])
    assert MostFrequent("Embarked").fit(x).transform(x).column("Embarked") == list("SSSCSS")


def test_a_tie_goes_to_the_value_seen_first():
    assert MostFrequent().fit(table(Embarked=list("SCCS"))).values == {"Embarked": "S"}

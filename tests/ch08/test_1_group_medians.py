"""Fill Age with the median of each group (8.6)."""

from mlbook import GroupMedian
from mlbook.algorithms.ch08_preparing import fill_by_group, group_medians, median
from tests.helpers import table


def test_the_median_of_an_odd_count_is_the_middle_value():
    assert median([1, 2, 90]) == 2


def test_the_median_puts_the_values_in_order_first():
    assert median([90, 1, 5]) == 5


def test_the_median_of_an_even_count_lies_between_the_middle_two():
    assert median([90, 1, 2, 4]) == 3


def test_the_median_may_be_a_fraction():
    assert median([1, 2]) == 1.5


def test_a_repeated_value_counts_each_time():
    assert median([7, 1, 7, 2, 7]) == 7


def test_the_median_leaves_its_list_as_it_was():
    ages = [90, 1, 5]
    median(ages)
    assert ages == [90, 1, 5]


def test_one_group_has_one_median():
    assert group_medians([10, 20, 90], ["a", "a", "a"]) == {"a": 20}


def test_each_group_has_its_own_median():
    assert group_medians([10, 70, 30], ["a", "b", "a"]) == {"a": 20, "b": 70}


def test_blanks_do_not_count_and_an_all_blank_group_is_left_out():
    assert group_medians([0, None, None], ["a", "a", "b"]) == {"a": 0}


def test_a_blank_gets_its_groups_median():
    assert fill_by_group([None], ["a"], {"a": 20}, overall=50) == [20]


def test_a_known_value_stays():
    assert fill_by_group([0, None], ["a", "b"], {"a": 20, "b": 70}, 50) == [0, 70]


def test_an_unseen_group_gets_the_overall_median():
    assert fill_by_group([None], ["z"], {"a": 20}, overall=50) == [50]


def test_a_median_of_zero_is_a_median():
    assert fill_by_group([None], ["a"], {"a": 0}, overall=50) == [0]


def test_the_fitted_medians_serve_other_data():
    fitted = GroupMedian("Age", by=["Pclass"]).fit(table(Pclass=[1, 3], Age=[40, 10]))
    assert fitted.transform(table(Pclass=[3, 3], Age=[None, 99]))["Age"] == [10, 99]

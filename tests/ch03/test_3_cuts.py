"""List the ways to cut a column, with the class totals of each side (3.6)."""

from mlbook.algorithms.ch03_tree import cuts
from tests.helpers import examples


def test_a_threshold_lies_halfway_between_two_values():
    assert [cut[0] for cut in cuts(examples("xy", a=[-4, 1]), "a")] == [-1.5]


def test_the_thresholds_come_lowest_first_however_the_examples_are_ordered():
    assert [cut[0] for cut in cuts(examples("xyx", a=[4, 1, 2]), "a")] == [1.5, 3]


def test_equal_values_cannot_be_parted():
    assert [cut[0] for cut in cuts(examples("xyx", a=[1, 1, 3]), "a")] == [2]


def test_each_cut_comes_with_the_class_totals_of_its_two_sides():
    first, second = cuts(examples("yxxy", a=[4, 1, 2, 2]), "a")
    assert [(side.get("x", 0), side.get("y", 0)) for side in first[1:]] == [(1, 0), (1, 2)]
    assert [(side.get("x", 0), side.get("y", 0)) for side in second[1:]] == [(2, 1), (0, 1)]


def test_a_total_is_a_sum_of_weights():
    ((_, left, right),) = cuts(examples("xx", weights=[2, 5], a=[1, 2]), "a")
    assert (left, right) == ({"x": 2}, {"x": 5})


def test_each_side_keeps_at_least_min_leaf_examples():
    assert [cut[0] for cut in cuts(examples("xyxy", a=[1, 2, 3, 4]), "a", min_leaf=2)] == [2.5]


def test_the_examples_stay_in_their_order():
    given = examples("xy", a=[2, 1])
    list(cuts(given, "a"))
    assert given == examples("xy", a=[2, 1])

"""Let a machine for each pair of classes vote."""

from mlbook.algorithms.ch20_voting import count_votes


def test_a_positive_value_is_a_vote_for_the_second_class():
    assert list(count_votes([0.3], n_classes=2)) == [0, 1]


def test_any_other_value_is_a_vote_for_the_first():
    assert list(count_votes([-0.3], n_classes=2)) == [1, 0]
    assert list(count_votes([0.0], n_classes=2)) == [1, 0]


def test_three_classes_have_three_contests():
    zero_one, zero_two, one_two = 0.5, 2.0, -0.1
    assert list(count_votes([zero_one, zero_two, one_two], n_classes=3)) == [0, 2, 1]

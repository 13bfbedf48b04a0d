"""Let a machine for each pair of classes vote."""

from mlbook import SVC, Table
from mlbook.models.svm import count_votes


def test_a_positive_value_is_a_vote_for_the_second_class():
    assert count_votes([0.3], n_classes=2) == [0, 1]


def test_any_other_value_is_a_vote_for_the_first():
    assert count_votes([-0.3], n_classes=2) == [1, 0]
    assert count_votes([0.0], n_classes=2) == [1, 0]


def test_three_classes_have_three_contests():
    zero_one, zero_two, one_two = 0.5, 2.0, -0.1
    assert count_votes([zero_one, zero_two, one_two], n_classes=3) == [0, 2, 1]


def test_the_classifier_tells_three_classes_apart():
    x, t = Table.from_columns({"a": [0, 5, 10]}), ["low", "middle", "high"]
    assert SVC(kernel="linear").fit(x, t).predict(x) == t

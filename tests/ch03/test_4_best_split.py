"""Find the split that leaves the least impurity (3.6)."""

import pytest

from mlbook.algorithms.ch03_tree import best_split
from tests.helpers import examples


def test_two_examples_are_split_between_their_values():
    split = best_split(examples("xy", a=[1, 2]))
    assert (split.column, split.threshold) == ("a", 1.5)


def test_the_cut_that_separates_the_labels_wins():
    assert best_split(examples("xxy", a=[1, 2, 4])).threshold == 3


def test_the_column_that_separates_the_labels_wins():
    assert best_split(examples("xxyy", a=[1, 2, 1, 2], b=[1, 1, 2, 2])).column == "b"


def test_a_sides_impurity_counts_by_its_size():
    # Column a scores 1 * 0 + 7 * 24/49 = 3.43, and column b scores 4 * 0.375 + 4 * 0.375 = 3.
    given = examples("xxxxyyyy", a=[0, 1, 1, 1, 1, 1, 1, 1], b=[0, 0, 0, 1, 0, 1, 1, 1])
    assert best_split(given).column == "b"


def test_of_equal_scores_the_earlier_column_wins():
    assert best_split(examples("xy", z=[1, 2], a=[1, 2])).column == "z"


def test_of_equal_scores_the_lower_threshold_wins():
    assert best_split(examples("xyx", a=[1, 2, 3])).threshold == 1.5


def test_scores_that_differ_only_by_rounding_are_equal():
    # The cut at 2.5 scores 0 + 8/3. The one at 6.5 scores 5/3 + 1, which in floats may be less.
    assert best_split(examples("xxyxxxyx", a=[1, 2, 3, 4, 5, 6, 7, 8])).threshold == 2.5


def test_with_no_cut_there_is_no_split():
    assert best_split(examples("xy", a=[1, 1])) is None


def test_the_gain_is_the_weight_times_impurity_that_the_split_removes():
    # Together they cost 4 * 0.625. The sides xx and yz cost 0 and 2 * 0.5.
    assert best_split(examples("xxyz", a=[1, 1, 2, 2])).gain == pytest.approx(1.5)


def test_no_side_is_smaller_than_min_leaf():
    assert best_split(examples("xyyy", a=[1, 2, 3, 4]), min_leaf=2).threshold == 2.5


def test_the_impurity_that_is_given_decides():
    # A side's weight as its impurity prefers even sides, whatever their labels.
    given = examples("xxxy", a=[1, 2, 3, 4])
    assert best_split(given, impurity=lambda labels, weights: sum(weights)).threshold == 2.5

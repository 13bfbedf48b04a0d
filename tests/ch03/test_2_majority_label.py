"""Let a leaf answer with its majority label (3.5)."""

import pytest

from mlbook.algorithms.ch03_tree import majority_leaf
from tests.helpers import examples


def test_a_lone_label_is_the_majority():
    assert majority_leaf(examples("a")).value == "a"


def test_the_commonest_label_wins():
    assert majority_leaf(examples("abbc")).value == "b"


def test_a_tie_goes_to_the_label_seen_first():
    assert majority_leaf(examples("bca")).value == "b"


def test_an_example_counts_for_its_weight():
    assert majority_leaf(examples("aab", weights=[1, 1, 3])).value == "b"


def test_a_leaf_also_holds_its_number_of_rows_and_each_classes_share():
    leaf = majority_leaf(examples("babb"))
    assert (leaf.rows, leaf.shares) == (4, pytest.approx({"a": 0.25, "b": 0.75}))

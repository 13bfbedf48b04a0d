"""Let a group answer with its majority label (3.5)."""

from mlbook import Leaf
from mlbook.models.trees.impurity import ClassGroup, Training, majority_label


def test_a_lone_label_is_the_majority():
    assert majority_label(["a"], weights=[1]) == "a"


def test_the_commonest_label_wins():
    assert majority_label(["a", "b", "b", "c"], weights=[1, 1, 1, 1]) == "b"


def test_a_tie_goes_to_the_label_seen_first():
    assert majority_label(["b", "c", "a"], weights=[1, 1, 1]) == "b"


def test_a_row_counts_for_its_weight():
    assert majority_label(["a", "a", "b"], weights=[1, 1, 3]) == "b"


def test_a_leaf_holds_the_majority_label_its_rows_and_each_classes_share():
    group = ClassGroup(Training({}, ["b", "a", "b", "b"]), rows=[0, 1, 2, 3])
    assert group.leaf() == Leaf("b", 4, (0.25, 0.75))

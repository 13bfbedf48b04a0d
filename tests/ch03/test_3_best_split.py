"""Find the split that leaves the least impurity (3.6)."""

from mlbook import Split
from mlbook.models.trees.growing import best_split, cuts
from mlbook.models.trees.impurity import ClassGroup, Training
from mlbook.models.trees.nodes import midpoint


def test_a_threshold_lies_halfway_between_two_values():
    assert midpoint(1, 3) == 2


def test_a_threshold_may_be_a_fraction():
    assert midpoint(-4, 1) == -1.5


def test_each_cut_comes_with_the_class_totals_of_its_two_sides():
    group = ClassGroup(Training({"a": [4, 1, 2, 2]}, ["y", "x", "x", "y"]), rows=[0, 1, 2, 3])
    assert cuts(group, "a") == [(1.5, [1, 0], [1, 2]), (3, [2, 1], [0, 1])]


def test_two_rows_are_split_between_their_values():
    group = ClassGroup(Training({"a": [1, 2]}, ["x", "y"]), rows=[0, 1])
    assert best_split(group, ["a"]) == Split("a", 1.5)


def test_the_cut_that_separates_the_labels_wins():
    group = ClassGroup(Training({"a": [1, 2, 4]}, ["x", "x", "y"]), rows=[0, 1, 2])
    assert best_split(group, ["a"]) == Split("a", 3)


def test_the_column_that_separates_the_labels_wins():
    training = Training({"a": [1, 2, 1, 2], "b": [1, 1, 2, 2]}, ["x", "x", "y", "y"])
    assert best_split(ClassGroup(training, rows=[0, 1, 2, 3]), ["a", "b"]) == Split("b", 1.5)


def test_a_sides_impurity_counts_by_its_size():
    # Column a scores 1 * 0 + 7 * 24/49 = 3.43, and column b scores 4 * 0.375 + 4 * 0.375 = 3.
    columns = {"a": [0, 1, 1, 1, 1, 1, 1, 1], "b": [0, 0, 0, 1, 0, 1, 1, 1]}
    group = ClassGroup(Training(columns, ["x"] * 4 + ["y"] * 4), rows=range(8))
    assert best_split(group, ["a", "b"]) == Split("b", 0.5)


def test_of_equal_scores_the_earlier_column_wins():
    group = ClassGroup(Training({"z": [1, 2], "a": [1, 2]}, ["x", "y"]), rows=[0, 1])
    assert best_split(group, ["z", "a"]) == Split("z", 1.5)


def test_of_equal_scores_the_lower_threshold_wins():
    group = ClassGroup(Training({"a": [1, 2, 3]}, ["x", "y", "x"]), rows=[0, 1, 2])
    assert best_split(group, ["a"]) == Split("a", 1.5)


def test_equal_values_cannot_be_parted():
    group = ClassGroup(Training({"a": [1, 1]}, ["x", "y"]), rows=[0, 1])
    assert best_split(group, ["a"]) is None


def test_the_trainings_own_impurity_function_decides():
    # A side's size as its impurity prefers even sides, whatever their labels.
    training = Training({"a": [1, 2, 3, 4]}, ["x", "x", "x", "y"], impurity=sum)
    assert best_split(ClassGroup(training, rows=[0, 1, 2, 3]), ["a"]) == Split("a", 2.5)

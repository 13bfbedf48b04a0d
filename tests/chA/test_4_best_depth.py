"""Pick the depth with the highest F1 (A.6)."""

from chapters.chA_project.lesson import Scores, best_depth


def test_the_only_depth_is_the_best():
    assert best_depth({3: Scores(0.9, 0.5, 0.5, f1=0.5)}) == 3


def test_f1_decides_and_not_accuracy():
    assert best_depth({1: Scores(0.9, 0.9, 0.1, f1=0.18), 2: Scores(0.8, 0.6, 0.6, f1=0.6)}) == 2


def test_a_tie_goes_to_the_shallower_tree_in_whatever_order_they_come():
    same = Scores(0.8, 0.6, 0.6, f1=0.6)
    assert best_depth({5: same, 2: same, 9: same}) == 2

"""Score each depth (A.7)."""

from chapters.chA_project.lesson import score_depths
from mlbook import DecisionTreeClassifier, Table


def test_each_depth_gets_its_scores():
    x, t = Table.from_columns({"a": [1, 2]}), [0, 1]
    deepest = DecisionTreeClassifier().fit(x, t)
    assert score_depths(deepest, [1, 2], x, t) == {1: (1, 1, 1, 1), 2: (1, 1, 1, 1)}


def test_a_band_in_the_middle_takes_two_questions():
    x, t = Table.from_columns({"a": [1, 2, 3, 4]}), [0, 0, 1, 0]
    scores = score_depths(DecisionTreeClassifier().fit(x, t), [1, 2], x, t)
    assert (scores[1].accuracy, scores[2].accuracy) == (0.75, 1)


def test_the_rows_scored_need_not_be_the_training_rows():
    deepest = DecisionTreeClassifier().fit(Table.from_columns({"a": [1, 9]}), [0, 1])
    scores = score_depths(deepest, [1], Table.from_columns({"a": [2, 8]}), [1, 1])
    assert (scores[1].precision, scores[1].recall) == (1, 0.5)

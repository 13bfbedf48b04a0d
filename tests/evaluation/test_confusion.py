"""Which class is positive, and how more than two classes are averaged."""

import pytest

from mlbook import ConfusionMatrix, DataError, f1_score, precision, recall

ACTUAL = [1, 1, 1, 1, 1, 0, 0, 0, 0, 0]
PREDICTED = [1, 1, 1, 0, 0, 1, 0, 0, 0, 0]
each_metric = pytest.mark.parametrize("metric", [precision, recall, f1_score])
each_spelling = pytest.mark.parametrize(
    ("no", "yes"), [(0, 1), (-1, 1), (-1, 0), (1, 2), ("no", "yes"), (False, True)]
)


def test_the_scores_come_from_the_four_outcomes():
    assert ConfusionMatrix(ACTUAL, PREDICTED).outcomes() == (3, 1, 2, 4)
    scores = [metric(ACTUAL, PREDICTED) for metric in (precision, recall, f1_score)]
    assert scores == pytest.approx([3 / 4, 3 / 5, 2 / 3])


@each_spelling
def test_the_later_class_is_positive_unless_another_is_named(no, yes):
    assert recall([no, yes], [yes, yes]) == recall([no, yes], [yes, yes], classes=[yes, no]) == 1
    assert recall([no, yes], [yes, yes], positive=no) == 0


@each_metric
@each_spelling
def test_rows_of_one_class_need_to_be_told_which_is_positive(metric, no, yes):
    for label, score in [(no, 0), (yes, 1)]:
        rows = [label, label]
        assert metric(rows, rows, positive=yes) == metric(rows, rows, classes=[no, yes]) == score
        with pytest.raises(DataError, match="positive=, or both classes with classes="):
            metric(rows, rows)


def test_many_classes_are_averaged():
    assert precision(list("aabc"), list("abbb")) == pytest.approx((1 + 1 / 3 + 0) / 3)


def test_a_class_that_is_in_neither_list_is_not_averaged():
    assert recall(list("aab"), list("abb"), classes=list("abc")) == (0.5 + 1) / 2


def test_the_outcomes_of_many_classes_need_a_positive_one():
    with pytest.raises(DataError, match="more than two classes"):
        ConfusionMatrix(list("abc"), list("abc")).outcomes()


def test_the_positive_class_must_exist():
    with pytest.raises(DataError, match="one of 0, 1, not 'yes'"):
        precision(ACTUAL, PREDICTED, positive="yes")
    with pytest.raises(DataError, match="not 'yes'"):
        precision([0], [0], positive="yes")


def test_the_classes_must_be_of_the_labels_kind():
    with pytest.raises(DataError, match="mixes numbers with text"):
        precision(ACTUAL, PREDICTED, classes=["0", "1"])


def test_the_matrix_prints_as_a_table():
    lines = repr(ConfusionMatrix(ACTUAL, PREDICTED)).splitlines()
    assert [line.split() for line in lines[1:]] == [["0", "4", "1"], ["1", "2", "3"]]


def test_the_matrix_sorts_its_classes():
    matrix = ConfusionMatrix(["yes", "yes", "no"], ["yes", "no", "no"])
    assert (matrix.classes, matrix.counts) == (("no", "yes"), [[1, 0], [1, 1]])

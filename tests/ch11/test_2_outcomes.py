"""Read the true and false positives and negatives from the matrix (11.4)."""

from mlbook.algorithms.ch11_confusion import Outcomes, outcomes_of


def test_with_no_mistakes_there_are_only_true_outcomes():
    assert outcomes_of([[4, 0], [0, 3]], k=1, n=7) == Outcomes(tp=3, fp=0, fn=0, tn=4)


def test_a_false_positive_is_in_the_positive_column_and_a_false_negative_in_its_row():
    assert outcomes_of([[4, 1], [2, 3]], k=1, n=10) == Outcomes(tp=3, fp=1, fn=2, tn=4)


def test_the_counts_can_be_read_by_name():
    outcomes = outcomes_of([[4, 1], [2, 3]], k=1, n=10)
    assert (outcomes.tp, outcomes.fp, outcomes.fn, outcomes.tn) == (3, 1, 2, 4)


def test_either_class_can_be_the_positive_one():
    assert outcomes_of([[4, 1], [2, 3]], k=0, n=10) == Outcomes(tp=4, fp=2, fn=1, tn=3)


def test_every_other_class_is_negative():
    counts = [[5, 1, 2], [0, 3, 4], [6, 0, 7]]
    assert outcomes_of(counts, k=0, n=28) == Outcomes(tp=5, fp=6, fn=3, tn=14)
    assert counts == [[5, 1, 2], [0, 3, 4], [6, 0, 7]]

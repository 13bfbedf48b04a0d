"""Choose alpha on validation rows (12.9)."""

from mlbook.algorithms.ch12_ridge import choose


def test_every_value_is_scored():
    assert choose([0, 2], lambda alpha: alpha / 4, perfect=1).scores == {0: 0, 2: 0.5}


def test_of_scores_like_r2_the_highest_is_best():
    assert choose([0, 2, 6], {0: 0.1, 2: 0.9, 6: 0.7}.get, perfect=1).best == 2


def test_of_errors_the_lowest_is_best():
    assert choose([0, 2, 6], {0: 5, 2: 9, 6: 3}.get, perfect=0).best == 6


def test_a_tie_goes_to_the_earlier_value_and_the_values_keep_their_order():
    values = [6, 0, 9]
    assert choose(values, lambda alpha: 0.5, perfect=1).best == 6
    assert values == [6, 0, 9]

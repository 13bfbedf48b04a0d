"""Choose how many rounds to use."""

from mlbook.algorithms.ch17_using import best_count


def test_a_loss_that_keeps_falling_uses_every_round():
    assert best_count([0.5, 0.4, 0.3]) == 3


def test_rounds_after_the_lowest_loss_are_left_out():
    losses = [0.5, 0.3, 0.4]
    assert best_count(losses) == 2
    assert losses == [0.5, 0.3, 0.4]


def test_of_equal_losses_the_fewer_rounds_win():
    assert best_count([0.3, 0.4, 0.3]) == 1

"""Train the perceptron, epoch after epoch."""

from itertools import islice

from mlbook.algorithms.ch16_perceptron import run_epoch, train


def test_weights_that_make_no_mistake_stay():
    epoch = run_epoch([1, 0], [((2, 5), +1)])
    assert (list(epoch.weights), list(epoch.mistakes)) == ([1, 0], [])


def test_a_mistake_is_corrected_and_its_position_noted():
    epoch = run_epoch([1, 0], [((2, 5), +1), ((3, 1), -1)])
    assert (list(epoch.weights), list(epoch.mistakes)) == ([-2, -1], [1])


def test_later_rows_meet_the_corrected_weights():
    epoch = run_epoch([0, 0], [((1, 2), +1), ((2, 1), +1)])
    assert (list(epoch.weights), list(epoch.mistakes)) == ([1, 2], [0])


def test_the_weights_and_the_examples_that_were_given_do_not_change():
    weights, examples = [0, 0], [((1, 2), +1)]
    assert list(run_epoch(weights, examples).examples) == examples == [((1, 2), +1)]
    assert weights == [0, 0]


def test_training_ends_with_the_first_epoch_that_has_no_mistake():
    epochs = islice(train([((1, -1), -1), ((1, 2), +1)]), 10)
    assert [len(epoch.mistakes) for epoch in epochs] == [1, 0]

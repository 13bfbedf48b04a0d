from mlbook import Perceptron
from tests.helpers import table

CORNERS = table(a=[0, 0, 1, 1], b=[0, 1, 0, 1])


def test_three_classes_are_each_learned_against_the_rest():
    x = CORNERS.take([0, 1, 2])
    fitted = Perceptron().fit(x, ["p", "q", "r"])
    assert (len(fitted.formulas), fitted.predict(x)) == (3, ["p", "q", "r"])


def test_the_seed_matters_only_when_shuffling():
    def fits(shuffle):
        return {
            Perceptron(shuffle=shuffle, seed=s).fit(CORNERS, [0, 0, 0, 1]).mistakes
            for s in range(5)
        }

    assert len(fits(shuffle=False)) == 1 < len(fits(shuffle=True))


def test_averaging_takes_the_mean_over_every_step():
    # (intercept, weight) is (-1, -1) after the first row and (0, 2) after the second.
    fitted = Perceptron(max_iter=1, shuffle=False, average=True).fit(table(a=[1, 3]), [0, 1])
    assert fitted.formulas == ((-0.5, {"a": 0.5}),)


def test_weights_that_last_longer_count_for_more_in_the_average():
    # (-1, -1) lasts for the first three rows, and (0, 2) for the last two.
    x, t = table(a=[1, 1, 1, 3, 3]), [0, 0, 0, 1, 1]
    assert Perceptron(max_iter=1, shuffle=False, average=True).fit(x, t).formulas == (
        (-0.6, {"a": 0.2}),
    )


def test_the_average_follows_a_run_of_mistakes():
    # (-1, -1), then (0, 2), then (-1, 1): one row each.
    fitted = Perceptron(max_iter=1, shuffle=False, average=True).fit(table(a=[1, 3, 1]), [0, 1, 0])
    assert fitted.formulas == ((-2 / 3, {"a": 2 / 3}),)


def test_it_learns_and_and_stops_at_the_first_clean_epoch():
    fitted = Perceptron().fit(CORNERS, [0, 0, 0, 1])
    assert fitted.predict(CORNERS) == [0, 0, 0, 1]
    assert fitted.mistakes.index(0) == len(fitted.mistakes) - 1


def test_it_cannot_learn_exclusive_or_and_stops_at_max_iter():
    mistakes = Perceptron(max_iter=7).fit(CORNERS, [0, 1, 1, 0]).mistakes
    assert len(mistakes) == 7
    assert min(mistakes) > 0

import random
from itertools import pairwise
from math import log

import pytest

import mlbook as ml
from tests.helpers import random_table, table

X = random_table(0, 200, 3)
NOISY = [int(value + random.Random(i).gauss(0, 1) > 0) for i, value in enumerate(X.column("c0"))]


def one_tree(x, t, **settings):
    return ml.GradientBoostingRegressor(n_estimators=1, learning_rate=1, **settings).fit(x, t)


def test_it_starts_at_the_mean_and_approaches_the_labels():
    x = table(a=[0, 1])
    fitted = ml.GradientBoostingRegressor().fit(x, [100, 102])
    assert fitted.predict(x, n_trees=0) == [101, 101]
    assert fitted.predict(x, n_trees=2) == pytest.approx([100.81, 101.19])
    assert fitted.predict(x) == pytest.approx([100, 102], abs=1e-4)


def test_two_classes_take_a_newton_step_from_the_log_odds():
    x = table(a=[0, 0, 0, 1])
    fitted = ml.GradientBoostingClassifier(n_estimators=1, learning_rate=1).fit(x, [0, 0, 0, 1])
    assert fitted.scores(x)[0][2:] == pytest.approx([-log(3) - 4 / 3, -log(3) + 4])


def test_many_classes_grow_a_tree_each_and_take_a_shorter_step():
    x = table(a=[0, 1, 2])
    fitted = ml.GradientBoostingClassifier(n_estimators=1, learning_rate=1).fit(x, ["p", "q", "r"])
    assert fitted.scores(x)[0] == pytest.approx([log(1 / 3) + step for step in (2, -1, -1)])


def test_class_weights_count_in_the_start_the_step_and_the_loss():
    x, t = table(a=[0, 0, 1, 1]), [0, 0, 0, 1]
    model = ml.GradientBoostingClassifier(n_estimators=1, learning_rate=1, class_weight={1: 3})
    fitted = model.fit(x, t)
    assert fitted.scores(x)[0] == pytest.approx([-2, -2, 1, 1])
    chances = [p for _, p in fitted.predict_proba(x)]
    assert fitted.train_losses[0] == pytest.approx(ml.log_loss([*t, 1, 1], chances + chances[2:]))


def test_the_best_split_anywhere_is_taken_first():
    x = table(a=[1, 2, 3, 4])
    assert one_tree(x, [0, 1, 100, 110], max_leaf_nodes=3).predict(x) == pytest.approx(
        [0.5, 0.5, 100, 110]
    )


def test_no_leaf_is_smaller_than_min_samples_leaf():
    x = table(a=[1, 2, 3, 4, 5])
    assert one_tree(x, [90, 0, 0, 0, 0], min_samples_leaf=2).predict(x)[:2] == pytest.approx(
        [45, 45]
    )


def test_categories_are_grouped_by_their_labels_not_their_names():
    x = table(s=list("abcdd"))
    tree = one_tree(x, [9, 0, 9, 0, 0], max_leaf_nodes=2).rounds[0][0]
    assert tree.text().splitlines()[::2] == ["s in {a, c}", "s not in {a, c}"]


@pytest.mark.parametrize("t", [[5, 0, 0, 5], [0, 0, 5, 5], [0, 0, 0, 5]])
@pytest.mark.parametrize("cells", [[1, 2, 3, None], ["a", "b", "c", None]])
def test_blanks_go_to_the_side_that_suits_them(cells, t):
    assert one_tree(table(a=cells), t, max_leaf_nodes=2).predict(table(a=cells)) == pytest.approx(t)


def test_a_split_says_where_blanks_go():
    x = table(a=[1, 2, None])
    assert "a <= 1.5 or blank" in one_tree(x, [5, 0, 5]).rounds[0][0].text()
    assert "a is blank (it is blank)" in one_tree(x, [0, 0, 5]).explain(x, 2)


def test_an_unseen_category_goes_where_blanks_go():
    fitted = one_tree(table(s=["a", "a", "a", "b", None]), [0, 0, 0, 5, 5])
    assert fitted.predict(table(s=["new"])) == pytest.approx([5])


@pytest.mark.parametrize("cells", [[1, 1, 2], [2, 2, 1], ["a", "a", "b"], ["b", "b", "a"]])
def test_a_first_blank_goes_with_the_majority(cells):
    assert one_tree(table(a=cells), [7, 7, 1]).predict(table(a=[None])) == pytest.approx([7])


def test_each_tree_learns_from_its_own_bag():
    rounds = ml.GradientBoostingClassifier(n_estimators=9, subsample=0.25).fit(X, NOISY).rounds
    bags = [sum(leaf.rows for leaf in tree.leaves) for (tree,) in rounds]
    assert len(set(bags)) > 3
    assert ml.mean(bags) == pytest.approx(50, abs=8)


def test_a_bag_is_never_empty():
    fitted = ml.GradientBoostingRegressor(n_estimators=5, subsample=0.01).fit(table(a=[1]), [3])
    assert [tree.leaves[0].rows for (tree,) in fitted.rounds] == [1] * 5


def test_the_validation_rows_teach_nothing():
    held = ml.GradientBoostingClassifier(n_estimators=5, validation_rows=50).fit(X, NOISY)
    alone = ml.GradientBoostingClassifier(n_estimators=5).fit(X.take(range(150)), NOISY[:150])
    assert (held.starts, held.rounds) == (alone.starts, alone.rounds)


def test_the_best_count_has_the_lowest_validation_loss_and_is_used():
    fitted = ml.GradientBoostingClassifier(n_estimators=40, validation_rows=80).fit(X, NOISY)
    held = X.take(range(120, 200))
    losses = [ml.log_loss(NOISY[120:], fitted.predict_proba(held, n)) for n in range(1, 41)]
    assert fitted.validation_losses == pytest.approx(losses)
    assert 1 < fitted.best_count == losses.index(min(losses)) + 1 < 40
    assert fitted.predict_proba(X) == fitted.predict_proba(X, n_trees=fitted.best_count)
    assert all(later < earlier for earlier, later in pairwise(fitted.train_losses))


def test_influence_is_the_share_of_squared_error_removed():
    fitted = one_tree(table(b=[0, 1, 0, 1], a=[0, 0, 1, 1]), [0, 1, 3, 4])
    assert list(fitted.influence) == ["a", "b"]
    assert fitted.influence == pytest.approx({"a": 90, "b": 10})
    assert fitted.rounds[0][0].nodes[0].gain == pytest.approx(9)


def test_what_cannot_be_done_is_an_error():
    with pytest.raises(ml.DataError, match="none of the 200 rows"):
        one_tree(X, NOISY, validation_rows=200)
    with pytest.raises(ml.DataError, match="only the validation rows have 1"):
        ml.GradientBoostingClassifier(validation_rows=1).fit(table(a=[1, 2]), [0, 1])
    with pytest.raises(ml.SettingError, match="n_trees"):
        one_tree(X, NOISY).predict(X, n_trees=2)

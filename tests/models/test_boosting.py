import random
from itertools import pairwise
from math import log

import pytest

import mlbook as ml
from mlbook.probabilities import predict_both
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


def test_class_weights_count_in_the_start_the_step_and_the_loss():
    x, t = table(a=[0, 0, 1, 1]), [0, 0, 0, 1]
    model = ml.GradientBoostingClassifier(n_estimators=1, learning_rate=1, class_weight={1: 3})
    fitted = model.fit(x, t)
    assert fitted.scores(x)[0] == pytest.approx([-2, -2, 1, 1])
    chances = [p for _, p in fitted.predict_proba(x)]
    assert fitted.train_losses[0] == pytest.approx(ml.log_loss([*t, 1, 1], chances + chances[2:]))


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
    assert "a is blank" in one_tree(x, [0, 0, 5]).rounds[0][0].text()


def test_an_unseen_category_goes_where_blanks_go():
    fitted = one_tree(table(s=["a", "a", "a", "b", None]), [0, 0, 0, 5, 5])
    assert fitted.predict(table(s=["new"])) == pytest.approx([5])


@pytest.mark.parametrize("cells", [[1, 1, 2], [2, 2, 1], ["a", "a", "b"], ["b", "b", "a"]])
def test_a_first_blank_goes_with_the_majority(cells):
    assert one_tree(table(a=cells), [7, 7, 1]).predict(table(a=[None])) == pytest.approx([7])


def test_a_bag_holds_about_its_share_of_the_rows():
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
    assert fitted.rounds[0][0].nodes[0].split.gain == pytest.approx(9)


def test_what_cannot_be_done_is_an_error():
    with pytest.raises(ml.DataError, match="none of the 200 rows"):
        one_tree(X, NOISY, validation_rows=200)
    with pytest.raises(ml.DataError, match="only the validation rows have 1"):
        ml.GradientBoostingClassifier(validation_rows=1).fit(table(a=[1, 2]), [0, 1])
    with pytest.raises(ml.SettingError, match="n_trees"):
        one_tree(X, NOISY).predict(X, n_trees=2)


@pytest.mark.parametrize("cells", [[1 + 2**-52, 1 + 2**-51], [1e308, 1.5e308]])
def test_neighbouring_and_huge_numbers_can_be_parted(cells):
    assert one_tree(table(a=cells), [0, 1]).predict(table(a=cells)) == [0, 1]


def test_equal_rows_with_different_labels_get_an_even_chance():
    x = table(a=[1, 1])
    assert ml.GradientBoostingClassifier(n_estimators=3).fit(x, [0, 1]).predict_proba(x)[0] == (
        0.5,
        0.5,
    )


@pytest.mark.parametrize("unit", [1e-100, 1e90])
def test_the_unit_of_the_labels_does_not_matter(unit):
    x = table(s=list("aabbcc"), a=[1, 2] * 3)
    t = [unit * value for value in (1, 2, 11, 12, 31, 32)]
    assert one_tree(x, t).predict(x) == pytest.approx(t, abs=0, rel=1e-9)


def test_class_weights_in_proportion_give_the_same_model():
    def chances(weights):
        model = ml.GradientBoostingClassifier(n_estimators=3, class_weight=weights)
        return [p for _, p in model.fit(X, NOISY).predict_proba(X)]

    assert chances({0: 1, 1: 4}) == pytest.approx(chances({0: 1 / 128, 1: 4 / 128}))


def test_a_column_of_blanks_is_passed_over():
    x = table(empty=[None] * 2, a=[1, 2])
    assert one_tree(x, [3, 5]).predict(x) == [3, 5]


def noise_beside_categories(levels, effect=0):
    """The test R² of t = a + noise, plus `effect` in every other category, under some settings."""
    rng = random.Random(0)
    a, codes = [rng.gauss(0, 1) for _ in range(800)], rng.choices(range(levels), k=800)
    t = [v + effect * (code % 2) + rng.gauss(0, 1) for v, code in zip(a, codes, strict=True)]
    x = table(a=a, s=[f"v{code}" for code in codes])

    def score(names, **settings):
        model = ml.GradientBoostingRegressor(n_estimators=40, **settings)
        fitted = model.fit(x.select(names).take(range(400)), t[:400])
        return ml.r2_score(t[400:], fitted.predict(x.take(range(400, 800))))

    return score


@pytest.mark.parametrize("levels", [40, 200])
def test_a_column_of_random_categories_is_not_memorised(levels):
    score = noise_beside_categories(levels)
    assert score(["a", "s"]) > score(["a"]) - 0.02 > score(["a", "s"], category_margin=0)


def test_many_categories_that_do_matter_are_learned():
    score = noise_beside_categories(40, effect=3)
    assert score(["a", "s"]) > max(0.65, score(["a"]) + 0.4)


@pytest.mark.parametrize(
    ("model", "t", "words"),
    [
        (ml.GradientBoostingClassifier, [0] * 100 + [1] * 40, "share of 0 is 0 in them and 0.909"),
        (ml.GradientBoostingClassifier, [1] * 40 + [0] * 100, "share of 0 is 1 in them and 0.636"),
        (ml.GradientBoostingClassifier, list("a" * 50 + "b" * 50 + "c" * 40), "share of 'a'"),
        (ml.GradientBoostingRegressor, range(140), "mean label is 124 in them and 54.5 before"),
    ],
)
def test_validation_rows_unlike_the_rest_get_a_warning_until_shuffled(model, t, words, recwarn):
    x, unfitted = table(a=range(140)), model(n_estimators=1, validation_rows=30)
    with pytest.warns(UserWarning, match=f"{words}.*shuffle the rows") as caught:
        unfitted.fit(x, t)
    assert caught[0].filename == __file__
    unfitted.fit(x, random.Random(0).sample(t, 140))
    assert not recwarn


def explained(fitted, x, row):
    """The last figure on each line of the table, by the line's first word."""
    lines = fitted.explain(x, row).splitlines()[1:]
    return {line.split()[0]: float(line.split()[-1]) for line in lines if line[-1].isdigit()}


def test_explain_gives_each_columns_share_of_all_the_trees():
    x = table(a=[0, 0, 1, 1], s=["u", "v", "u", "v"], unused=[7] * 4)
    fitted = ml.GradientBoostingRegressor(n_estimators=2, learning_rate=0.5).fit(x, [0, 8, 16, 24])
    assert explained(fitted, x, 3) == {"(to": 12, "a": 6, "s": 3, "(in": 21}


@pytest.mark.parametrize("n_classes", [2, 3])
def test_explain_adds_up_to_the_score_behind_the_prediction(n_classes):
    t = [label * (1 + row % (n_classes - 1)) for row, label in enumerate(NOISY)]
    fitted = ml.GradientBoostingClassifier(n_estimators=25, validation_rows=80).fit(X, t)
    assert fitted.best_count < 25
    for row, scores in enumerate(zip(*fitted.scores(X.take(range(5))), strict=True)):
        *parts, total = explained(fitted, X, row).values()
        assert [sum(parts), total] == pytest.approx([max(scores)] * 2, abs=1e-4)


def test_labels_and_probabilities_can_be_had_at_once():
    fitted = ml.GradientBoostingClassifier(n_estimators=3).fit(X, NOISY)
    assert predict_both(fitted, X) == (fitted.predict(X), fitted.predict_proba(X))


def test_each_round_records_the_loss_after_its_tree():
    x = ml.Table.from_columns({"a": [0, 1]})
    fitted = ml.GradientBoostingRegressor(n_estimators=2, learning_rate=0.1).fit(x, [100, 102])
    assert fitted.train_losses == pytest.approx([0.9**2, 0.81**2])


def test_two_classes_take_a_newton_step_from_the_log_odds():
    x = ml.Table.from_columns({"a": [0, 0, 0, 1]})
    fitted = ml.GradientBoostingClassifier(n_estimators=1, learning_rate=1).fit(x, [0, 0, 0, 1])
    assert fitted.scores(x)[0][2:] == pytest.approx([-log(3) - 4 / 3, -log(3) + 4])


def test_three_classes_grow_a_tree_each_from_the_same_predictions():
    x = ml.Table.from_columns({"a": [0, 1, 2]})
    fitted = ml.GradientBoostingClassifier(n_estimators=1, learning_rate=1).fit(x, ["p", "q", "r"])
    own, other = log(1 / 3) + 2, log(1 / 3) - 1
    assert fitted.scores(x)[0] == pytest.approx([own, other, other])
    assert fitted.scores(x)[2] == pytest.approx([other, other, own])

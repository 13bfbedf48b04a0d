"""Decision trees: the search against its definition, criteria, corner cases and bad input."""

import pickle
import random
import sys
from fractions import Fraction
from itertools import pairwise
from math import nan
from statistics import pvariance

import pytest

from mlbook import (
    DataError,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    FittedDecisionTree,
    Leaf,
    Node,
    RandomForestClassifier,
    SettingError,
    Split,
    Tree,
    entropy,
    gini,
    load_model,
    save_model,
    weighted_gini,
)
from mlbook.algorithms import ch03_tree
from tests.helpers import random_table, table

pytestmark = pytest.mark.usefixtures("plain_and_quick")


def fit(x, t, **settings):
    return DecisionTreeClassifier(**settings).fit(x, t)


def obvious_best_split(x, t, score_of_side, least=1):
    """Try every cut of every column in exact fractions, and keep the first with the least score."""
    best, lowest = None, None
    for name in x.names:
        column = x.column(name)
        for low, high in pairwise(sorted(set(column))):
            left = [label for label, value in zip(t, column, strict=True) if value <= low]
            right = [label for label, value in zip(t, column, strict=True) if value > low]
            score = score_of_side(left) + score_of_side(right)
            if min(len(left), len(right)) >= least and (best is None or score < lowest):
                best, lowest = Split(name, low / 2 + high / 2), score
    return best


def first_split(fitted):
    root = fitted.tree.nodes[0]
    return root.split._replace(gain=0) if isinstance(root, Node) else None


@pytest.mark.parametrize("seed", range(60))
def test_the_search_finds_what_the_obvious_search_finds(seed):
    rng = random.Random(seed)
    x = random_table(seed, rng.randint(4, 25), 3, levels=rng.choice([2, 3, 6, None]))
    t = [0, 1, *rng.choices(range(rng.randint(2, 4)), k=len(x) - 2)]
    tenths = {label: rng.choice([1, 1, 2, 7]) for label in sorted(set(t))}
    least = rng.choice([1, 1, 3])

    def weight_times_gini(labels):
        totals = [labels.count(label) * tenths[label] for label in set(labels)]
        return sum(totals) * (1 - sum(Fraction(total, sum(totals)) ** 2 for total in totals))

    weights = {label: weight / 10 for label, weight in tenths.items()}
    fitted = fit(x, t, max_depth=1, class_weight=weights, min_samples_leaf=least)
    assert first_split(fitted) == obvious_best_split(x, t, weight_times_gini, least)


@pytest.mark.parametrize("seed", range(20))
def test_a_regression_tree_leaves_the_least_squared_error_of_any_cut(seed):
    x, t = random_table(seed, 20, 3, levels=2 + seed % 5), random_table(~seed, 20, 1).column("c0")
    exact = list(map(Fraction, t))
    obvious = obvious_best_split(x, exact, lambda side: len(side) * pvariance(side))
    assert first_split(DecisionTreeRegressor(max_depth=1).fit(x, t)) == obvious


def test_entropy_is_in_bits():
    assert [entropy("aa"), entropy("ab"), entropy("abcd"), entropy("aabc")] == [0, 1, 2, 1.5]


def test_entropy_can_prefer_another_split_than_gini():
    # Column a leaves [8, 2] and [2, 8]: 6.4 by Gini, 14.4 by entropy.
    # Column b leaves [5, 0] and [5, 10]: 6.7 by Gini, 13.8 by entropy.
    x = table(a=[0] * 8 + [1] * 2 + [0] * 2 + [1] * 8, b=[0] * 5 + [1] * 15)
    t = ["x"] * 10 + ["y"] * 10
    assert [first_split(fit(x, t, criterion=c)).column for c in ("gini", "entropy")] == ["a", "b"]


def test_your_own_criterion_sees_every_cut():
    seen = []
    fit(table(a=[1, 2, 3, 4]), list("xxxy"), criterion=lambda t: seen.append(t) or 0, max_depth=1)
    assert all(side in seen for side in ([1, 0], [2, 1], [2, 0], [1, 1], [3, 0], [0, 1]))


def test_your_own_criterion_may_be_negative_and_may_change_its_list():
    def shifted_gini(totals):
        totals.sort()
        return weighted_gini("abc", totals) - 5

    x, t = random_table(0, 60, 3, levels=5), [0, 1, 2, 1] * 15
    assert fit(x, t, criterion=shifted_gini).tree.text() == fit(x, t).tree.text()


@pytest.mark.parametrize("model", [DecisionTreeClassifier, RandomForestClassifier])
@pytest.mark.parametrize("criterion", ["gain", 2, None, ["gini"], gini, weighted_gini, entropy])
def test_an_unknown_criterion_or_one_that_takes_labels_is_refused(model, criterion):
    with pytest.raises(SettingError, match="criterion"):
        model(criterion=criterion)


@pytest.mark.parametrize("answer", [nan, None, "0.5"])
def test_a_criterion_must_return_a_number(answer):
    with pytest.raises(SettingError, match="criterion must return a finite number"):
        fit(table(a=[1, 2]), [0, 1], criterion=lambda totals: answer)


def test_on_a_small_table_the_books_own_formula_scores_every_cut(monkeypatch):
    monkeypatch.delenv("MLBOOK_FAST")
    asked, real = [], ch03_tree.class_totals

    def watched(labels, weights):
        asked.append(sys._getframe(1).f_code.co_name)
        return real(labels, weights)

    monkeypatch.setattr(ch03_tree, "class_totals", watched)
    fit(table(a=[4, 9, 22, 30, 41, 58], b=[9, 8, 12, 7, 70, 13]), [1, 1, 0, 0, 1, 0], max_depth=1)
    assert asked.count("weighted_gini") == 2 * 10 + 1  # both sides of ten cuts, and the whole


def test_plain_gini_is_that_of_equal_weights():
    assert gini("aab") == weighted_gini("ab", [2, 1]) == pytest.approx(4 / 9)


def test_a_leaf_keeps_only_the_classes_in_it():
    fitted = fit(table(a=[1, 2, 2]), ["x", "y", "z"])
    assert [leaf.shares for leaf in fitted.tree.leaves] == [{"x": 1}, {"y": 0.5, "z": 0.5}]


@pytest.mark.parametrize("scale", [0.01, 1e-300, 1e300])
def test_weights_in_proportion_give_the_same_tree(scale):
    x, t = random_table(0, 90, 3, levels=4), [0, 1, 2] * 30
    weights = {0: 0.3, 1: 1.7, 2: 1.0}
    scaled = {label: weight * scale for label, weight in weights.items()}
    first, second = fit(x, t, class_weight=weights), fit(x, t, class_weight=scaled)
    assert first.tree.text() == second.tree.text()
    assert first.predict_proba(x) == list(map(pytest.approx, second.predict_proba(x)))


def test_the_lightest_weight_is_a_millionth_of_the_heaviest():
    fitted = fit(table(a=[1, 1, 2]), [0, 1, 0], class_weight={0: 1e-30})
    assert fitted.predict(table(a=[1, 2])) == [1, 0]
    assert fitted.predict_proba(table(a=[1]))[0][0] == pytest.approx(1 / (1 + 10**6))


@pytest.mark.parametrize("class_weight", [2, {0: 0}, {0: -1}, {0: "1"}, {"1": 2}])
def test_a_bad_class_weight_is_an_error(class_weight):
    with pytest.raises(SettingError, match="class_weight"):
        fit(table(a=[1, 2]), [0, 1], class_weight=class_weight)


def test_a_notebook_shows_a_fitted_tree_and_its_tree_as_the_same_questions():
    fitted = fit(table(**{"<a>": [1, 2]}), ["x", "y"])
    assert fitted._repr_html_() == fitted.tree._repr_html_()
    assert "&lt;a&gt; ≤ 1.5 → <b>x</b>" in fitted._repr_html_()


def test_no_leaf_is_smaller_than_min_samples_leaf():
    fitted = fit(random_table(0, 100, 3), [0, 1, 2, 1] * 25, min_samples_leaf=7)
    assert min(leaf.rows for leaf in fitted.tree.leaves) == 7


@pytest.mark.parametrize("values", [[1 + 2**-52, 1 + 2**-51], [1e308, 1.5e308], [2**60, 2**60 + 1]])
def test_a_threshold_parts_even_the_closest_and_largest_numbers(values):
    assert fit(table(a=values), [0, 1]).predict(table(a=values)) == [0, 1]


def test_equal_labels_need_no_split():
    assert DecisionTreeRegressor().fit(table(a=[1, 2, 3]), [0.1] * 3).tree.text() == "0.1 (3 rows)"


@pytest.mark.parametrize(("offset", "step"), [(1e12, 1), (0, 1e-100), (0, 1e99)])
def test_neither_the_labels_offset_nor_their_unit_hides_the_best_cut(offset, step):
    t = [offset + n * step for n in (0, 0, 0, 1)]
    fitted = DecisionTreeRegressor(max_depth=1).fit(table(a=[1, 2, 3, 4]), t)
    assert first_split(fitted).threshold == 3.5


@pytest.mark.slow
def test_a_tree_may_grow_a_thousand_questions_deep_and_no_more():
    x, t = table(a=range(1002)), [0, 1] * 501
    with pytest.raises(DataError, match="past 1,000 questions deep; set max_depth"):
        fit(x, t)
    fitted = fit(x, t, max_depth=1000)
    assert fitted.tree.depth == 1000
    assert fitted.predict(x)[:1000] == t[:1000]


def test_a_deeper_tree_from_a_file_meets_no_recursion_limit(tmp_path):
    n, nodes = 3000, []
    for i in range(n - 1):
        nodes += [Node(Split("a", i, 1 / n), 2 * i + 1, 2 * i + 2, Leaf(-1, n - i)), Leaf(i, 1)]
    save_model(FittedDecisionTree(("a",), Tree((*nodes, Leaf(n - 1, 1)))), tmp_path / "deep.pkl")
    fitted = load_model(tmp_path / "deep.pkl")
    assert fitted.predict(table(a=[0, n - 1])) == [0, n - 1]
    assert pickle.loads(pickle.dumps(fitted)) == fitted
    assert fitted.importances == {"a": 1}
    assert f"[depth {n - 1}]" in fitted.tree.text()
    assert fitted.cut_at(n - 2).tree.depth == n - 2
    assert fitted.pruned(1).tree.depth == 0


def test_a_small_tree_is_described_whole_and_a_large_one_by_its_top():
    small, large = fit(table(a=[1, 2]), [0, 1]), fit(random_table(0, 300, 3), [0, 1, 2] * 100)
    assert small.describe().endswith(small.tree.text())
    assert len(large.describe().splitlines()) <= 47 < len(large.tree.text().splitlines())
    assert f"{len(large.tree.leaves)} leaves, of which this is the top" in large.describe()
    assert "(more questions)" in large.describe()
    assert "(more questions)" not in large.tree.text()


def test_a_tree_cannot_loop():
    with pytest.raises(DataError, match="children must come after"):
        Tree((Node(Split("a", 1), 0, 1), Leaf(0, 1)))


def test_measurements_are_not_classes():
    with pytest.raises(DataError, match="use a regressor"):
        fit(table(a=range(30)), [n / 7 for n in range(30)])


@pytest.mark.parametrize(
    "settings",
    [{"max_depth": -1}, {"max_depth": 2.5}, {"min_samples_leaf": 0}, {"ccp_alpha": -0.1}],
)
def test_bad_settings_are_refused_at_once(settings):
    with pytest.raises(SettingError, match=next(iter(settings))):
        DecisionTreeClassifier(**settings)

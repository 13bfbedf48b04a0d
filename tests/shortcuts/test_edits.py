"""A reader who changes a formula gets that formula's results, whatever shortcuts there are."""

import inspect
from math import dist, exp, hypot
from pkgutil import resolve_name
from statistics import median

import pytest

import mlbook as ml
from mlbook import eigen, linalg, probabilities
from mlbook.models import neighbors
from mlbook.models.boosting import ensemble, model, tree
from mlbook.models.linear import lasso, logistic, perceptron, regression
from mlbook.models.trees import forest, growing, impurity, nodes
from mlbook.shortcuts import edits
from mlbook.shortcuts.edits import FINGERPRINTS, fingerprint, unchanged
from mlbook.stats import centred
from mlbook.steps import pca
from mlbook.support.inputs import points
from tests.helpers import random_table, table


@pytest.fixture
def compiled(tmp_path):
    """Gives the code of the first function in some source, which it saves in a new file."""

    def compile_it(source):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.py"
        path.write_text(source, encoding="utf-8")
        module = compile(source, str(path), "exec")
        codes = filter(inspect.iscode, module.co_consts)
        return next(code for code in codes if code.co_name != "__annotate__")  # Python 3.14's

    return compile_it


@pytest.fixture
def edit(monkeypatch, compiled):
    """Changes a function's source, as a reader would."""

    def edit_it(function, old, new):
        source = inspect.getsource(function)
        assert source.count(old) == 1
        source = f"if True:\n{source}" if source.startswith(" ") else source
        code = compiled(source.replace(old, new)).replace(co_qualname=function.__qualname__)
        monkeypatch.setattr(function, "__code__", code)

    return edit_it


def test_the_fingerprints_are_those_of_the_code():
    # If this fails, the shortcuts that ask about that function are off. See edits.py.
    assert {name: fingerprint(resolve_name(name).__code__) for name in FINGERPRINTS} == FINGERPRINTS


def test_the_shortcuts_ask_about_just_the_functions_that_have_fingerprints(monkeypatch):
    asked = set()

    class Watched(dict):
        def get(self, name):
            asked.add(name)
            return self[name]

    monkeypatch.setattr(edits, "FINGERPRINTS", Watched(FINGERPRINTS))
    tall, wide, t = random_table(0, 200, 1), random_table(0, 18, 40), [0, 1] * 100
    for each in [
        ml.DecisionTreeClassifier(max_depth=1),
        ml.DecisionTreeClassifier(max_depth=1, criterion="entropy"),
        ml.DecisionTreeRegressor(max_depth=1),
        ml.GradientBoostingClassifier(n_estimators=1),
        ml.KNeighborsClassifier(),
    ]:
        each.fit(tall, t).predict(tall.take(range(5)))
    for each in ml.Ridge(), ml.Lasso(), ml.PCA(1), ml.GradientBoostingRegressor(n_estimators=1):
        each.fit(wide, t[:18])
    assert asked == FINGERPRINTS.keys()


def test_only_a_functions_own_code_counts(compiled):
    source = 'def f(\n    a,\n):\n    """Words."""\n    if a:\n        a += 1\n\n    return a\n'
    same = [
        source.replace("Words.", "Other\n\n    words."),
        source.replace("+= 1\n", "+= 1  # up\n# a note at the margin\n"),
        f"import math\n\n{source}\n\nMORE = 1\n",
    ]
    others = [
        source.replace("    a,", "    a=0,"),
        source.replace("    return", "        return"),
        source.replace("return a", "return -a"),
        source.replace("    return a", "# return a\n    return a + 1"),
    ]
    assert {fingerprint(compiled(each)) for each in same} == {fingerprint(compiled(source))}
    assert len({fingerprint(compiled(each)) for each in [source, *others]}) == 5


def test_a_new_comment_leaves_a_shortcut_on(edit):
    edit(growing.best_split, "    return best\n", "    return best  # or None\n")
    assert unchanged(growing.best_split)


def test_a_function_with_no_source_counts_as_changed():
    typed = {"__name__": "mlbook.linalg"}
    exec("def dot(u, v): return 0", typed)
    assert [unchanged(each) for each in (linalg.dot, typed["dot"], max)] == [True, False, False]


@pytest.mark.parametrize(
    ("function", "old", "new"),
    [
        (growing.best_split, "weight(left) * impurity(left) +", "impurity(left) +"),
        (growing.best_split, "< lowest - group.margin", "<= lowest + group.margin"),
        (growing.cuts, "if least <= rows_on_left", "if 5 <= rows_on_left"),
        (impurity.gini_of_totals, "return 1 -", "return 0 if whole < 6 else 1 -"),
        (impurity.ClassGroup.weight_of, "fsum(totals)", "max(totals)"),
    ],
)
def test_a_changed_search_grows_the_tree_that_scoring_every_cut_grows(edit, function, old, new):
    x, t = random_table(0, 60, 3, levels=12), [0, 1, 2, 1] * 15
    before = ml.DecisionTreeClassifier().fit(x, t).tree
    edit(function, old, new)
    plain = impurity.Training({name: x[name] for name in x.names}, t)
    expected = growing.grow_tree(impurity.ClassGroup(plain, range(60)), prunable=True)
    assert ml.DecisionTreeClassifier().fit(x, t).tree == expected != before


@pytest.mark.parametrize("rows", [1, 30])
@pytest.mark.parametrize("kind", [ml.DecisionTreeClassifier, ml.GradientBoostingClassifier])
def test_a_changed_question_is_asked_of_few_rows_and_of_many(edit, kind, rows):
    edit(nodes.Split.goes_left, "value <= self", "value < self")
    fitted = kind().fit(table(a=[0, 2]), ["low", "high"])
    assert fitted.predict(table(a=[0, 0.5, 1] * rows)) == ["low", "low", "high"] * rows


def test_a_hard_vote_is_also_what_a_forest_explains(edit):
    edit(forest.vote, "[leaf.shares for", "[[s > 0.5 for s in leaf.shares] for")
    x = table(a=[0] * 30)
    fitted = ml.RandomForestClassifier(n_estimators=5).fit(x, [0] * 6 + [1] * 24)
    assert fitted.predict_proba(x)[0] == (0, 1)
    assert float(fitted.explain(x, 0).split()[-1]) == 1


@pytest.mark.parametrize("how", ["in nearest", "in place of dist"])
def test_another_distance_finds_its_own_neighbours_among_many_rows(edit, monkeypatch, how):
    def manhattan(u, v):
        return sum(abs(a - b) for a, b in zip(u, v, strict=True))

    def nearest_by(distance):
        return [sorted(range(300), key=lambda i: distance(q, rows[i]))[:5] for q in queries]

    if how == "in nearest":
        edit(
            neighbors.nearest,
            "dist(point, other)",
            "sum(map(abs, map(float.__sub__, point, other)))",
        )
    else:
        monkeypatch.setattr(neighbors, "dist", manhattan)
    x, new = random_table(0, 300, 4), random_table(1, 5, 4)
    rows, queries = points(x, x.names), points(new, x.names)
    found = ml.KNeighborsRegressor().fit(x, range(300)).neighbors(new)
    assert [[row for _, row in each] for each in found] == nearest_by(manhattan) != nearest_by(dist)


@pytest.mark.parametrize("average", [False, True])
def test_a_learning_rate_scales_the_perceptrons_weights(edit, average):
    x, t, learner = random_table(0, 30, 1), [0, 1, 1] * 10, ml.Perceptron(average=average)
    ((intercept, weights),) = learner.fit(x, t).formulas
    edit(perceptron.corrected, "sub, weights, point)", "sub, weights, [v / 4 for v in point])")
    assert learner.fit(x, t).formulas == ((intercept / 4, {"c0": weights["c0"] / 4}),)


@pytest.mark.parametrize("standardize", [False, True])
def test_another_penalty_is_on_the_weights_in_the_columns_own_units(edit, standardize):
    # For x = [-3, 3] the minimum is where 1 / C = 6 * (1 - sigmoid(3w)). C = 1 gives e^3w = 5.
    edit(logistic.penalty, "return w * w / 2, w", "return abs(w), (w > 0) - (w < 0)")
    learner = ml.LogisticRegression(solver="descent", standardize=standardize)
    (formula,) = learner.fit(table(a=[-3, 3]), [0, 1]).formulas
    assert exp(3 * formula.coefficients["a"]) == pytest.approx(5, abs=1e-4)


def test_a_changed_dot_product_is_used_on_a_column_of_mostly_zeros(edit):
    edit(linalg.dot, "sum(map(mul, u, v))", "sum(map(mul, u, v)) / len(u)")
    assert regression.normal_equations([[0] * 9 + [10]], [1] * 10) == ([[10]], [1])


def test_a_changed_ridge_penalty_is_used_on_more_columns_than_rows(edit):
    edit(regression.add_ridge, "row[j] + alpha", "row[j] * (1 + alpha)")
    # X'X = [[2, 4, 6], [4, 8, 12], [6, 12, 18]], with its diagonal doubled, and X't = [2, 4, 6].
    fitted = ml.Ridge().fit(table(a=[-1, 1], b=[-2, 2], c=[-3, 3]), [-1, 1])
    assert fitted.coefficients == pytest.approx({"a": 1 / 4, "b": 1 / 8, "c": 1 / 12})


@pytest.mark.parametrize("columns", [6, 20])
def test_a_changed_threshold_gives_what_the_sweeps_alone_give(edit, columns):
    edit(lasso.soft_threshold, "return value - amount", "return value - amount / 2")
    x, t = random_table(0, 8, columns), random_table(1, 8, 1)["c0"]
    xtx, xty = regression.normal_equations([centred(x[name]) for name in x.names], centred(t))
    w = [0.0] * columns
    for _ in range(12):
        w = lasso.sweep_coordinates(xtx, xty, 0.1, w)
    with pytest.warns(ml.ConvergenceWarning):
        fitted = ml.Lasso(0.1, max_iter=12).fit(x, t)
    assert list(fitted.coefficients.values()) == pytest.approx(w)


def test_a_changed_jacobi_is_used_on_many_columns(edit):
    edit(eigen.is_cleared, "return abs", "return True or abs")  # so no axis ever turns
    (component,) = ml.PCA(1).fit(random_table(0, 20, 17)).components
    assert sorted(component) == [0] * 16 + [1]


def test_a_changed_covariance_is_used_on_more_columns_than_rows(edit):
    edit(pca.covariance_matrix, "/ (n - 1), prepared", "/ hypot(*a) / hypot(*b), prepared")
    fitted = ml.PCA().fit(table(a=[-1, 1], b=[-2, 2], c=[-3, 3]))
    assert fitted.explained_variance == pytest.approx([3, 0])  # of a matrix of nine ones
    assert fitted.components[0] == pytest.approx([1 / hypot(1, 1, 1)] * 3)


@pytest.mark.parametrize("rows", [1, 30])
def test_a_changed_way_to_add_a_tree_scores_few_rows_and_many(edit, rows):
    edit(ensemble.add_tree, "score + values[position]", "score + 2 * values[position]")
    fitted = ml.GradientBoostingRegressor(n_estimators=1).fit(table(a=[0, 1]), [100, 102])
    assert fitted.predict(table(a=[1] * rows)) == pytest.approx([101.2] * rows)


@pytest.mark.parametrize(
    ("function", "old", "new"),
    [
        (tree.split_gain, "return left_count * right_count /", "return 1 /"),
        (tree.best_cut, "if left_count >= min_samples_leaf", "if left_count >= 38"),
        (tree.orders_to_try, "else [bins]", "else [bins] * (bins[0][2] > 0)"),
        (tree.best_split, "if gain > best_gain and", "if best is None and"),
    ],
)
def test_boosting_on_many_columns_follows_a_changed_search(edit, monkeypatch, function, old, new):
    x, t = random_table(0, 40, 10), random_table(1, 40, 1).column("c0")
    booster = ml.GradientBoostingRegressor(n_estimators=2, max_leaf_nodes=3)
    before = booster.fit(x, t)
    edit(function, old, new)
    after = booster.fit(x, t)
    monkeypatch.setattr(tree, "contenders", lambda group, *_: group.histograms())
    assert before != after == booster.fit(x, t)


def test_boosting_trains_with_a_changed_sigmoid(edit):
    edit(probabilities.sigmoid, "if score >= 0:", "if (score := 2 * score) >= 0:")
    x = table(a=[0, 1])
    fitted = ml.GradientBoostingClassifier(n_estimators=1).fit(x, [0, 1])
    assert exp(-fitted.train_losses[0]) == pytest.approx(1 / (1 + exp(-0.4)))
    assert fitted.predict_proba(x)[1][1] == pytest.approx(1 / (1 + exp(-0.4)))


def test_the_recipe_for_absolute_error_is_not_misled_by_an_outlier(edit, monkeypatch):
    t = [0, 1, 2, 10, 11, 30]
    monkeypatch.setattr(model, "newton_step", lambda residuals, *_: median(residuals))
    edit(
        model.fit_tree,
        "group(bag, residuals)",
        "group(bag, [(r > 0) - (r < 0) for r in residuals])",
    )
    stump = ml.GradientBoostingRegressor(n_estimators=1, max_leaf_nodes=2, learning_rate=1)
    x = table(a=range(6))
    assert stump.fit(x, t).predict(x) == pytest.approx([1] * 3 + [11] * 3)

"""What each one-call figure holds. Nothing here is drawn."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

import mlbook as ml
from mlbook.apps.lessons.report import Report, print_block
from tests.helpers import table

X, T = table(a=[1, 2, 3, 4], b=[5, 7, 6, 8]), [0, 0, 1, 1]
TREE = ml.DecisionTreeClassifier().fit(X, T)
NAMES = {0: "died", 1: "survived"}


def branches(figure):
    return [branch[:4] for branch in figure.branches]


def tree_of(x, t):
    return ml.Pipeline([ml.Dummy()], ml.DecisionTreeClassifier()).fit(x, t)


def test_a_tree_words_a_dummy_of_two_categories_as_both_and_names_its_classes():
    fitted = tree_of(table(Sex=["female", "male", "male"]), [1, 0, 0])
    assert branches(ml.plot_tree(fitted, NAMES)) == [
        (0, "3 rows", "", ""),
        (1, "Sex: female", "survived", "1 row, 100%"),
        (1, "Sex: male", "died", "2 rows, 100%"),
    ]


def test_a_dummy_of_more_categories_is_one_or_not():
    fitted = tree_of(table(Port=["C", "Q", "S"]), [0, 0, 1])
    assert [branch[1:3] for branch in branches(ml.plot_tree(fitted))[1:]] == [
        ("Port: not S", "class 0"),
        ("Port: S", "class 1"),
    ]


@pytest.mark.parametrize(
    ("below", "outcome"),
    [
        ([("no", 1), ("yes", 3)], ("mostly yes", "predicted for 3 of 4 rows")),
        ([("no", 2), ("yes", 2)], ("mixed", "no for 2 of 4 rows")),
        ([("yes", 1), ("yes", 3)], ("yes", "4 rows")),
        ([(10.0, 1), (20.0, 3)], ("17.5 on average", "4 rows")),
    ],
)
def test_a_cut_off_end_sums_up_the_leaves_below_it(below, outcome):
    shares = (1.0,) if isinstance(below[0][0], str) else ()
    root, inner = ml.Node(ml.Split("a", 1 / 3), 1, 2), ml.Node(ml.Split("a", 5), 3, 4)
    leaves = [ml.Leaf(value, rows, dict(enumerate(shares))) for value, rows in below]
    tree = ml.Tree((root, leaves[0], inner, *leaves))
    assert branches(ml.plot_tree(tree, depth=1))[-1] == (1, "a > 0.333333", *outcome)


def test_a_boundary_predicts_nothing_until_it_is_drawn(capsys):
    asked = []
    model = SimpleNamespace(predict=lambda x: asked.append(x) or [1] * len(x))
    figure = ml.plot_boundary(model, X, T, NAMES)
    Report(print_block).figure(lambda: figure, "Read it so.")
    Report(print_block).figure(lambda: asked.append("made"), "Read it so.")
    assert (asked, capsys.readouterr().out) == ([], "")
    assert figure.classify([9], [0]) == ["survived"]
    assert asked == [table(a=[9], b=[0])]


def test_a_boundarys_rows_go_in_the_order_of_their_classes_and_without_blanks():
    x = table(a=[1, 2, None], b=[5, 7, 6])
    series = ml.plot_boundary(TREE, x, [1, 0, 0], {0: "z", 1: "y"}).series
    assert list(series.items()) == [("z", ([2], [7])), ("y", ([1], [5]))]
    assert ml.plot_boundary(TREE, X).series["class 1"] == ([3, 4], [6, 8])


def test_two_classes_have_their_four_outcomes_named():
    figure = ml.plot_confusion_matrix([1, 1, 1, 0, 0, 0], [1, 1, 0, 0, 0, 0], NAMES)
    cells = zip(sum(figure.notes, []), sum(figure.counts, []), strict=True)  # noqa: RUF017
    assert dict(cells) == {"TP": 2, "FN": 1, "FP": 0, "TN": 3}
    assert ml.plot_confusion_matrix([1, 2, 3], [1, 2, 3]).notes == []


def test_a_roc_curve_takes_scores_or_rows_of_probabilities():
    curve = {"AUC 0.750": ([0, 0, 1], [0, 0.5, 1])}
    assert ml.plot_roc_curve([0, 1, 1], [0.5, 0.9, 0.5]).series == curve
    rows = [(0.5, 0.5), (0.1, 0.9), (0.5, 0.5)]
    assert ml.plot_roc_curve([0, 1, 1], rows).series == curve
    flipped = {"AUC 0.750": ([0, 0.5, 1], [0, 1, 1])}
    assert ml.plot_roc_curve([0, 1, 1], rows, positive=0).series == flipped


def test_importances_go_from_the_highest_down():
    assert ml.plot_importances(TREE).series == {"importance": [1, 0]}
    assert ml.plot_importances({f"c{i}": i for i in range(20)}).labels[::14] == ["c19", "c5"]


def test_a_residual_is_the_actual_less_the_predicted():
    assert ml.plot_predictions([10, 20], [11, 18]).series == {"rows": ((10, 20), (11, 18))}
    assert ml.plot_residuals([10, 20], [11, 18]).series == {"rows": ((11, 18), [-1, 2])}


def test_a_loss_curve_starts_at_epoch_0_only_if_the_model_recorded_that():
    fitted = ml.LogisticRegression().fit(X, T)
    assert ml.plot_losses(fitted).series == {"train": (range(fitted.epochs + 1), fitted.losses)}
    assert ml.plot_losses(SimpleNamespace(losses=[3, 2])).series == {"train": (range(1, 3), [3, 2])}


def test_boostings_loss_curves_are_a_close_up_around_the_best_count():
    losses = {"train_losses": [9, 3, 2, 1, 1], "validation_losses": [9, 3, 2.5, 2, 2.5]}
    unvalidated = ml.GradientBoostingRegressor(n_estimators=2).fit(X, T)
    figure = ml.plot_losses(replace(unvalidated, **losses))
    assert (figure.mark, figure.y_range) == ((4, "best count"), pytest.approx((0.8, 3.2)))
    assert list(ml.plot_losses(unvalidated).series) == ["train"]


def test_a_learning_curve_is_the_mean_of_the_folds_in_a_band_of_them_all():
    figure = ml.plot_learning_curve(([10, 20], [[1, 1], [1, 0.5]], [[0, 0.5], [0.5, 1]]))
    assert figure.series["test"] == ([10, 20], [0.25, 0.75])
    assert figure.bands["test"] == ([0, 0.5], [0.5, 1])


def test_a_calibration_curve_has_the_predictions_across():
    curve = ml.calibration_curve([0, 1], [0.2, 0.8])
    assert ml.plot_calibration_curve({"tree": curve}).series == {"tree": ([0.2, 0.8], [0, 1])}


def test_a_partial_dependence_is_a_curve_for_numbers_and_bars_for_text():
    assert repr(ml.plot_partial_dependence(([1], [5]), "a")) == "<Lines: Partial dependence>"
    assert repr(ml.plot_partial_dependence((["p"], [5]), "a")) == "<Bars: Partial dependence>"


def test_clusters_of_more_than_two_columns_are_seen_through_pca():
    assert ml.plot_clusters(X, [-1, 0, 0, 0]).series["noise"] == ([1], [5])
    figure = ml.plot_clusters(X.with_columns({"c": [0, 1, 0, 3]}), [0, 0, 1, 1])
    assert (figure.x_label, list(figure.series)) == ("PC1", ["cluster 0", "cluster 1"])


def test_k_means_shows_its_centres_and_a_mixture_its_ellipses():
    x = table(b=[0, 2, 0, 2], a=[0, 0, 4, 4])
    figure = ml.plot_centers(ml.KMeans(1).fit(x.select(["a", "b"])), x)
    assert (figure.x_label, list(figure.centers)) == ("a", [(2, 1)])
    assert figure.series == {"cluster 0": ([0, 0, 4, 4], [0, 2, 0, 2])}
    ((center, covariance),) = ml.plot_centers(ml.GaussianMixture(1).fit(x), x).ellipses
    assert [*center, *covariance[1]] == pytest.approx([1, 2, 0, 4], abs=1e-3)


def test_a_dendrogram_has_the_merges_of_the_model():
    figure = ml.plot_dendrogram(
        ml.AgglomerativeClustering(1, linkage="single").fit(table(a=[0, 1, 5]))
    )
    assert [merge[2] for merge in figure.merges] == [1, 4]


def test_the_explained_variance_has_a_bar_for_each_component():
    figure = ml.plot_explained_variance(ml.PCA().fit(table(a=[-2, 2, 0, 0], b=[0, 0, -1, 1])))
    assert (list(figure.labels), figure.series) == (
        ["PC1", "PC2"],
        {"share": pytest.approx((0.8, 0.2))},
    )


def test_a_picture_is_a_row_of_a_table_or_one_hidden_units_weights():
    assert ml.plot_images(X, T, width=2).images == [(1, 5), (2, 7), (3, 6), (4, 8)]
    network = SimpleNamespace(layers=[SimpleNamespace(weights=[[1, -1]]), None])
    assert ml.plot_weights(network, width=1).images == [[1, -1]]


def test_an_interval_goes_from_its_low_end_through_its_value_to_its_high_end():
    interval = ml.bootstrap_interval(ml.accuracy, T * 5, [0, 0, 0, 1] * 5)
    low, value, high = ml.plot_intervals({"tree": interval}).intervals["tree"]
    assert low < value == 0.75 < high


def test_figures_go_side_by_side():
    figure = ml.plot_importances(TREE)
    assert ml.plot_side_by_side(figure for _ in "ab").figures == [figure, figure]


def test_zooming_leaves_the_first_figure_as_it_was():
    figure = ml.plot_importances(TREE)
    zoomed = figure.zoom(x=(0, 2)).zoom(x=(5, 5), y=(1, 3))
    assert (figure.x_range, zoomed.x_range, zoomed.y_range) == (None, (0, 2), (1, 3))


def test_roc_curves_of_several_models_are_named_with_their_areas():
    figure = ml.plot_roc_curve([0, 1], {"right": [0.1, 0.9], "wrong": [(0, 1), (1, 0)]})
    assert list(figure.series) == ["right, AUC 1.000", "wrong, AUC 0.000"]


def test_scores_are_curves_in_the_order_of_the_setting():
    figure = ml.plot_scores({"train": {2: 1.0, 1: 0.5}, "test": {2: 0.7}}, "depth", chosen=2)
    assert figure.series == {"train": ([1, 2], [0.5, 1.0]), "test": ([2], [0.7])}
    assert (figure.x_label, figure.mark) == ("depth", (2, "chosen"))


def test_what_choose_setting_gives_has_its_best_value_marked():
    def build(depth):
        return ml.DecisionTreeClassifier(max_depth=depth)

    choice = ml.choose_setting(build, [0, 1], X, T, ml.accuracy, folds=[([0, 3], [0, 3])])
    figure = ml.plot_scores(choice)
    assert (figure.series, figure.mark) == ({"score": ([0, 1], [0.5, 1])}, (1, "chosen"))


def test_values_that_are_not_all_numbers_get_bars():
    figure = ml.plot_scores({3: 0.8, None: 0.7}, measure="accuracy")
    assert (figure.labels, figure.series) == (["3", "None"], {"accuracy": [0.8, 0.7]})


def test_a_logarithmic_axis_leaves_out_zero_even_if_it_was_chosen():
    figure = ml.plot_scores({0: 0.9, 10: 0.8}, chosen=0, log=True)
    assert (figure.series, figure.mark, figure.log_x) == ({"score": ([10], [0.8])}, None, True)


def test_the_elbow_is_the_sse_of_each_k():
    figure = ml.plot_elbow(ml.KMeans().elbow(table(a=[0, 2, 10, 12]), [1, 2]))
    assert figure.series == {"SSE": ([1, 2], pytest.approx([104, 4]))}


def test_a_coefficients_path_follows_it_through_the_alphas():
    x, t = table(a=[-1, 1]), [-4, 4]  # ridge gives 8 / (2 + alpha)
    fits = {alpha: ml.Pipeline([], ml.Ridge(alpha)).fit(x, t) for alpha in (6, 0, 2)}
    assert ml.plot_coefficient_paths(fits).series == {"a": ([2, 6], pytest.approx([2, 1]))}


ONE = table(a=[0, 4])
LINE, FLAT = ml.LinearRegression().fit(ONE, [0, 8]), ml.MeanRegressor().fit(ONE, [0, 8])


def test_a_fitted_curve_runs_between_the_ends_of_the_rows_that_are_not_blank():
    figure = ml.plot_fit(LINE, table(a=[3, None, 1]), [7, 0, 2])
    xs, ys = figure.series["predicted"]
    assert (xs[::100], ys[::100]) == ((1, 2, 3), pytest.approx((2, 4, 6)))
    assert figure.points == {"rows": ((3, 1), (7, 2))}


def test_named_fits_get_a_curve_each_and_listed_ones_an_average():
    assert list(ml.plot_fit({"line": LINE, "flat": FLAT}, ONE, [0, 8]).series) == ["line", "flat"]
    figure = ml.plot_fit([LINE, FLAT], ONE, [0, 8])
    assert figure.series["their average"][1][::100] == pytest.approx([2, 4, 6])
    assert len(figure.faint["each fit"]) == 2


def test_each_bell_curve_peaks_at_its_classs_mean():
    xs, ys = ml.plot_bell_curves(ml.GaussianNB().fit(X, T), "b", NAMES).series["survived"]
    assert (xs[ys.index(max(ys))], max(ys)) == pytest.approx((7, 0.3989), abs=1e-4)


MANY = table(a=range(30), b=[i % 7 for i in range(30)])


@pytest.mark.parametrize(
    ("plot", "words"),
    [
        (lambda: ml.plot_tree(ml.DecisionTreeClassifier()), "fitted = model.fit"),
        (lambda: ml.plot_tree(ml.MajorityClassifier().fit(X, T)), "is for a decision tree"),
        (lambda: ml.plot_tree(TREE, ["died", "survived"]), "must map labels to words"),
        (lambda: ml.plot_tree(TREE, depth=50), "depth"),
        (lambda: ml.plot_boundary(TREE, X.select("a"), T), "two columns"),
        (lambda: ml.plot_boundary(TREE, X, [0]), "4 rows"),
        (lambda: ml.plot_boundary(TREE, table(a=[None], b=[1]), [0]), "both 'a' and 'b'"),
        (lambda: ml.plot_boundary(ml.Ridge().fit(MANY, range(30)), MANY), "plot_predictions"),
        (lambda: ml.plot_clusters(X.select("a"), T), "two columns or more"),
        (lambda: ml.plot_scores([0.8, 0.9]), "a finite score"),
        (lambda: ml.plot_scores({1: float("nan")}), "a finite score"),
        (lambda: ml.plot_scores({"a": {"p": 1}, "b": {"q": 1}}), "at each value"),
        (lambda: ml.plot_scores({1: 0.8}, chosen="best"), "a value of the setting"),
        (lambda: ml.plot_scores({0: 0.8}, log=True), "above 0"),
        (lambda: ml.plot_elbow(ml.KMeans()), "elbow"),
        (lambda: ml.plot_coefficient_paths(LINE), "each alpha its fit"),
        (lambda: ml.plot_coefficient_paths({1: TREE}), "Ridge or Lasso"),
        (lambda: ml.plot_fit(LINE, X, T), "one column"),
        (lambda: ml.plot_fit([], ONE, [0, 8]), "at least one"),
        (lambda: ml.plot_fit(ml.Ridge(), ONE, [0, 8]), "what fit returns"),
        (lambda: ml.plot_fit(LINE, table(a=[None]), [0]), "a value of 'a'"),
        (lambda: ml.plot_bell_curves(TREE, "a"), "GaussianNB"),
        (lambda: ml.plot_bell_curves(ml.GaussianNB().fit(X, T), "c"), "only 'a', 'b'"),
        (lambda: ml.plot_learning_curve(TREE), "what learning_curve"),
        (lambda: ml.plot_importances(TREE).zoom(x=3), "a low and a high"),
        (lambda: ml.plot_importances(TREE).zoom(y=(2, 1)), "a low and a high"),
        (
            lambda: ml.plot_boundary(TREE, X, margin=TREE.predict_proba).score([1], [1]),
            "two classes",
        ),
        (lambda: ml.plot_images(X), "2 pixels do not fill lines of 8"),
        (lambda: ml.plot_images(X, [1], width=2), "4 pictures but only 1"),
        (lambda: ml.plot_side_by_side([TREE]), "a list of figures"),
        (lambda: ml.plot_intervals((1, 2, 3)), "named intervals"),
        (lambda: ml.plot_centers(ml.Pipeline([], ml.KMeans(2)).fit(X), X), "no pipeline"),
        (lambda: ml.plot_losses(TREE), "logistic regression, a neural network or boosting"),
        (lambda: ml.plot_residuals(["a"], ["b"]), "must both be numbers"),
        (lambda: ml.plot_dendrogram(SimpleNamespace(merges=[(0, 1, 2)]), "abc"), "each of the 2"),
    ],
)
def test_a_figure_that_cannot_be_made_says_why(plot, words):
    with pytest.raises(ml.MlbookError, match=words):
        plot()

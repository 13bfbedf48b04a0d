"""The HTML that tables, trees, pipelines and scores show in a notebook."""

from xml.etree import ElementTree

import mlbook as ml
from mlbook.evaluation.cross_validation import CrossValidation, Trial
from mlbook.words.html import confusion_html, folds_html, pipeline_html, table_html, tree_html
from tests.helpers import table

TAG = "<img src=x>&"


def cells(html):
    return [[cell.text for cell in row] for row in ElementTree.fromstring(html).iter("tr")]


def words(html):
    return "".join(ElementTree.fromstring(html).itertext())


def test_a_table_shows_its_cells_as_text_and_its_size():
    html = table_html(table(**{TAG: [TAG, None]}, n=[1 / 3, 2]))
    assert cells(html) == [[TAG, "n"], [TAG, "0.333333"], [None, "2"]]
    assert words(html).endswith("2 rows, 2 columns")


def test_a_large_table_is_cut_and_says_so():
    html = table_html(table(**{f"c{j}": ["x" * 1000] * 5000 for j in range(500)}))
    assert (len(cells(html)), len(cells(html)[1]), len(cells(html)[1][0])) == (11, 20, 80)
    assert "5,000 rows, 500 columns; the first 10 rows and 20 columns are shown" in html


def test_an_empty_table_shows_too():
    assert words(table_html(table())) == "0 rows, 0 columns"


def test_a_matrix_of_two_classes_names_its_outcomes():
    html = confusion_html(
        ml.ConfusionMatrix(["0"] * 7 + [TAG] * 3, [*"0000", *[TAG] * 3, *"00", TAG])
    )
    assert cells(html)[1:] == [["0", "TN 4", "FP 3"], [TAG, "FN 2", "TP 1"]]
    assert words(html).endswith(f"The positive class is {TAG}.")


def test_a_matrix_of_many_classes_is_cut():
    html = confusion_html(
        ml.ConfusionMatrix([19] * 435, [k for k in range(30) for _ in range(k)], [0])
    )
    assert cells(html)[-1] == ["19", *map(str, range(20))]
    assert "The first 20 of 30 classes." in html


def test_folds_end_with_the_mean_of_them_all():
    two = folds_html(CrossValidation([Trial(["a"], ["a"]), Trial(["a", "a"], ["a", "b"])]))
    assert cells(two)[1:] == [["1", "1.0000"], ["2", "0.5000"], ["mean", "0.7500"]]
    many = folds_html(CrossValidation([Trial([0], [miss]) for miss in range(101)]))
    assert cells(many)[-2:] == [["20", "19.0000", "19.0000"], ["mean", "50.0000", "50.0000"]]
    assert "The first 20 of 101 folds" in many


def test_a_tree_nests_what_follows_from_each_answer():
    fitted = ml.DecisionTreeClassifier().fit(table(**{TAG: [1, 2, 3, 4]}), [TAG, TAG, "b", "c"])
    root, below = ElementTree.fromstring(tree_html(fitted))
    assert ["".join(each.itertext()) for each in [root, *below]] == [
        "4 rows",
        f"{TAG} ≤ 2.5 → {TAG} (2 rows, 100%)",
        f"{TAG} > 2.5",
        f"{TAG} ≤ 3.5 → b (1 row, 100%){TAG} > 3.5 → c (1 row, 100%)",
    ]


def test_a_large_tree_is_cut_alone_and_in_a_pipeline():
    x = table(**{TAG: range(100)})
    fitted = ml.Pipeline([ml.MeanImputer()], ml.DecisionTreeRegressor()).fit(x, range(100))
    assert "The first 4 questions of a tree with 100 leaves." in tree_html(fitted.model)
    text = words(pipeline_html(fitted))
    assert TAG in text
    assert text.endswith(f"… and {len(fitted.model.describe().splitlines()) - 20} more lines")


def test_an_unfitted_pipeline_shows_its_settings():
    assert f"Dummy(columns='{TAG}'" in words(
        pipeline_html(ml.Pipeline([ml.Dummy(TAG)], ml.Ridge()))
    )


def test_each_class_shows_its_own_values():
    x, t = table(a=[1, 2, 3, 11, 12, 13]), [0, 0, 0, 1, 1, 1]
    pipeline = ml.Pipeline([ml.MeanImputer()], ml.DecisionTreeClassifier())
    fitted = pipeline.fit(x, t)
    for shown, expected in [
        (x, "6 rows, 1 column"),
        (pipeline, "DecisionTreeClassifier(max_depth=None"),
        (fitted, "a <= 7"),
        (fitted.model, "a ≤ 7 → class 0"),
        (fitted.model.tree, "a > 7 → class 1"),
        (ml.ConfusionMatrix(t, t), "TP 3"),
        (ml.cross_validate(pipeline, x, t, k=3), "mean1.0000"),
        (ml.cross_validate(ml.LinearRegression(), x, x["a"], k=3), "mean0.00000.0000"),
    ]:
        assert expected in words(shown._repr_html_())
        assert len(repr(shown)) < 400

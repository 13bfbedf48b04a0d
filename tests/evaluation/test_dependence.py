import pytest

import mlbook as ml
from tests.helpers import table

X = table(a=[0, 0, 1, 1], b=[0, 1, 1, 1])


def test_it_averages_over_the_other_columns_as_they_are():
    fitted = ml.DecisionTreeRegressor().fit(table(a=[0, 0, 1, 1], b=[0, 1, 0, 1]), [0, 4, 10, 30])
    assert ml.partial_dependence(fitted, X, "a") == ([0, 1], [3, 25])


def test_for_a_classifier_it_follows_one_classes_probability():
    fitted = ml.DecisionTreeClassifier().fit(X.select("a"), ["n", "y", "y", "y"])
    assert ml.partial_dependence(fitted, X, "a").averages == [0.5, 1]
    assert ml.partial_dependence(fitted, X, "a", values=[0, 9], label="n").averages == [0.5, 0]


def test_a_pipeline_is_asked_in_its_raw_columns_even_with_no_probabilities():
    x = table(s=["u", "v"])
    fitted = ml.Pipeline([ml.Dummy()], ml.Perceptron()).fit(x, [0, 1])
    assert ml.partial_dependence(fitted, x, "s") == (["u", "v"], [0, 1])


def test_many_values_become_an_even_grid():
    x = table(a=range(101))
    grid = ml.partial_dependence(ml.MeanRegressor().fit(x, range(101)), x, "a").values
    assert (len(grid), grid[0], grid[-1]) == (20, 1, 99)


def test_many_classes_need_a_label_and_the_column_must_exist():
    fitted = ml.DecisionTreeClassifier().fit(X, [0, 1, 2, 2])
    with pytest.raises(ml.SettingError, match="which class"):
        ml.partial_dependence(fitted, X, "a")
    with pytest.raises(ml.ColumnError):
        ml.partial_dependence(fitted, X, "z", values=[1], label=0)


@pytest.mark.parametrize(
    "model", [ml.KMeans(3), ml.AgglomerativeClustering(3), ml.DBSCAN(min_samples=1)]
)
def test_cluster_numbers_are_not_averaged(model):
    x = table(a=[0, 10, 20])
    fitted = model.fit(x)
    with pytest.raises(ml.SettingError, match="which class"):
        ml.partial_dependence(fitted, x, "a")
    assert ml.partial_dependence(fitted, x, "a", label=fitted.predict(x)[1]).averages == [0, 1, 0]

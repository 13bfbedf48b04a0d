import pytest

from mlbook import PCA, DataError, SettingError
from mlbook.algorithms.ch07_linear_algebra import dot
from tests.helpers import random_table, table

# Spread 10 along (0.6, 0.8) and 5 along (0.8, -0.6), around the point (1, 1).
X = table(a=[7, -5, 5, -3], b=[9, -7, -2, 4])


def test_the_first_component_is_the_direction_of_most_spread():
    fitted = PCA().fit(X)
    assert fitted.loadings["PC1"] == pytest.approx({"a": 0.6, "b": 0.8})
    assert fitted.explained_variance == pytest.approx([200 / 3, 50 / 3])
    assert fitted.transform(X).column("PC2") == pytest.approx([0, 0, 5, -5], abs=1e-9)


def test_ratios_are_of_the_whole_variance_however_many_are_kept():
    assert PCA(n_components=0.7).fit(X).explained_variance_ratio == pytest.approx([0.8])


def test_going_back_loses_only_the_dropped_components():
    fitted = PCA(n_components=1).fit(X)
    assert fitted.inverse_transform(fitted.transform(X)).column("a") == pytest.approx([7, -5, 1, 1])


def test_other_columns_are_kept_and_never_overwritten():
    x = X.with_columns({"PC2": list("wxyz")})
    assert PCA(n_components=1).fit(x).transform(x).names == ["PC2", "PC1"]
    with pytest.raises(DataError, match="would name both"):
        PCA().fit(x).transform(x)


def test_there_must_be_enough_columns_and_some_variance():
    with pytest.raises(SettingError, match="from 1 to 2"):
        PCA(n_components=3).fit(X)
    with pytest.raises(DataError, match="that vary"):
        PCA().fit(table(a=[1, 1]))


def test_rounding_is_not_variance():
    rounding = [0.3, 0.1 + 0.2] * 2
    with pytest.raises(DataError, match="that vary"):
        PCA().fit(table(a=rounding))
    assert PCA(1).fit(table(a=rounding, tiny=[0, 0, 1e-20, 1e-20])).components == ((0, 1),)


def test_numbers_that_cannot_be_squared_are_refused():
    with pytest.raises(DataError, match="can be squared"):
        PCA().fit(table(a=[1e200, 3e200]))


@pytest.mark.parametrize("rows", [[0, 1, 2, 3], [0, 1, 1, 1]])
def test_there_are_no_more_components_than_rows_and_they_lose_nothing(rows):
    x = random_table(0, 4, 7).take(rows)
    fitted = PCA().fit(x)
    products = [dot(u, v) for u in fitted.components for v in fitted.components]
    assert products == pytest.approx([int(i == j) for i in range(4) for j in range(4)], abs=1e-9)
    back = fitted.inverse_transform(fitted.transform(x))
    assert all(back.column(n) == pytest.approx(x.column(n), abs=1e-9) for n in x.names)
    with pytest.raises(SettingError, match="from 1 to 4"):
        PCA(n_components=5).fit(x)


def test_many_columns_give_the_components_that_a_few_of_them_do():
    fitted = PCA(2).fit(
        X.take([0, 1, 2, 3] * 6).with_columns({f"z{j}": [j] * 24 for j in range(20)})
    )
    assert fitted.explained_variance_ratio == pytest.approx([0.8, 0.2])
    assert fitted.components[1] == pytest.approx([0.8, -0.6] + [0] * 20)

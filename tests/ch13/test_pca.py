import pytest

from mlbook import PCA, DataError, SettingError
from mlbook.steps.pca import count_to_reach, covariances, pointing_up
from tests.helpers import table

# Spread 10 along (0.6, 0.8) and 5 along (0.8, -0.6), around the point (1, 1).
X = table(a=[7, -5, 5, -3], b=[9, -7, -2, 4])


def test_covariance_divides_by_n_less_one():
    assert covariances([[1, 2, 3], [6, 4, 2]]) == [pytest.approx([1, -2]), pytest.approx([-2, 4])]


def test_a_components_largest_entry_is_made_positive():
    assert pointing_up([0.6, -0.8]) == pointing_up([-0.6, 0.8]) == (-0.6, 0.8)


def test_components_are_counted_until_the_share_is_reached():
    assert [count_to_reach([0.5, 0.25, 0.25], share) for share in (0.5, 0.7, 0.9)] == [1, 2, 3]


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

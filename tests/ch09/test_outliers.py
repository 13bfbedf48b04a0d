import pytest

from mlbook import DataError, iqr_fences, iqr_outliers, quantile
from mlbook.stats import value_at


def test_a_position_between_two_values_lies_on_the_line_between_them():
    assert [value_at([10, 20, 40], position) for position in (0, 1.25, 2)] == [10, 25, 40]


@pytest.mark.parametrize(("q", "value"), [(0, 10), (0.25, 17.5), (0.5, 25), (1, 40)])
def test_a_quantile_lies_on_the_line_between_neighbours(q, value):
    assert quantile([40, 10, 30, 20], q) == value


def test_the_fences_are_one_and_a_half_iqrs_outside_the_quartiles():
    assert iqr_fences([1, 2, 3, 4, 100]) == (-1, 7)


def test_a_value_on_a_fence_is_no_outlier():
    assert iqr_outliers([-2, 2, 3, 4, 7]) == [True, False, False, False, False]


@pytest.mark.parametrize(("values", "q"), [([], 0.5), ([1, None], 0.5), (["a"], 0.5), ([1], 25)])
def test_a_quantile_needs_numbers_and_a_share(values, q):
    with pytest.raises(DataError):
        quantile(values, q)

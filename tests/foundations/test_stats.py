import pytest

from mlbook import DataError, mean, median, quantile


def test_the_mean_of_equal_values_is_exactly_that_value():
    assert mean([0.1, 0.1, 0.1]) == 0.1


def test_the_median_of_the_largest_floats_is_finite():
    assert median([1.6e308, 1.7e308]) == pytest.approx(1.65e308)


@pytest.mark.parametrize(("values", "q"), [([], 0.5), ([1, None], 0.5), (["a"], 0.5), ([1], 25)])
def test_a_quantile_needs_numbers_and_a_share(values, q):
    with pytest.raises(DataError):
        quantile(values, q)

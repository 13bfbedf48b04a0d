from mlbook import MeanRegressor
from tests.helpers import table


def test_the_baseline_for_numbers_is_their_mean():
    assert MeanRegressor().fit(table(a=[1, 2, 3]), [1, 1, 7]).predict(table(a=[9])) == [3]

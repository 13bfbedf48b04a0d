import pytest

from mlbook import BlankError, DataError, silhouette_score
from tests.helpers import table


def test_any_labels_will_do_and_a_constant_column_changes_nothing():
    x = table(a=[0, 8, 2, 10], b=[3] * 4)
    assert silhouette_score(x, list("pqpq")) == pytest.approx((7 / 9 + 5 / 7) / 2)


def test_equal_rows_and_lone_rows_score_zero():
    assert silhouette_score(table(a=[1] * 4), [0, 0, 1, 1]) == 0
    assert silhouette_score(table(a=[1, 5]), [0, 1]) == 0


@pytest.mark.parametrize(
    ("cells", "labels", "error", "message"),
    [
        ([1, 2], [0, 0], DataError, "at least two"),
        ([1, 2], [0], DataError, "must match"),
        ([1, None], [0, 1], BlankError, "MeanImputer"),
        (range(20_001), range(20_001), DataError, "at most 20,000"),
    ],
)
def test_what_cannot_be_scored_is_an_error(cells, labels, error, message):
    with pytest.raises(error, match=message):
        silhouette_score(table(a=cells), labels)

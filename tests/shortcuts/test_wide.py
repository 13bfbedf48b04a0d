import pytest

from mlbook.algorithms.ch07_linear_algebra import dot, every_pair, weighted_sum
from mlbook.models.linear.regression import least_squares
from mlbook.shortcuts.wide import Narrowed
from mlbook.stats import centred
from tests.helpers import random_table


def columns_of(seed, rows, columns):
    x = random_table(seed, rows, columns)
    return [centred(x.column(name)) for name in x.names]


@pytest.mark.parametrize("rows", [3, 18])
def test_no_length_or_angle_between_rows_changes(rows):
    wide = columns_of(0, rows, 25)
    narrow = Narrowed(wide, most=rows - 1).columns
    before, after = (every_pair(dot, list(zip(*c, strict=True))) for c in (wide, narrow))
    assert len(narrow) == rows - 1
    assert after == [pytest.approx(row) for row in before]


@pytest.mark.parametrize("seed", range(3))
def test_ridge_gets_the_coefficients_that_all_the_columns_give(seed):
    wide, t = columns_of(seed, 5, 12), [2, -1, 0, 3, -4]
    narrow = Narrowed(wide, most=4)
    w = narrow.widen(least_squares(narrow.columns, t, alpha=0.5))
    assert w == pytest.approx(least_squares(wide, t, alpha=0.5))


def test_small_columns_are_not_lost_beside_a_huge_one():
    wide, t = [[-2e9, 1e9, 3e9, -1e9, -1e9], *columns_of(0, 5, 8)], [2, -1, 0, 3, -4]
    narrow = Narrowed(wide, most=4)
    w = narrow.widen(least_squares(narrow.columns, t))
    assert weighted_sum([0] * 5, w, wide) == pytest.approx(t, abs=1e-5)

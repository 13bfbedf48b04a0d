"""Sorting, sampling, counting and correlating a table."""

import pytest

from mlbook import ColumnError, DataError, SettingError
from tests.helpers import table

PETS = table(kind=["dog", "cat", None, "dog", "cat"], age=[3, None, 1, 3, 7], id=range(5))


def test_a_list_in_brackets_selects():
    assert PETS[["id", "kind"]] == PETS.select(["id", "kind"])
    with pytest.raises(ColumnError, match="did you mean 'age'"):
        PETS[["id", "Age"]]


def test_sorting_keeps_equal_rows_in_order_and_puts_blanks_last_either_way():
    assert PETS.sort_values("age")["id"] == [2, 0, 3, 4, 1]
    assert PETS.sort_values("age", ascending=False)["id"] == [4, 0, 3, 2, 1]


def test_a_second_column_breaks_ties():
    assert PETS.sort_values(["kind", "age"])["id"] == [4, 1, 0, 3, 2]


def test_a_sample_has_different_rows_that_the_seed_fixes():
    assert sorted(PETS.sample(5)["id"]) == [0, 1, 2, 3, 4]
    assert PETS.sample(3) == PETS.sample(3, seed=0) != PETS.sample(3, seed=1)
    with pytest.raises(SettingError, match="from 0 to 5"):
        PETS.sample(6)


def test_rows_with_blanks_are_dropped_by_any_column_or_by_some():
    assert PETS.dropna()["id"] == [0, 3, 4]
    assert PETS.dropna("age")["id"] == [0, 2, 3, 4]


def test_values_are_counted_commonest_first_and_so_are_blanks():
    assert PETS.value_counts("age") == table(age=[3, None, 1, 7], count=[2, 1, 1, 1])
    assert PETS.value_counts(["kind", "age"]).rows[0] == {"kind": "dog", "age": 3, "count": 2}


def test_a_column_that_has_the_name_of_a_new_one_is_kept():
    assert table(count=[7, 7]).value_counts("count") == table(count=[7], count_=[2])
    assert table(column=[1, 2]).corr() == table(column_=["column"], column=[1])


def test_each_pair_of_numeric_columns_is_correlated_over_the_rows_that_have_both():
    r = table(a=[1, 2, 3, None], s=list("wxyz"), b=[1, 3, 2, 9]).corr()
    assert (r.names, r["column"]) == (["column", "a", "b"], ["a", "b"])
    assert r["a"] + r["b"] == pytest.approx([1, 0.5, 0.5, 1])


@pytest.mark.parametrize("other", [[4, 4, 4], [0.3, 0.1 + 0.2, 9], [None, 1, 2], [None, None, 1]])
def test_there_is_no_correlation_where_a_column_does_not_vary(other):
    assert table(a=[1, 2, None], b=other).corr()["a"] == [1, None]


@pytest.mark.parametrize("unit", [1e-200, 1e-90, 1e90, 1e200])
def test_a_correlation_is_the_same_in_any_unit(unit):
    x = table(a=[unit, 2 * unit, 3 * unit], b=[unit, 3 * unit, 2 * unit])
    assert x.corr()["a"] == pytest.approx([1, 0.5])


def test_text_alone_has_no_correlations():
    with pytest.raises(DataError, match="needs columns of numbers"):
        PETS[["kind"]].corr()


def test_a_table_with_no_rows_can_be_explored():
    none = PETS.head(0)
    assert none.sort_values("age") == none.dropna() == none.sample(0) == none
    assert none.value_counts("age") == table(age=[], count=[])

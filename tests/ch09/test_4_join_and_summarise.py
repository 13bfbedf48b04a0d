"""Join two tables, and take a mean for each group (9.8)."""

from statistics import mean

from mlbook.algorithms.ch09_joins import matching_rows, rows_by_key, summarize_groups


def test_one_row_is_one_group():
    assert rows_by_key([("sun",)]) == {("sun",): [0]}


def test_rows_with_equal_keys_share_a_group():
    assert rows_by_key([("sun",), ("rain",), ("sun",)]) == {("sun",): [0, 2], ("rain",): [1]}


def test_a_key_finds_its_row_on_the_right():
    assert matching_rows([(2,)], [(1,), (2,)]) == [[1]]


def test_a_key_may_find_several_rows_or_none():
    assert matching_rows([(1,), (9,)], [(1,), (2,), (1,)]) == [[0, 2], []]


def test_a_blank_key_matches_nothing():
    assert matching_rows([(None,)], [(None,)]) == [[]]


def test_one_blank_in_a_longer_key_is_enough():
    assert matching_rows([(1, None)], [(1, None)]) == [[]]


def test_a_zero_is_not_a_blank():
    assert matching_rows([(0,)], [(0,)]) == [[0]]


def test_a_group_is_summarised():
    assert summarize_groups([("sun",), ("sun",)], [10, 30], mean) == {("sun",): 20}


def test_each_group_is_summarised_without_its_blanks():
    keys = [("sun",), ("rain",), ("sun",), ("snow",)]
    assert summarize_groups(keys, [0, 5, None, None], len) == {("sun",): 1, ("rain",): 1}


def test_the_keys_and_cells_are_left_alone():
    keys, cells = [("sun",), ("rain",)], [None, 5]
    matching_rows(keys, keys)
    summarize_groups(keys, cells, max)
    assert (keys, cells) == ([("sun",), ("rain",)], [None, 5])

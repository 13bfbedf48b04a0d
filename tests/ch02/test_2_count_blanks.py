"""Count the blanks in each column (2.5)."""

from mlbook.algorithms.ch02_preprocessing import count_blanks


def test_a_full_column_has_no_blanks():
    assert count_blanks({"Age": [22, 38]}) == {"Age": 0}


def test_each_column_has_its_own_count():
    assert count_blanks({"Age": [None, None], "Sex": ["male", None]}) == {"Age": 2, "Sex": 1}


def test_a_zero_is_not_a_blank():
    assert count_blanks({"Fare": [0, None, 0]}) == {"Fare": 1}


def test_counting_leaves_the_columns_alone():
    columns = {"Age": [None, 22]}
    count_blanks(columns)
    assert columns == {"Age": [None, 22]}


def test_only_none_is_a_blank():
    assert count_blanks({"Note": ["", None, "NA"]}) == {"Note": 1}

"""Read a row's cells as text or as numbers (2.5)."""

import pytest


def test_a_row_gives_a_cell_as_text(load):
    assert load("Sex,Age\nmale,22\n").rows[0].text("Sex") == "male"


def test_the_rows_keep_their_order(load):
    table = load('Name,Age\n"Braund, Owen",22\n"Allen, William",35\n')
    assert [row.text("Name") for row in table.rows] == ["Braund, Owen", "Allen, William"]


def test_the_text_of_a_number_is_as_the_file_has_it(load):
    assert load("Pclass\n3\n").rows[0].text("Pclass") == "3"


def test_a_row_gives_a_cell_as_a_number(load):
    assert load("Sex,Age\nmale,0.5\n").rows[0].number("Age") == 0.5


def test_an_empty_cell_is_missing_and_a_zero_is_not(load):
    table = load("Sex,Age\nmale,\nmale,0\n")
    assert [row.missing("Age") for row in table.rows] == [True, False]


def test_asking_for_a_missing_number_is_a_value_error_that_names_the_column(load):
    row = load("Sex,Age\nmale,\n").rows[0]
    with pytest.raises(ValueError, match="Age"):
        row.number("Age")

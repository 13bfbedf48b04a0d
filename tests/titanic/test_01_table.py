"""Load a CSV file as a table (2.5)."""


def test_a_table_knows_its_columns(load):
    assert list(load("Sex,Age\n").columns) == ["Sex", "Age"]


def test_the_columns_are_those_of_the_files_first_line(load):
    assert list(load("Fare\n7\n").columns) == ["Fare"]


def test_each_further_line_is_a_row(load):
    assert len(load("Sex,Age\nmale,22\nfemale,38\n").rows) == 2


def test_a_comma_between_quotes_does_not_end_a_cell(load):
    assert list(load('"Name, in full",Age\n').columns) == ["Name, in full", "Age"]


def test_the_byte_order_mark_that_excel_writes_is_no_part_of_a_name(load):
    assert list(load("\ufeffSex,Age\n").columns) == ["Sex", "Age"]

"""Load a table, and read its rows (2.5)."""

from mlbook import Table


def test_the_header_names_the_columns(write):
    assert Table.load(write("Sex,Age\nmale,22\n")).names == ["Sex", "Age"]


def test_a_row_gives_numbers_and_text(write):
    row = Table.load(write("Sex,Age\nmale,22\n")).rows[0]
    assert (row.text("Sex"), row.number("Age")) == ("male", 22)


def test_an_empty_cell_is_a_blank(write):
    assert Table.load(write("Sex,Age\nmale,22\nfemale,\n")).column("Age") == [22, None]


def test_a_byte_order_mark_is_no_part_of_the_first_name(write):
    assert Table.load(write("\ufeffSex,Age\nmale,22\n")).names == ["Sex", "Age"]

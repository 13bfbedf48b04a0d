"""Headers, quotes and blocks."""

import pytest

from mlbook import DataError, Table
from mlbook.files import sheet
from mlbook.files.sheet import CsvFile
from tests.helpers import table


@pytest.mark.parametrize(
    "text",
    [
        "39,State-gov,no\n50,Private,yes\n38,Local-gov,no\n",
        "39,State-gov,77516\n50,Private,83311\n",
        "2019,Toyota,no\n2021,Honda,yes\n",
        "0,1,no\n1,1,yes\n",
        "?,5,a\n3,4,b\n",
        "$5,tea\n$7,jam\n",
        "p,x,s,p\ne,b,y,a\n",
        "ham,See you\nspam,Win now\nham,Fine\n",
        "2026-01-02,rain\n2026-01-03,sun\n",
    ],
)
def test_a_file_with_no_header_is_noticed_and_can_have_its_columns_numbered(write, text):
    with pytest.raises(DataError, match="line 1.*--no-header"):
        Table.load(write(text))
    loaded = Table.load(write(text), header=False)
    assert (loaded.names[:2], len(loaded)) == (["1", "2"], text.count("\n"))


@pytest.mark.parametrize(
    "text",
    [
        "id,10,5\n1,2,3\n",
        "0,1,2\n1,0,1\n",
        "0,1,target\n0.5,2.5,a\n",
        "land,2020\nJP,5\n",
        "400,410,425,430,440,450\n1,2,3,4,5,6\n",
        "name,10\nAnn,yes\n",
    ],
)
def test_numbers_can_be_names(write, text):
    assert Table.load(write(text)).names == text.split("\n")[0].split(",")


def test_a_header_that_looks_like_data_can_be_vouched_for(write):
    assert Table.load(write("name,10\nAnn,5\n"), header=True).names == ["name", "10"]


@pytest.mark.parametrize(
    "cells",
    [
        ['"Keep calm" he said', "fine"],
        ['"Never closed', "fine"],
        ['"Opened here', "fine", 'and closed here"'],
        ['"Whole"', '"Part" of it'],
        ["fine"] * 300 + ['"Late" in the file'],
    ],
)
def test_bare_quotes_between_tabs_load_as_written(write, cells):
    path = write("text\tn\n" + "".join(f"{cell}\t1\n" for cell in cells))
    assert Table.load(path) == table(text=cells, n=[1] * len(cells))


def test_a_spreadsheets_quotes_between_tabs_are_still_quotes(write):
    path = write('text\tn\n"He said ""hi"""\t1\n"two\nlines"\t2\n')
    assert Table.load(path).column("text") == ['He said "hi"', "two\nlines"]


def test_a_header_is_read_without_the_rows(write):
    assert CsvFile(write("Title\n,a,b\n" + "0,1,2\n" * 200 + "broken\n")).names == ["a", "b"]


def test_blocks_hold_every_row_once_and_only_the_last_can_end_in_totals(write):
    file = CsvFile(write("a,n\nx,1\nTotal,2\ny,3\nz,4\nw,5\n"))
    assert [block.column("n").cells for block in file.blocks(2)] == [["1", "2"], ["3", "4"], ["5"]]


def test_a_block_of_long_cells_has_fewer_rows(write, monkeypatch):
    monkeypatch.setattr(sheet, "BLOCK_CHARACTERS", 1000)
    file = CsvFile(write("a\n" + "long enough\n" * 300))
    assert [len(block.lines) for block in file.blocks(10_000)] == [256, 44]


@pytest.mark.parametrize("word", ["Total:", "Summe", "Gesamtergebnis", "Total général", "総計"])
def test_a_row_of_totals_is_noticed_as_each_spreadsheet_marks_it(write, word):
    with pytest.raises(DataError, match="line 4.*a row of totals"):
        Table.load(write(f"item;n\ntea;1\njam;2\n{word};3\n"))


def test_a_lone_row_is_no_row_of_totals(write):
    assert len(Table.load(write("brand,litres\nTotal,40\n"))) == 1


def test_total_is_a_category_if_an_earlier_block_has_it_too(write):
    file = CsvFile(write("brand,litres\nTotal,40\nShell,30\nShell,20\n\nTotal,10\n"))
    assert [len(block.lines) for block in file.blocks(2)] == [2, 2]
    assert file.records.empty_lines == [5]


def test_one_column_of_decimal_commas_has_a_fix(write):
    path = write("height\n1,5\n2\n1,75\n")
    with pytest.raises(DataError, match="--delimiter ';'"):
        Table.load(path)
    assert Table.load(path, delimiter=";").column("height") == [1.5, 2, 1.75]


def test_a_header_with_no_cell_for_rs_row_names_has_a_fix(write):
    with pytest.raises(DataError, match="row.names=FALSE"):
        Table.load(write('"a"\t"b"\n"1"\t1.5\t"x"\n"2"\t2\t"y"\n'))

"""Headers, quotes and blocks."""

import pytest

from mlbook import DataError, SettingError, Table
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
        "See you,ham\nWin a prize now,spam\nFine by me,ham\n",
        "Ann,yes\nBob,no\nCy,yes\n",
        "m01,ham\nm02,spam\nm03,ham\n",
        "Tokyo,5\nNew York,6\nSan Jose,7\n",
        "rare,a,x\n" + "usual,a,y\nother,b,x\n" * 6,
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


@pytest.mark.parametrize(
    "text",
    [
        "text,spam\nSee you soon,ham\nWin now,spam\nOk,ham\n",
        "spam,message_text\nham,See you soon\nspam,Win now\n",
        "sender,spam\nann@example.com,ham\nbob@example.com,spam\n",
        "day,rain\n2026-01-02,rain\n2026-01-03,sun\n",
        "Sky today,play\n" + "clear,play\ncloudy,stay\n" * 5,
    ],
)
def test_a_column_may_be_named_for_one_of_its_values(write, text):
    loaded = Table.load(write(text))
    assert (loaded.names, len(loaded)) == (text.split("\n")[0].split(","), text.count("\n") - 1)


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
    assert [len(block.lines) for block in file.blocks(10_000)] == [91, 91, 91, 27]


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


WEATHER = "Downloaded today\n\n,Tokyo,Tokyo\ndate,temp,temp\n,,quality\n" + "2026/1/2,5.5,8\n" * 3
SURVEY = "id,Happy?,Again?\n,Response,Response\n" + "1,Yes,No\n2,No,Yes\n" * 6


@pytest.mark.parametrize(
    ("text", "lines", "names", "n_rows"),
    [
        (WEATHER, "3-5", ["date", "Tokyo temp", "Tokyo temp quality"], 3),
        (SURVEY, "1-2", ["id", "Happy? Response", "Again? Response"], 12),
        ("a,b\nResponse,Response\nYes,No\nNo,Maybe\n", "1-2", ["a Response", "b Response"], 2),
        ("mass,time\nkg,s\n1,2\n3,4\n5,6\n", "1-2", ["mass kg", "time s"], 3),
    ],
)
def test_a_header_of_several_lines_is_noticed_and_can_be_joined(write, text, lines, names, n_rows):
    with pytest.raises(DataError, match=f"use --header-lines {lines} "):
        Table.load(write(text))
    loaded = Table.load(write(text), header=lines)
    assert (loaded.names, len(loaded)) == (names, n_rows)


@pytest.mark.parametrize(
    ("above", "lines"),
    [
        ("size,y\nfloor area,sale price\n", "2"),
        ("size,y\nfloor area,sale price\nsquare metres,yen\n", "2-3"),
        ('Flats\n\nsize,y\n"floor area,\nin all",sale price\n', "4"),
    ],
)
def test_descriptions_under_the_header_can_be_left_out(write, above, lines):
    path = write(above + "30,5\n45,7\n60,9\n")
    with pytest.raises(DataError, match=f"--skip-lines {lines} "):
        Table.load(path)
    assert Table.load(path, skip_lines=lines) == table(size=[30, 45, 60], y=[5, 7, 9])


def test_so_can_any_other_lines(write):
    path = write("item,n\ntea,1\njam,2\nTotal,3\nSource: the till\n")
    assert Table.load(path, skip_lines="4-5") == table(item=["tea", "jam"], n=[1, 2])


@pytest.mark.parametrize("lines", [0, "3-2", "two", True])
def test_lines_to_skip_count_upward_from_1(write, lines):
    with pytest.raises(SettingError, match="count from 1"):
        Table.load(write("a\n1\n2\n"), skip_lines=lines)


@pytest.mark.parametrize("first", ["Ann,,Yes", "Ann,5,Maybe", "P0,NA,"])
def test_an_odd_first_row_is_still_a_row(write, first):
    rows = "".join(f"P{n},{n},{['Yes', 'No'][n % 2]}\n" for n in range(1, 13))
    assert len(Table.load(write(f"who,n,answer\n{first}\n{rows}"))) == 13


def test_the_headers_line_can_be_named(write):
    path = write("Sales,by,shop\n\nshop,n\nnorth,1\n")
    assert Table.load(path, header=3) == table(shop=["north"], n=[1])
    for line in (2, 9):
        with pytest.raises(DataError, match=f"line {line} is empty"):
            Table.load(path, header=line)
    with pytest.raises(SettingError, match="count from 1"):
        Table.load(path, header=0)


def test_a_repeated_name_has_a_fix(write):
    with pytest.raises(DataError, match=r"--header \(header=True\) to call the second 'a \(3\)'"):
        Table.load(write("a,b,a\n1,2,3\n"))
    assert Table.load(write("a,b,a\n1,2,3\n"), header=True).names == ["a", "b", "a (3)"]


def test_an_index_may_have_blanks(write):
    assert Table.load(write(",a\n0,5\n,6\n,7\n3,8\n")) == table(a=[5, 6, 7, 8])


@pytest.mark.parametrize("cell", ['a" \nz', 'a\n"b" , c\nz', 'a\n" \nz', '"" ,x'])
@pytest.mark.parametrize("padding", ["", "  "])
def test_spaces_inside_quotes_are_kept(write, cell, padding):
    quoted = '"' + cell.replace('"', '""') + '"' + padding
    assert Table.load(write(f"a,b\n{quoted},{quoted}\n")) == table(a=[cell], b=[cell])

"""A file as people really save it gives the clean file's table, or one line that says why not."""

import contextlib
import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mlbook import DataError, MlbookError, Table
from mlbook.files import sheet
from tests.helpers import DATA, table


def written(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return text.getvalue()


def decimal_commas(rows):
    return [
        [c.replace(".", ",") if c.replace(".", "").isdigit() and c[-1] != "." else c for c in row]
        for row in rows
    ]


def titled(rows, *titles):
    return [*(title + [""] * (len(rows[0]) - len(title)) for title in titles), *rows]


FORMS = {
    "byte-order mark": lambda rows: "\ufeff" + written(rows),
    "CRLF": lambda rows: written(rows, lineterminator="\r\n"),
    "CR": lambda rows: written(rows, lineterminator="\r"),
    "semicolons": lambda rows: written(rows, delimiter=";"),
    "tabs": lambda rows: written(rows, delimiter="\t"),
    "decimal commas": lambda rows: written(decimal_commas(rows), delimiter=";"),
    "decimal commas and tabs": lambda rows: written(decimal_commas(rows), delimiter="\t"),
    "decimal commas in quotes": lambda rows: written(decimal_commas(rows)),
    "everything quoted": lambda rows: written(rows, quoting=csv.QUOTE_ALL),
    "padded cells": lambda rows: written([[f"  {cell} " for cell in row] for row in rows]),
    "padding outside quotes": lambda rows: written(
        rows, delimiter="|", quoting=csv.QUOTE_ALL
    ).replace("|", " , "),
    "empty rows": lambda rows: "\n" + written([*rows[:5], [], [""] * len(rows[0]), *rows[5:], []]),
    "trailing empty columns": lambda rows: written([[*row, "", ""] for row in rows]),
    "a margin": lambda rows: written([["", *row] for row in titled(rows, ["Survey"])]),
    "a title": lambda rows: "Our data, second draft\n\n" + written(rows),
    "a padded title": lambda rows: written(titled(rows, ["Survey"], ["Year:", "2026"], [])),
    "a delimiter hint": lambda rows: "sep=;\n" + written(rows, delimiter=";"),
    "an index": lambda rows: written([[i or "", *row] for i, row in enumerate(rows)]),
    "an index twice saved": lambda rows: written(
        [[i or "Unnamed: 0", *r] for i, r in enumerate(rows)]
    ),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", ["titanic", "penguins", "cars"])
def test_a_resaved_file_gives_the_clean_table(write, name, form):
    clean = DATA / f"{name}.csv"
    rows = list(csv.reader(clean.read_text().splitlines()))
    assert Table.load(write(FORMS[form](rows))) == Table.load(clean)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('a,b\n"two\nlines",1\n', {"a": ["two\nlines"], "b": [1]}),
        ("年齢,性別\n\uff12\uff0e\uff15,女\n", {"年齢": [2.5], "性別": ["女"]}),
        ('a,b\n"1,234.5",−2\n', {"a": [1234.5], "b": [-2]}),
        ('a,b\n"1,234",0.5\n', {"a": [1234], "b": [0.5]}),
        ("a;b\n1.234;0,5\n", {"a": [1234], "b": [0.5]}),
        ("a;b\n7,925;x\n", {"a": [7.925], "b": ["x"]}),
        ("a;b\n1 234,5;x\n", {"a": [1234.5], "b": ["x"]}),
        ("land,2019,2020\nJP,1,2\n", {"land": ["JP"], "2019": [1], "2020": [2]}),
        ("Prices\nitem,cost\ntea,2\n", {"item": ["tea"], "cost": [2]}),
        (",x\n0,5\n1,6\n", {"x": [5, 6]}),
        (",Unnamed: 0,x,y\n0,0,5,1\n1,1,6,1\n", {"x": [5, 6], "y": [1, 1]}),
        ("seat\n12A\n3C\n", {"seat": ["12A", "3C"]}),
        ("a,b\n", {"a": [], "b": []}),
    ],
)
def test_small_files(write, text, expected):
    assert Table.load(write(text)) == table(**expected)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b\n1,2\n3\n", "line 3 has 1 cell but line 1 has 2"),
        ("2.9,4.4,setosa\n3,4,setosa\n", "line 1 looks like data"),
        ("n,item,cost\n1,tea,1\n,合計,1\n", "line 3: '合計' marks a row of totals"),
        ('a,b\n"x\ny",2\n1,2,3\n', "line 4 has 3 cells"),
        ("a,b\n1,5,2,5\n", "line 2 has 4 cells"),
        ("a,b,a\n1,2,3\n", "line 1: 2 columns are named 'a'"),
        ("a,,c\n1,2,3\n", "column 2 has values but no name"),
        ("5.1,3.5,1.4,setosa\n4.9,3,1.4,setosa\n", "line 1 looks like data"),
        ('a,b\n1,"never closed\n2,x\n', "line 2: a quoted cell is broken"),
        ("item,n\ntea,1\nTotal,1\n", "line 3: 'Total' marks a row of totals"),
        ('a,b\n"1,234",x\n', "line 2, column 'a': 1,234 may be thousands or a fraction"),
        ("a;b\n1.234;x\n", "--decimal"),
        ("a;b\n0,5;2.25\n", "'2.25' does not have the file's decimal mark"),
        ("a\n" + "x" * 140_000, "line 2: a cell is past the limit of 131,072 characters"),
        ("a\n" + "".join(f"{n}\n-\n" for n in range(12)), "line 3, column 'a': '-'.*--missing"),
        ("\n\n", "is empty"),
        (b"PK\x03\x04rest", "workbook.*save the sheet as CSV"),
        ("名前\n太郎\n".encode("cp932"), "not UTF-8 text.*--encoding cp932"),
        ("a,b\n1,2\n".encode("utf-16-le"), "not UTF-8 text"),
        (",".join(f"c{n}" for n in range(5001)), "5,001 columns are past the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_or_ambiguous_file_says_what_and_where(write, content, message):
    with pytest.raises(DataError, match=message) as caught:
        Table.load(write(content))
    assert "\n" not in str(caught.value)


def test_options_settle_what_is_ambiguous(write):
    assert Table.load(write("名前\n太郎\n".encode("cp932")), encoding="cp932") == table(
        名前=["太郎"]
    )
    assert Table.load(write("a;b\n1.234;x\n"), decimal=",").column("a") == [1234]
    assert Table.load(write("a|b\n1|2\n"), delimiter="|").names == ["a", "b"]


def test_a_file_past_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr(sheet, "MAX_FILE_BYTES", 3)
    with pytest.raises(DataError, match="past the limit"):
        Table.load(write("a\n1\n"))


PIECES = [
    *',;\t"\n\r .-\0\ufeff',
    "\n",
    ",",
    "a",
    "b",
    "1",
    "007",
    "1,5",
    "1e999",
    "NA",
    "é",
    "²",
    "$",
]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(
    st.lists(st.sampled_from(PIECES), max_size=25).map(lambda p: "".join(p).encode()) | st.binary()
)
def test_any_bytes_give_a_table_or_our_own_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzz.csv"
    path.write_bytes(content)
    with contextlib.suppress(MlbookError):
        loaded = Table.load(path)
        assert {len(loaded.column(name)) for name in loaded.names} <= {len(loaded)}

from datetime import date
from decimal import Decimal

import pytest

from mlbook import BlankError, ColumnError, DataError, Table
from mlbook.algorithms.ch03_tree import Example, best_split, grow, majority_leaf, walk
from tests.helpers import table

PEOPLE = table(Sex=["male", "female", None], Age=[22, None, 0])


def test_a_table_knows_its_size_and_names():
    assert (len(PEOPLE), PEOPLE.names) == (3, ["Sex", "Age"])


def test_rows_and_columns_make_the_same_table():
    rows = [{"Sex": "male", "Age": 22}, {"Sex": "female"}, {"Age": 0}]
    assert Table.from_rows(rows) == PEOPLE == Table.from_rows(PEOPLE.rows)


def test_a_row_gives_numbers_and_text():
    assert (PEOPLE.rows[0].number("Age"), PEOPLE.rows[0].text("Sex")) == (22, "male")
    assert repr(PEOPLE.rows[0]) == "Row({'Sex': 'male', 'Age': 22})"
    assert PEOPLE.rows[0] == PEOPLE.take([0]).rows[0] != PEOPLE.rows[1]


def test_a_row_is_a_mapping_that_cannot_be_changed():
    row = PEOPLE.rows[1]
    assert dict(row) == {**row} == row == {"Sex": "female", "Age": None}
    assert (len(row), "Age" in row, "Fare" in row, row.get("Fare", 7)) == (2, True, False, 7)
    with pytest.raises(TypeError):
        row["Age"] = 1


def test_a_row_can_be_an_algorithms_row():
    x = table(Age=[4, 30])
    tree = grow(list(map(Example, x.rows, "ab", [1.0, 1.0])), best_split, majority_leaf)
    assert [walk(tree, row).value for row in x.rows] == ["a", "b"]


def test_a_blank_is_missing_and_a_zero_is_not():
    assert [row.missing("Age") for row in PEOPLE.rows] == [False, True, False]
    assert PEOPLE.count_missing() == {"Sex": 1, "Age": 1}


def test_a_blank_is_never_read_as_a_number():
    with pytest.raises(BlankError, match="'Age' is blank in row 2"):
        PEOPLE.rows[1].number("Age")


def test_text_is_never_read_as_a_number():
    with pytest.raises(DataError, match="'Sex' holds text"):
        PEOPLE.rows[0].number("Sex")


def test_select_drop_and_take_make_new_tables():
    assert PEOPLE.select(["Age", "Sex"]).names == ["Age", "Sex"]
    assert PEOPLE.drop("Sex") == table(Age=[22, None, 0])
    assert PEOPLE.take([2, 0]).column("Age") == [0, 22]


def test_a_replaced_column_keeps_its_place_and_a_new_one_goes_last():
    changed = PEOPLE.with_columns({"Fare": [1, 2, 3], "Sex": ["a", "b", "c"]})
    assert changed.names == ["Sex", "Age", "Fare"]
    assert PEOPLE.column("Sex")[0] == "male"


def test_no_list_outside_can_change_a_table():
    ages = [1, 2]
    made = table(Age=ages)
    ages.clear()
    made.column("Age").clear()
    assert made.column("Age") == [1, 2]


def test_an_unknown_column_suggests_the_nearest():
    with pytest.raises(ColumnError, match="no column 'age'; did you mean 'Age'"):
        PEOPLE.column("age")
    with pytest.raises(KeyError, match="it has 'Sex', 'Age'"):
        PEOPLE.drop("zzz")


def test_nan_is_a_blank_and_other_kinds_of_number_become_floats():
    assert table(a=[float("nan"), Decimal("1.5"), 2]).column("a") == [None, 1.5, 2.0]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"a": [1, 2], "b": [1]}, "'b' has 1 values for 2 rows"),
        ({"a": [1, "x"]}, "mixes numbers with text"),
        ({"a": [1.0, float("inf")]}, "infinite number in row 2"),
        ({"a": [10**400]}, "too large"),
        ({"a": [[1]]}, "holds a list"),
        ({"a": "abc"}, "must be a list"),
        ({0: [1]}, "name must be text"),
        ([[1, 2]], "needs a mapping"),
    ],
)
def test_bad_columns_are_refused(columns, message):
    with pytest.raises(DataError, match=message):
        Table.from_columns(columns)


def test_rows_must_be_mappings():
    with pytest.raises(DataError, match="list of mappings"):
        Table.from_rows([[1, 2]])


def test_the_preview_lines_up_wide_characters():
    lines = repr(table(名前=["太郎", "Al"], n=[1, 20])).splitlines()
    assert lines[:3] == ["名前   n", "太郎   1", "Al    20"]


def test_the_preview_is_short_and_cannot_control_the_terminal():
    text = repr(table(a=["\x1b[2J\n"] * 50))
    assert "\x1b" not in text
    assert len(text.splitlines()) == 13


def test_a_notebook_reader_can_look_at_a_column_the_first_rows_and_the_shape():
    assert (PEOPLE["Age"], PEOPLE.shape) == ([22, None, 0], (3, 2))
    assert table(n=range(9)).head() == table(n=range(5))
    assert PEOPLE.head(2) == PEOPLE.take([0, 1]) != PEOPLE.head(99) == PEOPLE
    with pytest.raises(TypeError, match="not iterable"):
        list(PEOPLE)


def test_a_date_becomes_text():
    assert table(day=[date(2026, 1, 2), None])["day"] == ["2026-01-02", None]


def test_a_saved_table_loads_as_it_was(tmp_path):
    made = table(名前=["a, b", 'say "hi"\nthere', None], n=[1, -2, None], x=[0.1 + 0.2, 1e-9, 3.0])
    made.save(tmp_path / "new" / "out.csv")
    assert Table.load(tmp_path / "new" / "out.csv") == made


def test_saved_text_does_not_run_in_a_spreadsheet(tmp_path):
    table(a=["=1+1"], b=[-1]).save(tmp_path / "out.csv")
    assert (tmp_path / "out.csv").read_text() == "a,b\n'=1+1,-1\n"


def test_a_notebook_shows_a_table_with_its_text_escaped():
    html = table(a=["<script>"])._repr_html_()
    assert "<table" in html
    assert "&lt;script&gt;" in html

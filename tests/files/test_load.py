import pytest

from mlbook import ColumnError, DataError, SettingError, Table
from tests.helpers import DATA, table


def test_cells_become_ints_floats_text_and_blanks(write):
    loaded = Table.load(write("n,f,s\n1,1.5,a\n2,2,\n"))
    assert loaded == table(n=[1, 2], f=[1.5, 2.0], s=["a", None])
    assert [type(loaded.column(name)[1]) for name in "nf"] == [int, float]


@pytest.mark.parametrize(("delimiter", "mark"), [(",", "."), (";", ",")])
def test_a_long_file_is_read_alike_from_top_to_bottom(write, delimiter, mark):
    small = [i / 7e6 for i in range(30_000)]  # Python writes the first of these as 1.4e-07
    gaps = [*range(29_999), None]
    lines = [f"{a}|{'NaN' if b is None else b}| '=x " for a, b in zip(small, gaps, strict=True)]
    text = "\n".join(["small|gaps|text", *lines]).replace(".", mark).replace("|", delimiter)
    assert Table.load(write(text)) == table(small=small, gaps=gaps, text=["=x"] * 30_000)


def test_titanic():
    titanic = Table.load(DATA / "titanic.csv")
    assert titanic.rows[5].missing("Age")
    assert titanic.rows[0].number("Fare") == 7.25
    assert titanic.rows[0].text("Name") == "Braund, Mr. Owen Harris"
    assert titanic.kind("Ticket") == "text"


def test_words_for_blank_count_only_among_numbers(write):
    loaded = Table.load(write("country,n\nNA,NA\nNone,N/A\nJP,NaN\nnull,null\n?,?\nFR,1\n"))
    assert loaded.column("country") == ["NA", "None", "JP", "null", "?", "FR"]
    assert loaded.column("n") == [None] * 5 + [1]


def test_the_user_can_name_more_blanks(write):
    loaded = Table.load(write("s,n\n?,-999\na,1\n"), missing=["?", -999])
    assert loaded == table(s=[None, "a"], n=[None, 1])


def test_a_code_that_looks_like_a_number_can_stay_text(write):
    path = write("code,other\n007,x\n")
    assert Table.load(path, text="code").column("code") == ["007"]
    assert Table.load(path, kinds={"code": "text"}) == table(code=["007"])


def test_one_typo_among_numbers_is_an_error_that_says_where(write):
    path = write("a,b\n" + "1,1\n" * 500 + "1,12..5\n")
    with pytest.raises(DataError, match=r"line 502, column 'b': '12\.\.5'.*--text 'b'"):
        Table.load(path)
    assert Table.load(path, text=["b"]).kind("b") == "text"


@pytest.mark.parametrize("cell", ["inf", "-Infinity", "1e999", "9" * 400])
def test_infinity_is_an_error_that_says_where(write, cell):
    with pytest.raises(DataError, match=r"line 3, column 'a'.* is infinite"):
        Table.load(write(f"a,b\n1,2\n{cell},2\n"))


def test_python_only_spellings_are_not_numbers(write):
    assert Table.load(write("a\n1_000\n2_000\n")).kind("a") == "text"


def test_a_missing_file_or_a_folder_is_an_error(tmp_path):
    with pytest.raises(DataError, match="No such file"):
        Table.load(tmp_path / "none.csv")
    with pytest.raises(DataError, match="folder"):
        Table.load(tmp_path)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"encoding": "klingon"}, SettingError),
        ({"delimiter": "||"}, SettingError),
        ({"decimal": ";"}, SettingError),
        ({"text": ["b"]}, ColumnError),
    ],
)
def test_bad_options_are_refused(write, options, error):
    with pytest.raises(error):
        Table.load(write("a\n1\n"), **options)


def test_a_blank_marker_is_matched_by_value(write):
    path = write("a;b\n-999,0;-999\n1,5;2\n")
    assert Table.load(path, missing="-999") == table(a=[None, 1.5], b=[None, 2])
    assert Table.load(path, missing=[-999.0]) == table(a=[None, 1.5], b=[None, 2])


@pytest.mark.parametrize("missing", [["glucose=0"], "GLUCOSE=0", {"glucose": 0}, {"glucose": [0]}])
def test_a_blank_marker_can_be_for_one_column(write, missing):
    loaded = Table.load(write("glucose,y\n0,0\n90,1\n"), missing=missing)
    assert loaded == table(glucose=[None, 90], y=[0, 1])


def test_an_equals_sign_may_be_part_of_a_marker_or_of_a_name(write):
    path = write("a,b=c\n<=5,x\nk=v,y\n")
    loaded = Table.load(path, missing=["<=5", "a=k=v", "b=c=x"])
    assert loaded == Table.from_columns({"a": [None, None], "b=c": [None, "y"]})


def test_a_marker_for_a_misspelt_column_is_refused(write):
    with pytest.raises(ColumnError, match="did you mean 'glucose'"):
        Table.load(write("glucose\n0\n"), missing=["glucos=0"])


def test_digits_with_a_leading_zero_are_text_unless_they_are_said_to_be_numbers(write):
    path = write("zip,n\n02116,0\n2116,0.5\n")
    assert Table.load(path) == table(zip=["02116", "2116"], n=[0, 0.5])
    assert Table.load(path, number="zip").column("zip") == [2116, 2116]


def test_true_and_false_are_numbers_only_where_numbers_are_expected(write):
    path = write("a\nTrue\nFALSE\nNA\n")
    assert Table.load(path).kind("a") == "text"
    assert Table.load(path, kinds={"a": "number"}).column("a") == [True, False, None]


def test_the_two_ways_to_write_an_accent_are_one_category(write):
    assert Table.load(write("a\ncaf\xe9\ncafe\u0301\n")).column("a") == ["caf\xe9"] * 2

"""Units, brackets and decimal marks."""

import pytest

from mlbook import DataError, Table


@pytest.fixture
def column(write):
    """Load a column's cells, which are given with bars between them."""

    def load(cells, **options):
        rows = "".join(f'"{cell}",x\n' for cell in cells.split("|"))
        return Table.load(write(f"a,b\n{rows}"), **options).column("a")

    return load


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        ("$1,200|$35", [1200, 35]),
        ("12%|7.5 %|0|NA", [12, 7.5, 0, None]),
        ("1,200円|\uffe5300|\\40", [1200, 300, 40]),
        ("(20)|5|▲3", [-20, 5, -3]),
        ("-$5|$-6|($7.50)|$(8)|9", [-5, -6, -7.5, -8, 9]),
        ("1.234,50 €|7 €", [1234.5, 7]),
        ("USD 5|6 USD", [5, 6]),
        ("39.1 mm|40mm", [39.1, 40]),
        ("36 months|60 months", [36, 60]),
        ("250 g|30 g|0", [250, 30, 0]),
        ("\uff11\uff0c\uff12\uff10\uff10円|7円", [1200, 7]),
        ("1,23,456|7", [123456, 7]),
        (" $1,200.00 | $-   | $     (30.00)", [1200, 0, -30]),
        ("1.200,50 €| -   € |-     3,00 €", [1200.5, 0, -3]),
        ("3|#NV|<NA>", [3, None, None]),
        ("$1.25M|$800K|$2bn|$950", [1_250_000, 800_000, 2e9, 950]),
        ("$1,250K|$3K", [1_250_000, 3000]),
        ("€1,25M|€3k", [1_250_000, 3000]),
        ("31:05|23:59|1:02:03", [1865, 1439, 3723]),
        ("1:23.45|0:59.9", [83.45, 59.9]),
        ("05 kg|12 kg", [5, 12]),
    ],
)
def test_a_shared_unit_is_taken_off_and_brackets_mean_negative(column, cells, numbers):
    assert column(cells) == numbers


@pytest.mark.parametrize(
    "cells",
    [
        "C85|C12",
        "12A|14A",
        "1st|2nd|3rd",
        "|".join(f"{n}th" for n in range(4, 20)),
        "1Story|2Story|1.5Fin",
        "0|1|2|3+",
        "(1)|(2)",
        "1 year|2 years",
        "10-20|20-30",
        "2026-01-02|2026-01-03",
        "12:30|13:00",
        "(555) 123|(555) 456",
        "10.10.10.100|10.10.10.101",
        "#1|#2|3",
        "|".join(f"{n:04}D" for n in range(101, 120)),
        "0101M|1102M",
        "3g|4g|5g",
        "|".join(f"{n}K" for n in range(80, 92)),
        "0|80K|1.2M|-3k",
        "4GB|8GB|16GB|32GB",
        "|".join(f"{n}歳" for n in range(30)),
        "0101E2|1102E3",
        "|".join(f"{n}{seat}" for n in range(1, 20) for seat in "AB"),
    ],
)
def test_text_with_digits_in_it_stays_text(column, cells):
    assert column(cells) == cells.split("|")


@pytest.mark.parametrize("cells", ["$5|€7", "5 kg|7 lb", "12%|0.5", "900|1.2k"])
def test_mixed_units_are_refused_with_a_fix_that_works(column, cells):
    with pytest.raises(DataError, match="column 'a'.* different units.*--text 'a'"):
        column(cells)
    assert column(cells, text="a") == cells.split("|")


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        ("4GB|8GB|16GB|32GB", [4, 8, 16, 32]),
        ("8GB|NA|8GB", [8, None, 8]),
        ("0|25歳", [0, 25]),
        ("3g|4g|5g", [3, 4, 5]),
        ("1.75m|1.8m", [1.75, 1.8]),
        ("4★|5★", [4, 5]),
    ],
)
def test_any_ending_is_a_unit_in_a_column_that_is_named_as_numbers(column, cells, numbers):
    assert column(cells, number="a") == numbers


@pytest.mark.parametrize("cells", ["4GB|8GB|1TB", "4GB|8GB|16", "4|5|6x", "80K|91K|1.2M"])
def test_but_the_cells_must_still_agree_on_it(column, cells):
    with pytest.raises(DataError, match=f"line 4, column 'a': '{cells.split('|')[-1]}'"):
        column(cells, number="a")


@pytest.mark.parametrize("n_usual", [12, 200])
def test_one_marker_blanks_every_number_in_another_unit(column, n_usual):
    cells = "|".join([*(f"{n} kmpl" for n in range(n_usual)), "26.6 km/kg", "17 km/kg", "9km/kg"])
    with pytest.raises(DataError, match=r"'26.6 km/kg'.*\(--missing 'a=\*km/kg'\)"):
        column(cells, number="a")
    assert column(cells, missing="a=*km/kg") == [*range(n_usual), None, None, None]


def test_a_marker_for_one_unit_spares_a_unit_that_ends_like_it(column):
    assert column("5 kg|7 g", missing="*g") == [5, None]


def test_every_stray_word_is_named_at_once(column):
    with pytest.raises(DataError, match="--missing a=DNF --missing a=DQ"):
        column("|".join([*(f"{n}:05" for n in range(20, 70)), "DNF", "DQ"]))


def test_times_of_day_are_a_stopwatchs_only_where_numbers_are_expected(column):
    assert column("12:30|13:00", number="a") == [750, 780]


@pytest.mark.parametrize("cells", ["3|#DIV/0!|4", "3|#WERT!|#NAME?", "3|########"])
def test_a_spreadsheets_error_does_not_turn_numbers_into_text(column, cells):
    with pytest.raises(DataError, match="line 3, column 'a': '#.*is not a plain number"):
        column(cells)


def test_a_marker_with_the_columns_unit_is_matched_by_value(column):
    assert column("-999.0%|5%", missing="-999%") == [None, 5]
    assert column("-999|5", missing="-999%", units={"a": "%"}) == [None, 5]
    assert column("7 lb|7 kg", missing="7 lb") == [None, 7]


def test_a_text_column_has_no_say_in_the_decimal_mark(write):
    path = write("model;km\nPolo;6.611\n2.0;963\nGolf;18.074\n")
    with pytest.raises(DataError, match="6.611 may be thousands or a fraction"):
        Table.load(path)
    assert Table.load(path, decimal=",").column("km") == [6611, 963, 18074]


def test_a_numeric_column_has(write):
    assert Table.load(write("l;km\n1,6;6.611\n")).column("km") == [6611]
    assert Table.load(write("l;km\n1.6;6.611\n")).column("km") == [6.611]


@pytest.mark.parametrize("text", ["a\tb\n6.611\tx\n963\ty\n", "a;b\n6,611;x\n963;y\n"])
def test_three_digits_after_the_mark_beside_whole_numbers_are_in_doubt(write, text):
    with pytest.raises(DataError, match="--decimal"):
        Table.load(write(text))


def test_a_final_zero_beside_short_whole_numbers_shows_thousands(column, write):
    assert column("850|1,200|3,456") == [850, 1200, 3456]
    assert Table.load(write("a;b\n850;x\n1.200;y\n")).column("a") == [850, 1200]


@pytest.mark.parametrize(
    "cells", ["1,200|3,450", "850|1,234", "2000|1,200", "850|1.200", "8.450 €"]
)
def test_other_columns_that_may_be_thousands_are_in_doubt(column, cells):
    with pytest.raises(DataError, match="--decimal"):
        column(cells)


def test_a_currency_speaks_for_the_mark_of_its_own_country(column, write):
    assert Table.load(write("a;b\n8.450 €;x\n")).column("a") == [8450]
    assert Table.load(write("a;b\n1,659 €;x\n")).column("a") == [1.659]
    assert Table.load(write("a;b\n$1,659;x\n")).column("a") == [1659]
    assert Table.load(write("a;b\n1,659 $;x\n")).column("a") == [1.659]  # as Quebec writes
    assert column("$3.459") == [3.459]


def test_between_commas_a_point_is_a_decimal_point_however_round_the_numbers(write):
    path = write("temp,b\n23.110,x\n24.200,x\n25.370,x\n")
    assert Table.load(path).column("temp") == [23.11, 24.2, 25.37]


def test_but_not_beside_a_short_whole_number(write):
    with pytest.raises(DataError, match="45.000 may be thousands"):
        Table.load(write("pay,b\n45.000,x\n850,x\n"))


def test_between_tabs_round_numbers_are_not_taken_for_fractions_out_of_habit(write):
    text = "pay\tb\n45.000\tx\n52.500\tx\n38.250\tx\n"
    with pytest.raises(DataError, match="45.000 may be thousands"):
        Table.load(write(text))
    assert Table.load(write(text.replace(".250", ".125"))).column("pay") == [45, 52.5, 38.125]


def test_a_column_that_is_not_read_may_confirm_the_usual_mark(write):
    assert Table.load(write("l;km\n1,6;6.611\n"), kinds={"km": "number"}).column("km") == [6611]


@pytest.mark.parametrize("text", ["model;km\n2.0;6.611\n", 'rooms,km\n"1,2",6.611\n'])
def test_but_it_cannot_prove_the_other_since_it_may_only_look_numeric(write, text):
    with pytest.raises(DataError, match="6.611 may be thousands or a fraction"):
        Table.load(write(text), kinds={"km": "number"})


def test_codes_that_look_like_numbers_with_the_other_mark_have_a_fix(write):
    path = write("version;n\n1.10;2,5\n")
    with pytest.raises(DataError, match="column 'version'.*--text"):
        Table.load(path)
    assert Table.load(path, text="version").column("n") == [2.5]


@pytest.mark.parametrize("unit", ["㎡", "㎏", "㎝", "m2", " m^2", "cm3", " sq ft", " sq. m", "m²"])
def test_a_measure_is_taken_off_however_it_is_typed(write, unit):
    path = write("size\n" + "".join(f"{n}.5{unit}\n" for n in range(20, 32)))
    assert Table.load(path)["size"] == [n + 0.5 for n in range(20, 32)]


def test_one_measure_typed_in_several_ways_is_one_unit(write):
    assert Table.load(write("area\n25㎡\n30 m2\n41m²\n"))["area"] == [25, 30, 41]

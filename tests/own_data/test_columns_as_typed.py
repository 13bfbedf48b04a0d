"""Each column is used as what it is, or left out for its true reason."""

import json

import pytest

import mlbook as ml
from mlbook.apps.own_data import new_file
from mlbook.apps.own_data.text_columns import holds_dates
from mlbook.apps.own_data.useless import why_useless
from mlbook.apps.server.service import Service
from tests.helpers import table

ROWS = [n * 37 % 60 for n in range(60)]
MONTHS = ["Jan", "Mar", "May", "Jul", "Sep", "Nov"]


@pytest.fixture
def train(mlbook):
    """Fit a tree to a column x that is spelled from each row's number, which is also the target."""

    def run(spell, *options):
        table(x=map(spell, ROWS), z=[n % 2 for n in ROWS], y=ROWS).save("t.csv")
        arguments = ["--target", "y", "--model", "tree", "--save", "m.pkl", "--json", *options]
        return json.loads(mlbook("train", "t.csv", *arguments).out)

    return run


@pytest.mark.parametrize(
    "spell",
    [
        lambda n: f"${n * 50 + 100}K" if n < 18 else f"${n / 20 + 0.1:.2f}M",
        lambda n: f"{n // 2 + 15}:{n % 2 * 30:02}",
        lambda n: f"H{n // 6 + 20}.{n % 6 + 1}.1",
        lambda n: f"{MONTHS[n % 6]}-{(n // 6 + 95) % 100:02}",
        lambda n: f"2026-01-02 {n // 3}:{n % 3 * 20:02} UTC+9",
        lambda n: f"{n // 3}:{n % 3 * 20:02} IST",
        lambda n: n + 20,
    ],
    ids=lambda spell: str(spell(59)),
)
def test_an_amount_or_a_date_is_learned_from_and_read_alike_later(train, mlbook, spell):
    result = train(spell)
    assert (result["left_out"], result["test"]["r2"] > 0.95) == ({}, True)
    rows = mlbook("predict", "m.pkl", "t.csv").rows
    assert [float(row["prediction"]) for row in rows] == pytest.approx(ROWS, abs=4)


def test_short_texts_are_left_out_with_a_fix_that_works(train):
    def spell(n):
        return f"{'FUEL STOP' if n < 30 else 'CORNER SHOP'} {48213 + n}"

    assert "--words x" in train(spell)["left_out"]["x"]
    assert train(spell, "--words", "x")["test"]["r2"] > 0.5


@pytest.mark.parametrize("style", ["{}h20m", "5'{}\"", "Jan-1{}", "Q1 199{}"])
def test_an_amount_that_we_cannot_read_is_not_called_an_id(style):
    assert "write any amounts or dates like" in why_useless("a", [*map(style.format, range(9))], 2)


@pytest.mark.parametrize(
    "cells", [[f"{year}-{year - 1999:02}" for year in range(2000, 2012)], ["Jan-26", "Feb-03"]]
)
def test_seasons_and_days_of_no_year_are_not_months(cells):
    assert not holds_dates(cells)
    assert holds_dates([*cells, "2011-05"])


@pytest.mark.parametrize("cells", [range(1, 41), range(5000, 5040), [7] * 40, ["same"] * 40])
def test_one_blank_does_not_make_a_useless_column_useful(cells):
    assert why_useless("a", [None, *cells], 2) == why_useless("a", list(cells), 2) is not None


@pytest.fixture
def months(mlbook, monkeypatch):
    """A model that gives a date's month, and knows no order. Files come two rows to a block."""
    monkeypatch.setattr(new_file, "BLOCK_ROWS", 2)
    x = table(d=[f"2024-{month}-{day}" for month in range(1, 13) for day in (1, 7, 13)])
    pipeline = ml.Pipeline([ml.DateParts("d")], ml.DecisionTreeClassifier())
    ml.save_model(pipeline.fit(x, [month for month in range(1, 13) for _ in range(3)]), "m.pkl")


def test_the_whole_of_a_file_has_one_order(months, mlbook, write):
    path = write("d,y\n" + "01/07/2024,7\n" * 4 + "13/07/2024,7\n")
    assert [row["prediction"] for row in mlbook("predict", "m.pkl", path).rows] == ["7"] * 5
    assert "Prediction: 7" in mlbook("explain", "m.pkl", path, "--row", 1).words
    scores = json.loads(mlbook("evaluate", "m.pkl", path, "--target", "y", "--json").out)
    assert scores["test"]["accuracy"] == 1


@pytest.mark.parametrize(
    ("dates", "message"),
    [
        ("01/07/2024 13/07/2024 01/07/2024 07/13/2024", "is not day-first"),
        ("2024-07-01 01/01/2024 2024-07-01 01/07/2024", "could be day-first or month-first"),
        ("2024-07-01 2024-07-01 2024-07-01 soon", "is not a date"),
    ],
)
def test_a_file_with_no_one_order_is_refused_before_any_row(months, mlbook, write, dates, message):
    result = mlbook("predict", "m.pkl", write("\n".join(["d", *dates.split()])))
    assert (message in result.error, result.out) == (True, "")


def test_one_record_of_a_request_does_not_settle_anothers_date(months):
    answer = Service(["m.pkl"]).models["m"].answer
    assert answer({"d": "13/07/2024"})["prediction"] == 7
    with pytest.raises(ml.DataError, match="'01/07/2024', which could be.*like 2026-01-31"):
        answer([{"d": "01/07/2024"}, {"d": "13/07/2024"}])


def test_the_lines_of_a_header_can_be_given_to_train_and_predict(mlbook, write):
    path = write("Survey\nage,Happy?\n,Response\n" + "20,Yes\n60,No\n" * 9)
    assert "--header-lines 2-3" in mlbook("train", path, "--target", "Happy?").error
    options = ["--target", "Happy? Response", "--header-lines", "2-3", "--save", "m.pkl"]
    assert "2 classes" in mlbook("train", path, *options).words
    assert len(mlbook("predict", "m.pkl", path, "--header-lines", "2-3").rows) == 18

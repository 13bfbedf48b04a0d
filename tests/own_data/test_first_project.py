"""`train` told only the target, on tables of dates, free text, many classes and leaks."""

import json
import random
from datetime import datetime, timedelta
from pathlib import Path

import pytest

from mlbook import Table, load_model
from mlbook.apps import cores
from mlbook.apps.arguments import MODELS, build_parser
from mlbook.apps.own_data import on_cores
from mlbook.apps.own_data.plans import PLANS, models_for
from mlbook.apps.own_data.problem import load_problem
from mlbook.apps.own_data.sizes import why_skip
from mlbook.apps.own_data.text_columns import holds_dates, is_free_text
from tests.helpers import DATA, table

ROWS = range(60)
TIMES = [datetime(2026, 1, 5) + timedelta(hours=7 * n) for n in ROWS]
DAYLIGHT = ["day" if 6 <= time.hour < 18 else "night" for time in TIMES]
KINDS = ["spam" if n % 3 == 0 else "ham" for n in ROWS]
WORDS = {"spam": "win a big cash prize now", "ham": "see you at home for tea"}
NOTES = [f"{WORDS[kind]}, number {n + 10}" for n, kind in enumerate(KINDS)]
NOISE = [n * 37 % 11 for n in ROWS]
EVERYTHING = {
    "when": [None, *(f"{time:%d/%m/%Y %H:%M}" for time in TIMES[1:])],
    "note": [*NOTES[:-1], None],
    "reply": NOTES[::-1],
    "shop": [["north", "south", None, "east"][n % 4] for n in ROWS],
    "size": [None, *NOISE[1:]],
}


@pytest.fixture
def train(mlbook):
    """Train on a table of these columns, of which `y` is the target."""

    def run(*options, **columns):
        table(**columns).save("table.csv")
        return mlbook("train", "table.csv", "--target", "y", *options)

    return run


def summary(result):
    return json.loads(result.words)


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ({"a": NOISE, "y": [n % 5 for n in ROWS]}, "boosting, the default for up to 5 classes"),
        ({"a": NOISE, "y": [n % 6 for n in ROWS]}, "forest, the default for more than 5 classes"),
        ({"a": NOISE, "y": [n / 7 for n in ROWS]}, "boosting, the default for predicting a number"),
        ({"id": ROWS, "a": NOTES, "y": KINDS}, "bayes, the default for free text alone"),
        ({"a": NOTES, "b": NOTES[::-1], "y": [n % 6 for n in ROWS]}, "bayes, the default"),
        ({"a": NOTES, "b": NOISE, "y": KINDS}, "boosting, the default for up to 5 classes. Where"),
    ],
)
def test_the_default_model_follows_the_rule_and_is_named(train, columns, said):
    assert f"Model: {said}" in train(**columns).words


def test_the_help_lists_every_model():
    assert MODELS.split(", ") == list(PLANS)


def test_the_hour_of_a_date_is_learned(train):
    result = summary(train("--json", when=map(str, TIMES), a=NOISE, y=DAYLIGHT))
    assert result["test"]["accuracy"] > 0.9
    assert next(iter(result["importances"])) == "when:hour"


def test_any_row_proves_the_order_of_dates_even_a_test_row(train):
    for row in range(5):
        days = [f"{13 if n == row else n % 12 + 1}/3/2026" for n in range(10)]
        result = train("--model", "tree", when=days, y=[0, 1] * 5)
        assert "when: day-first" in result.words


def test_dates_in_doubt_are_asked_about_and_the_answer_is_remembered(train):
    columns = {"when": [f"{n % 12 + 1}/3/2026" for n in ROWS], "y": KINDS}
    assert "--dates day-first" in train(**columns).error
    train("--dates", "month-first", "--save", "m.pkl", **columns)
    friday_3_july = load_model("m.pkl").transform(table(when=["7/3/2026"]))
    assert friday_3_july.column("when:weekday") == [4]
    assert "when text 0 12 kinds" in train("--text", "when", **columns).words


def test_a_word_among_dates_is_named_with_a_fix_that_works(train):
    columns = {"when": ["pending", *map(str, TIMES[1:])], "y": DAYLIGHT}
    assert "'pending', which is not a date or time" in train(**columns).error
    assert "--missing when=pending" in train(**columns).error
    assert "when date 1" in train("--missing", "when=pending", **columns).words


@pytest.mark.parametrize(
    "cells", [["May", "June"], ["1.2.10", "1.3.11"], [20260102, 20260103], ["10-12", "13-15"]]
)
def test_other_columns_are_not_taken_for_dates(cells):
    assert not holds_dates(cells)


def test_names_and_ids_are_not_free_text_and_japanese_sentences_are():
    rng = random.Random(0)
    assert not is_free_text(Table.load(DATA / "titanic.csv").cells("Name"))
    assert not is_free_text([f"{rng.getrandbits(256):x}" for _ in ROWS])
    assert not is_free_text([f"山田 太郎{n}" for n in ROWS])
    assert is_free_text([f"明日は{n}番の店で会いましょう" for n in ROWS])


def test_short_texts_are_counted_on_request(train):
    columns = {"query": [f"{kind} {n}" for n, kind in enumerate(KINDS)], "y": KINDS}
    assert "--words" in train(**columns).error
    assert summary(train("--words", "query", "--json", **columns))["test"]["accuracy"] == 1


def test_new_texts_and_dates_are_neither_saved_nor_reported_as_unseen(train, mlbook, write):
    train("--save", "m.pkl", **EVERYTHING, y=KINDS)
    assert list(load_model("m.pkl").categories) == ["shop"]
    assert NOTES[1].encode() not in Path("m.pkl").read_bytes()
    new = write("when,note,reply,shop,size\n1/2/2027 10:00,win a big cash prize now,,,\n")
    result = mlbook("predict", "m.pkl", new)
    assert (result.rows[0]["prediction"], result.err) == ("spam", "")


@pytest.mark.parametrize("model", ["boosting", "tree", "logistic", "bayes"])
def test_a_blank_among_text_is_learned_from(train, model):
    mark = ["x" if kind == "ham" else None for kind in KINDS]
    assert summary(train("--model", model, "--json", mark=mark, y=KINDS))["test"]["accuracy"] == 1


def test_naive_bayes_says_which_columns_it_leaves_out(train):
    words = train("--model", "bayes", **EVERYTHING, y=KINDS).words
    assert "when (bayes takes counts here), size (" in words
    words = train("--model", "bayes", a=NOISE, shop=EVERYTHING["shop"], y=KINDS).words
    assert "shop (bayes takes numbers here)" in words


@pytest.mark.parametrize(
    ("task", "model"),
    [(task, model) for task in ("classification", "regression") for model in models_for(task)],
)
def test_the_printed_python_gives_every_models_scores_and_saved_pipeline(
    train, capsys, task, model, monkeypatch
):
    monkeypatch.setenv("MLBOOK_FAST", "1")  # plain steps may round the last digits another way
    y = DAYLIGHT if task == "classification" else [time.hour / 7 for time in TIMES]
    quick = {"network": "max_iter=3", "boosting": "n_estimators=5", "forest": "n_estimators=5"}
    options = ["--model", model, "--all-rows", "--save", "m.pkl", "--drop", "spare"]
    options += ["--set", quick[model]] if model in quick else []
    columns = {"id": ROWS, **EVERYTHING, "spare": NOISE, "y": y}
    scores = summary(train(*options, "--json", **columns))["test"]
    names = {}
    exec(train(*options, **columns).out.split("The same in Python:")[1], names)
    assert capsys.readouterr().out == "".join(f"{k} {round(v, 4)}\n" for k, v in scores.items())
    saved = load_model("m.pkl")
    assert (saved.steps, saved.model) == (names["fitted"].steps, names["fitted"].model)


def test_all_rows_changes_what_is_saved_but_not_the_scores(train):
    options, columns = ["--model", "knn", "--json"], {"a": [n**2 for n in ROWS], "y": KINDS}
    refitted = train(*options, "--all-rows", "--save", "m.pkl", **columns)
    assert refitted.out == train(*options, **columns).out
    assert load_model("m.pkl").steps[0].values["a"] == pytest.approx(59 * 119 / 6)


def test_a_forest_is_the_same_on_several_cores(train, monkeypatch):
    columns = {"a": NOISE, "b": KINDS, "y": [n % 6 for n in ROWS]}
    train("--save", "one.pkl", **columns)
    monkeypatch.setattr(on_cores, "FEWEST_CELLS", 0)
    monkeypatch.setattr(cores, "count_cores", lambda: 2)
    train("--save", "two.pkl", **columns)
    assert load_model("one.pkl") == load_model("two.pkl")


def test_losing_to_the_baseline_is_said(train):
    rng = random.Random(0)
    a, y = ([rng.random() for _ in ROWS] for _ in "ay")
    assert "In r2, the model loses to the baseline" in train(a=a, y=y).words


def test_a_column_that_gives_the_answer_away_is_suspected(train):
    y = [n * 37 % 101 for n in range(500)]
    words = train(a=[n % 7 for n in range(500)], tax=[v / 10 for v in y], y=y).words
    assert "probably gives the answer away" in words
    assert "--drop tax" in words


def test_an_ordinary_score_raises_no_doubt(mlbook):
    result = mlbook("train", DATA / "titanic.csv", "--target", "Survived", "--json")
    assert summary(result)["doubts"] == []


@pytest.mark.parametrize("model", ["boosting", "forest", "logistic", "perceptron", "knn", "svm"])
def test_the_most_important_column_is_named_as_the_file_names_it(train, model):
    columns = {"a": [n % 2 for n in ROWS], "kind": KINDS, "y": [k == "ham" for k in KINDS]}
    words = train("--model", model, **columns).words
    assert words.split("most important columns")[1].split(": ")[1].startswith("kind ")


def test_long_listings_are_cut(train, mlbook):
    wide = {f"c{j}": [(n * j) % 31 / 2 for n in ROWS] for j in range(1, 30)}
    options = ["--model", "tree", "--save", "m.pkl"]
    words = train(*options, **wide, when=map(str, TIMES), y=[f"kind{n % 12}" for n in ROWS]).words
    assert "c19 number 0 0 to 15 when date 0 2026-01-05 to 2026-01-22 --columns shows 10" in words
    assert "hardest classes rows recall" in words
    assert "c20 (number) and 10 more" in mlbook("explain", "m.pkl").words
    words = mlbook("explain", "m.pkl", "table.csv", "--row", 1).words
    assert "c20 0 (10 more)" in words
    assert "(4 others)" in words


def test_sizes_count_dummies_words_and_classes(write):
    def problem(**columns):
        table(**columns).save(path := write(""))
        return load_problem(build_parser().parse_args(["compare", str(path), "--target", "y"]))

    texts = problem(a=NOTES, b=NOTES, c=KINDS, y=[n / 7 for n in ROWS])  # 300 + 300 + 2 columns
    assert why_skip("ridge", texts) == "over 600 columns"
    assert why_skip("ridge", texts.without(["c"], "")) is None
    classes = problem(a=NOTES * 6, y=[f"k{n}" for n in range(20)] * 18)  # 360 * 300 * 20 cells
    assert why_skip("logistic", classes) == "over 2,000,000 cells, counting each of 20 classes"
    assert why_skip("boosting", classes) == "over 10 classes"
    assert why_skip("forest", classes) is None


@pytest.mark.slow
def test_the_whole_census_is_boosted_in_fewer_longer_steps_and_still_well(mlbook):
    words = mlbook("train", DATA / "adult.csv", "--target", "income_class").words
    assert "n_estimators=50, learning_rate=0.2, subsample=0.5, max_leaf_nodes=16" in words
    assert float(words.split("baseline accuracy ")[1].split()[0]) > 0.853  # scikit-learn's forest


def test_dates_of_eight_digits_are_dates_in_training_in_the_script_and_later(train, mlbook, capsys):
    days = [datetime(2026, 1, 5) + timedelta(n) for n in ROWS]
    columns = {"day": [int(f"{d:%Y%m%d}") for d in days], "y": [int(d.weekday() > 4) for d in days]}
    shown = train("--model", "tree", "--save", "m.pkl", **columns)
    assert "day date" in shown.words
    exec(shown.out.split("The same in Python:")[1], {})
    assert "accuracy 1.0" in capsys.readouterr().out
    Path("new.csv").write_text("day\n20260704\n20260706\n")  # a Saturday and a Monday
    assert [row["prediction"] for row in mlbook("predict", "m.pkl", "new.csv").rows] == ["1", "0"]
    assert "day number" in train("--number", "day", **columns).words


def test_large_numbers_are_not_dates_and_an_order_for_no_dates_is_refused(train):
    columns = {"price": [20_260_101 + 7 * (n % 20) for n in ROWS], "y": KINDS}
    assert "price number" in train(**columns).words
    assert "no column holds dates" in train("--dates", "day-first", **columns).error


def test_explain_takes_a_dates_order_from_the_other_rows_as_predict_does(train, mlbook):
    days = [datetime(2026, 1, 5) + timedelta(n) for n in ROWS]
    weekend = [int(day.weekday() > 4) for day in days]
    train("--model", "tree", "--save", "m.pkl", day=[f"{day:%Y-%m-%d}" for day in days], y=weekend)
    Path("new.csv").write_text("day\n3/1/2026\n13/1/2026\n")
    assert "day:weekday > 4.5 (it is 5)" in mlbook("explain", "m.pkl", "new.csv", "--row", 1).words


def test_the_class_that_f1_is_about_is_named(train):
    assert "f1 is for the class 'spam'" in train(noise=NOISE, y=KINDS).words
    assert "f1 is the classes' average" in train(noise=NOISE, y=list("abc") * 20).words


def test_labels_that_differ_only_in_letter_case_are_pointed_out(train):
    assert "differ only in letter case" in train(noise=NOISE, y=["yes", "Yes", "no"] * 20).words
    assert "letter case" not in train(noise=NOISE, y=KINDS).words

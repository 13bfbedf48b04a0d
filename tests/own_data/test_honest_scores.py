"""Tables on which a plain shuffle, or accuracy alone, would give a score that misleads."""

import json
import random
from datetime import date, timedelta
from itertools import accumulate
from math import exp

import pytest

from mlbook.apps.commands import train as train_command
from mlbook.apps.own_data.codes import missing_code
from mlbook.apps.own_data.scoring import Scoring
from mlbook.evaluation.cross_validation import Trial
from mlbook.files.sheet import CsvFile
from mlbook.support.errors import ModelFileError
from tests.helpers import DATA

TREE = ["--model", "tree"]
DAYS = [str(date(2024, 1, 1) + timedelta(n)) for n in range(200)]


def noise(n, seed=0):
    rng = random.Random(seed)
    return [round(rng.gauss(0, 1), 3) for _ in range(n)]


def coin(n, seed=9):
    return ["p" if value > 0 else "q" for value in noise(n, seed)]


def twice(**columns):
    return {name: cells * 2 for name, cells in columns.items()}


COPIES = twice(a=noise(100), b=noise(100, 1), y=coin(100))
LEVELS = noise(20) * 10
PATIENTS = {
    "patient_id": list(range(20)) * 10,
    "height": noise(20, 1) * 10,
    "pulse": noise(200, 2),
    "y": [level + wobble / 10 for level, wobble in zip(LEVELS, noise(200, 3), strict=True)],
}
WALK = {"day": DAYS, "a": noise(200), "y": list(accumulate(noise(200, 1)))}
FRAUD = {
    "a": [value + 1.5 * (n % 25 == 0) for n, value in enumerate(noise(1000))],
    "y": ["fraud" if n % 25 == 0 else "ok" for n in range(1000)],
}


def compared(run, columns, *options):
    """The tree's first score in `compare`."""
    words = run(columns, "--models", "tree", *options, command="compare").words
    return float(words.split(" tree ")[1].split()[0])


def test_a_dropped_column_that_mixes_days_with_times_is_passed_over(run, found):
    columns = WALK | {"day": ["10:30", *DAYS[1:]]}
    assert "If these are not dates, use --text" in run(columns, *TREE).error
    assert found(columns, *TREE, "--drop", "day")["split"]["by"] == "random"


def test_the_most_important_columns_are_named_even_if_each_share_is_tiny(run):
    columns = {f"c{k}": [k, -k] * 5 for k in range(1, 301)} | {"y": [1.5, 2.5] * 5}
    words = run(columns, "--model", "ridge", "--task", "regression").words
    assert "The most important columns" in words
    assert ": ." not in words


def test_copies_stay_on_one_side(run, found):
    options = [*TREE, "--set", "max_depth=30"]
    honest, shuffled = found(COPIES, *options), found(COPIES, *options, "--split", "random")
    assert honest["split"]["by"] == "copies"
    assert honest["test"]["accuracy"] < 0.7 < 0.8 < shuffled["test"]["accuracy"]
    assert compared(run, COPIES) < 0.62 < compared(run, COPIES, "--split", "random")


@pytest.mark.parametrize(
    "columns",
    [
        COPIES | {"id": range(200)},
        twice(a=noise(100), y=coin(100)),
        twice(a=[f"we met at gate number {n + 10} again" for n in range(100)], y=coin(100)),
        twice(**{c: [round(3 * v) for v in noise(100, ord(c))] for c in "abc"}, y=coin(100)),
    ],
    ids=["renumbered", "one measurement", "free text", "whole numbers"],
)
def test_copies_are_found_in_any_kind_of_table(found, columns):
    assert found(columns, *TREE)["split"]["by"] == "copies"


def test_a_table_of_few_possible_rows_is_split_at_random(found):
    columns = {name: coin(200, ord(name)) for name in "abcde"}
    columns["y"] = columns["a"]
    usual = found(columns, *TREE)
    assert usual["split"]["by"] == "random"
    assert usual["confusion"] == found(columns, *TREE, "--split", "random")["confusion"]


def test_whole_subjects_are_held_back_and_their_id_is_no_feature(run, found):
    honest, shuffled = found(PATIENTS, *TREE), found(PATIENTS, *TREE, "--split", "random")
    assert (honest["split"]["column"], honest["split"]["test_rows"]) == ("patient_id", 40)
    assert honest["features"] == ["height", "pulse"]
    assert honest["test"]["r2"] < 0.3 < 0.9 < shuffled["test"]["r2"]
    assert compared(run, PATIENTS) < 0.3


@pytest.mark.parametrize(
    ("name", "options", "by"),
    [
        ("subject#", [], "subject"),
        ("Patient", [], "subject"),
        ("person_id", [], "subject"),
        ("StudentID", [], "subject"),
        ("患者番号", [], "subject"),
        ("hospital_patient_id", [], "subject"),
        ("id_patient", [], "subject"),
        ("user_type_id", [], "random"),
        ("storeId", [], "random"),
        ("patient_id", ["--drop", "patient_id"], "subject"),
        ("ward", [], "random"),
        ("ward", ["--group", "WARD"], "subject"),
    ],
)
def test_which_columns_name_a_subject(found, name, options, by):
    columns = {name if key == "patient_id" else key: cells for key, cells in PATIENTS.items()}
    assert found(columns, *TREE, *options)["split"]["by"] == by


def test_an_id_of_fewer_than_ten_values_is_a_category(found):
    result = found(PATIENTS | {"patient_id": [n % 9 for n in range(200)]}, *TREE)
    assert (result["split"]["by"], result["features"][0]) == ("random", "patient_id")


def test_the_latest_rows_are_held_back(run, found):
    honest, shuffled = found(WALK, *TREE), found(WALK, *TREE, "--split", "random")
    assert honest["test"]["r2"] < 0.3 < 0.8 < shuffled["test"]["r2"]
    assert "Held back: the latest rows, as day is in the rows' order" in run(WALK, *TREE).words
    assert compared(run, WALK) < 0.3
    newest_first = {name: cells[::-1] for name, cells in WALK.items()}
    assert found(newest_first, *TREE)["test"] == honest["test"]


MIXED = random.Random(0).sample(DAYS, 200)
SERIALS = [45292 + n * n / 4 for n in range(200)]  # as a spreadsheet keeps its dates


@pytest.mark.parametrize(
    ("dates", "options", "split"),
    [
        ({"day": DAYS}, ["--drop", "day"], ("time", "day")),
        ({"day": [None, *DAYS[2:], DAYS[0]]}, [], ("time", "day")),
        ({"day": DAYS[:50] * 4}, [], ("time", "day")),
        ({"day": DAYS[:20] * 10, "user": [n // 20 for n in range(200)]}, [], ("subject", "user")),
        ({"day": DAYS, "user": [n % 20 for n in range(200)]}, [], ("time", "day")),
        ({"day": MIXED}, [], ("random", None)),
        ({"day": MIXED}, ["--split", "time"], ("time", "day")),
        ({"birthday": DAYS}, [], ("random", None)),
        ({"Date": SERIALS}, [], ("time", "Date")),
        ({"saleDate": range(45292, 45492)}, [], ("time", "saleDate")),
        ({"timestamp": [None, *SERIALS[1:]]}, ["--drop", "timestamp"], ("time", "timestamp")),
        ({"日付": SERIALS[100:] + SERIALS[:100]}, ["--split", "time"], ("time", "日付")),
        ({"date": noise(200, 7)}, [], ("random", None)),
        ({"date": [None] + [int(day[-2:]) for day in DAYS[1:]]}, [], ("random", None)),
        ({"date": [int(day[-2:]) for day in DAYS]}, ["--drop", "date"], ("random", None)),
        ({"date": SERIALS}, ["--text", "date"], ("random", None)),
        ({"birth_date": SERIALS}, [], ("random", None)),
        ({"candidates": SERIALS}, [], ("random", None)),
        (
            {"at": [f"{n // 10}:{n % 10}0"[:-2] + f"0{n % 10}" for n in range(200)]},
            [],
            ("random", None),
        ),
        ({}, ["--split", "time"], ("time", None)),
    ],
)
def test_which_dates_put_the_rows_in_time(found, dates, options, split):
    result = found({**dates, "a": WALK["a"], "y": WALK["y"]}, *TREE, *options)["split"]
    assert (result["by"], result["column"]) == split


def test_a_far_off_baseline_does_not_make_a_poor_score_look_perfect(found):
    y = [100 * (n >= 150) + value for n, value in enumerate(noise(200, 5))]
    [doubt] = found(WALK | {"y": y}, *TREE)["doubts"]
    assert "loses to these rows' mean" in doubt


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        (COPIES, ["--seed", 3]),
        (COPIES | {"shop": coin(100, 4) * 2}, ["--model", "bayes"]),
        (PATIENTS, ["--drop", "patient_id", "--seed", 1]),
        (PATIENTS | {"y": coin(200)}, ["--group", "height"]),
        (WALK, []),
        (WALK | {"day": [int(day.replace("-", "")) for day in DAYS]}, ["--drop", "day"]),
        ({"date": SERIALS[::-1], "y": WALK["y"]}, []),
        ({"date": [None, *SERIALS[1:]], "a": WALK["a"], "y": WALK["y"]}, ["--drop", "date"]),
        ({"a": WALK["a"], "y": coin(200)}, ["--split", "time", "--positive", "P"]),
        (FRAUD, ["--seed", 2]),
        (WALK | {"y": list("abca") * 50}, ["--positive", "b"]),
    ],
)
def test_the_printed_python_makes_the_same_split(check_script, columns, options):
    check_script(columns, *TREE, *options)


def test_another_seed_holds_back_other_rows(found):
    assert found(PATIENTS, *TREE)["test"] != found(PATIENTS, *TREE, "--seed", 1)["test"]


def test_a_rare_class_is_the_one_scored_and_its_misses_are_told(run, found):
    result = found(FRAUD, "--model", "logistic")
    assert (result["positive"], result["classes"]) == ("fraud", ["fraud", "ok"])
    (tp, fn), (fp, _) = result["confusion"]
    assert (tp + fn, result["recall"][0]) == (8, tp / 8)
    assert result["test"]["f1"] == pytest.approx(2 * tp / (2 * tp + fp + fn))
    assert f"finds {tp} of 8 rows" in result["doubts"][-1]
    assert "try --set class_weight=balanced" in result["doubts"][-1]
    weighted = found(FRAUD, "--model", "logistic", "--set", "class_weight=balanced")
    assert weighted["recall"][0] > 0.5
    assert "--model logistic --set class_weight" in run(FRAUD, "--model", "knn").words
    assert found(FRAUD, *TREE, "--positive", "ok")["test"]["f1"] > 0.9


def test_guessing_the_majority_cannot_win_a_comparison(run):
    words = run(FRAUD, "--models", "tree", "knn", "bayes", command="compare").words
    cells = words.split("best f1 first: model accuracy f1 auc ")[1].split()[:16]
    assert cells[12] == "baseline"
    assert cells[2::4] == sorted(cells[2::4], reverse=True)


def test_a_code_for_missing_in_the_target_is_asked_about_and_either_answer_works(run, found):
    columns = {"a": noise(100), "y": [n % 120 / 10 if n % 5 else -200 for n in range(100)]}
    question = run(columns).error
    assert "'y' is -200 in 20 rows" in question
    assert "--missing y=-200; if it is real, add --number y" in question
    assert found(columns, *TREE, "--missing", "y=-200")["rows"] == 80
    assert found(columns, *TREE, "--number", "y")["rows"] == 100


def test_such_a_code_in_a_feature_is_shown_and_its_fix_is_named(run):
    columns = {"a": [n if n % 5 else -200 for n in range(100)], "y": coin(100)}
    words = run(columns, *TREE).words
    assert "a number 0 -200 to 99" in words
    assert "--missing a=-200" in words
    assert "--missing a=-200" in run(columns, "--models", "tree", command="compare").words
    assert "unknown" not in run(columns, *TREE, "--missing", "a=-200").words


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ([-200, -200, *range(2, 1500)], -200),
        ([-200, -200, *range(-2, 45)], -200),
        ([-999.9, *noise(50)], -999.9),
        ([9999, None, *range(18, 90)], 9999),
        ([99999.99, *range(18, 90)], 99999.99),
        ([999999.2, *range(18, 90)], None),
        ([-1, -1, *range(30)], None),
        ([10_000, 10_000, *range(50, 300)], None),
        ([99, 99, *range(18, 90)], None),
        ([-200, *range(30)], None),
        ([0, 0, *range(1000, 1030)], None),
    ],
)
def test_which_numbers_look_like_such_codes(cells, code):
    assert missing_code(cells) == code


@pytest.mark.parametrize("model", ["boosting", "knn"])
@pytest.mark.parametrize(("kind", "formula"), [("sum", float.__add__), ("product", float.__mul__)])
def test_an_exact_leak_is_doubted_whatever_the_model(run, found, model, kind, formula):
    a, b = ([round(exp(value), 2) for value in noise(100, seed)] for seed in (1, 2))
    columns = {"a": a, "b": b, "c": [None, *noise(99)], "y": list(map(formula, a, b))}
    doubt = found(columns, "--model", model)["doubts"][0]
    assert f"exactly a {kind} of" in doubt
    assert {"a", "b"} == set(doubt.rstrip(".").split("as with")[1].split()) - {"--drop"}
    assert f"exactly a {kind} of" in run(columns, "--models", "knn", command="compare").words


def test_a_perfect_score_on_few_rows_is_doubted_if_one_column_does_the_work(found):
    [doubt] = found({"a": noise(60), "verdict": coin(60), "y": coin(60)}, *TREE)["doubts"]
    assert doubt.endswith("--drop verdict.")


def test_an_interval_is_near_the_textbook_one():
    trial = Trial([1] * 25, [1] * 20 + [0] * 5, [0, 1])
    margin = 2.064 * (0.8 * 0.2 / 24) ** 0.5  # Student's t for 24 degrees of freedom
    interval = Scoring("classification").interval(trial, range(25))
    assert interval == pytest.approx([0.8 - margin, 0.8 + margin], abs=0.002)


def test_a_perfect_score_on_few_rows_is_not_certain_and_two_subjects_give_no_interval():
    trial = Trial([0, 1] * 15, [0, 1] * 15, [0, 1])
    assert Scoring("classification").interval(trial, range(30)) == [0.9, 1]
    assert Scoring("classification").interval(trial, "ab" * 15) is None


def test_an_interval_for_r2_usually_holds_the_true_value():
    held = 0
    for seed in range(40):
        signal, error = noise(79, seed), noise(79, 100 + seed)
        trial = Trial(
            [2 * s + e for s, e in zip(signal, error, strict=True)], [2 * s for s in signal]
        )
        low, high = Scoring("regression").interval(trial, range(79))
        held += low < 0.8 < high < low + 0.4
    assert held >= 35


def test_many_long_texts_of_two_classes_get_logistic_regression(found):
    short = [f"{label}{label} was seen at gate number {n} " for n, label in enumerate(coin(1000))]
    texts = [text * 5 for text in short]
    assert found({"a": short, "y": coin(1000)})["model"] == "bayes"
    assert found({"a": texts, "y": coin(1000)})["model"] == "logistic"
    assert found({"a": texts[:999], "y": coin(999)})["model"] == "bayes"


def test_a_few_huge_prices_are_not_chased(found):
    size, luck = noise(1000), noise(1000, 1)
    y = [150 * exp(s / 2) if lucky < 2.5 else 10_000 for s, lucky in zip(size, luck, strict=True)]
    columns = {"size": size, "a": noise(1000, 2), "b": noise(1000, 3), "y": y}
    eager = ["--set", "learning_rate=0.1", "--set", "min_samples_leaf=5", "--set", "subsample=1"]
    assert found(columns)["test"]["rmse"] < found(columns, *eager)["test"]["rmse"]
    assert found(columns | {"y": size}, *eager[:2])["notes"] == [
        "--set learning_rate=0.1 changed nothing: that is the default."
    ]


@pytest.mark.parametrize(
    ("options", "named"),
    [
        (["--keep", "a"], "--keep a"),
        (["--drop", "y"], "--drop y"),
        (["--missing", "a=-999"], "--missing a=-999"),
        (["--task", "regression"], "--task"),
        (["--positive", "1"], "--positive"),
        (["--seed", "1"], "--seed"),
        (["--set", "max_depth=8"], "--set max_depth=8"),
        (["--columns"], "--columns"),
        (["--model", "boosting"], "--model"),
        (["--split", "time"], "--split"),
        (["--time", "day"], "--time"),
    ],
)
def test_an_option_that_changed_nothing_says_so(run, options, named):
    assert f"{named} changed nothing" in run(WALK, *TREE, *options).words


def test_the_file_is_read_once_whatever_the_options(found, monkeypatch):
    readings, whole = [], CsvFile.whole
    monkeypatch.setattr(CsvFile, "whole", lambda file: readings.append(file) or whole(file))
    columns = {"kind": ["a", "b"] * 20, "code": [1, 2] * 20, "y": coin(40)}
    assert found(columns, *TREE, "--text", "kind", "--number", "code")["notes"] == []
    assert len(readings) == 1


def test_options_that_changed_something_do_not(found):
    options = ["--keep", "patient_id", "--missing", "patient_id=3.0", "--seed", 1]
    assert found(PATIENTS, *TREE, *options, "--set", "max_depth=2")["notes"] == []
    assert found(WALK, *TREE, "--split", "random")["notes"] == []


def test_every_column_is_shown_on_request(run):
    columns = {f"c{j}": noise(30, j) for j in range(25)} | {"y": coin(30)}
    assert "c24 number" not in run(columns, *TREE).words
    assert "c24 number" in run(columns, *TREE, "--columns").words
    assert "c24 number" in run(columns, "--models", "tree", "--columns", command="compare").words


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        (PATIENTS, ["--group", "y"], "not the target"),
        (PATIENTS, ["--group", "height", "--split", "time"], "give only one"),
        (PATIENTS, ["--group", "height", "--time", "pulse"], "give only one"),
        (PATIENTS, ["--split", "random", "--time", "pulse"], "give only one"),
        (PATIENTS, ["--time", "y"], "other than the target"),
        (PATIENTS | {"term": coin(200)}, ["--time", "term"], "needs dates or plain numbers"),
        (PATIENTS, ["--seed", "-1"], "seed"),
        (FRAUD, ["--positive", "yes"], "one of 'fraud', 'ok'"),
        (WALK | {"y": ["p"] * 180 + ["q"] * 20}, [], "use --split random"),
    ],
)
def test_a_split_that_cannot_be_made_is_one_line(run, columns, options, message):
    assert message in run(columns, *options).error


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_the_scores_are_printed_though_the_save_fails(run, monkeypatch, options):
    def refuse(*_):
        raise ModelFileError("too large")

    monkeypatch.setattr(train_command, "save_model", refuse)
    result = run(WALK, *TREE, "--save", "m.pkl", *options)
    assert "too large" in result.error
    assert "rmse" in result.out


@pytest.mark.parametrize(
    ("name", "target"),
    [("titanic", "Survived"), ("penguins", "sex"), ("cars", "mpg"), ("wine", "wine")],
)
def test_ordinary_tables_are_shuffled_and_not_doubted(mlbook, name, target):
    shown = mlbook("train", DATA / f"{name}.csv", "--target", target, "--json")
    result = json.loads(shown.words)
    assert result["split"]["by"] in ("random", "copies")
    assert result["doubts"] == result["notes"] == []

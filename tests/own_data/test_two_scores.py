"""Rows from known groups and from new ones, the size of the test, and the question of leaks."""

import json
import random
from datetime import date, timedelta

import pytest

from mlbook import Pipeline, load_model
from tests.helpers import DATA

TREE = ["--model", "tree"]
each_seed = pytest.mark.parametrize("seed", range(3))


def levels(name, groups, rows, seed=0, written=str):
    """Each group has a level of its own, and `a` says nothing."""
    rng = random.Random(seed)
    level = [rng.gauss(0, 10) for _ in range(groups)]
    members = [group for group in range(groups) for _ in range(rows)]
    return {
        name: [written(group) for group in members],
        "a": [round(rng.random(), 3) for _ in members],
        "y": [round(level[group] + rng.gauss(0, 0.5), 2) for group in members],
    }


def towns(seed=0):
    return levels("town", 50, 10, seed, "t{}".format)


def visits(seed=0):
    rng = random.Random(seed)
    label = [rng.choice(["ill", "well"]) for _ in range(100)]
    patients = rng.sample(list(range(100)) * 8, 800)
    return {
        "day": [str(date(2024, 1, 1) + timedelta(n // 2)) for n in range(800)],
        "patient_id": [f"p{patient}" for patient in patients],
        "y": [label[patient] for patient in patients],
    }


@each_seed
def test_an_id_that_is_not_a_persons_is_a_feature(found, seed):
    result = found(levels("category_id", 12, 25, seed, int))
    assert (result["split"]["by"], result["features"]) == ("random", ["category_id", "a"])
    assert result["test"]["r2"] > 0.95
    assert result["new_groups"]["column"] == "category_id"


@each_seed
def test_shops_over_weeks_keep_their_id_and_are_split_by_time(found, seed):
    weeks = [str(date(2024, 1, 1) + timedelta(weeks=n)) for n in range(20)]
    result = found(levels("store_id", 20, 20, seed, int) | {"week": weeks * 20})
    assert result["split"]["by"] == "time"
    assert result["test"]["r2"] > 0.95


@each_seed
def test_the_leading_category_gets_a_score_for_its_new_values(found, seed):
    result = found(towns(seed))
    assert result["new_groups"].keys() == {"column", "test"}
    assert result["new_groups"]["column"] == "town"
    assert result["new_groups"]["test"]["r2"] < 0.1 < 0.95 < result["test"]["r2"]


@each_seed
def test_visits_in_date_order_get_a_score_for_new_patients(found, seed):
    result = found(visits(seed))
    assert result["split"]["by"] == "time"
    assert result["new_groups"]["test"]["accuracy"] < 0.75 < 0.95 < result["test"]["accuracy"]


def test_the_scores_stand_side_by_side_under_their_uses(run, found):
    result, words = found(towns()), run(towns()).words
    known, new = result["test"]["mae"], result["new_groups"]["test"]["mae"]
    assert "a known town a new town r2" in words
    assert f"mae {known:.3f} {new:.3f}" in words
    assert "--group town" in words
    assert "later rows a new patient_id" in run(visits(), *TREE).words


def test_a_dropped_id_still_gets_its_score_and_stays_dropped(found):
    columns = levels("store_id", 30, 10, written=int)
    columns["floor_area"] = [store * 7 % 30 + 0.5 for store in columns["store_id"]]
    result = found(columns, "--drop", "store_id")
    assert "store_id" not in result["features"]
    assert result["new_groups"]["test"]["r2"] < 0.5 < 0.9 < result["test"]["r2"]


def test_a_person_comes_before_another_id_and_an_id_before_a_category(found):
    columns = towns() | {"store_id": [n % 20 for n in range(500)]}
    assert found(columns)["new_groups"]["column"] == "store_id"
    columns |= {"user": [n % 23 for n in range(500)]}
    assert found(columns, *TREE, "--split", "random")["new_groups"]["column"] == "user"


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        (towns(), ["--group", "town"]),
        (levels("patient_id", 20, 10), []),
        (levels("town", 9, 20, written="t{}".format), []),
        (levels("grade", 20, 10, written=int), []),
        (towns() | {"y": towns()["a"]}, []),
        (towns() | {"town": [f"t{n % 400}" for n in range(500)]}, ["--keep", "town"]),
        (levels("a", 5, 100) | {"order_id": [n % 400 for n in range(500)]}, []),
    ],
    ids=["asked", "subject", "few", "numbers", "unimportant", "mostly unique", "unique ID"],
)
def test_where_one_score_is_enough_there_is_one_fit(found, monkeypatch, columns, options):
    fits, fit = [], Pipeline.fit
    monkeypatch.setattr(Pipeline, "fit", lambda *given: fits.append(given) or fit(*given))
    assert found(columns, *TREE, *options)["new_groups"] is None
    assert len(fits) == 1


def test_the_titanics_tickets_are_no_groups(mlbook):
    shown = mlbook("train", DATA / "titanic.csv", "--target", "Survived", "--json")
    assert json.loads(shown.words)["new_groups"] is None


def test_the_model_that_is_saved_is_that_of_the_first_score(run):
    run(towns(), *TREE, "--save", "m.pkl")
    assert len(load_model("m.pkl").categories["town"]) == 50


def test_a_second_fit_that_fails_leaves_the_first_score(found):
    columns = levels("store_id", 10, 20, written=int)
    columns["extra"] = [a if n < 20 else None for n, a in enumerate(columns["a"])]
    results = [found(columns, "--model", "linear", "--seed", seed) for seed in range(12)]
    failed = [result for result in results if result["new_groups"] is None]
    assert failed
    assert all("for a new store_id" in result["doubts"][-1] for result in failed)


@pytest.mark.parametrize(
    ("columns", "options"),
    [
        (towns(), ["--seed", 4, "--all-rows", "--save", "m.pkl"]),
        (visits(), []),
        (visits(), ["--drop", "patient_id"]),
    ],
)
def test_the_printed_python_gives_both_scores(check_script, columns, options):
    check_script(columns, *TREE, *options)


def test_compare_only_names_the_column_and_the_option(run):
    def compare(columns, *options):
        return run(columns, "--models", "tree", "ridge", *options, command="compare").words

    assert "for a new town, add --group town" in compare(towns())
    assert "--group patient_id" in compare(visits() | {"y": [n / 7 for n in range(800)]})
    assert "--group" not in compare(towns(), "--group", "town")
    assert "--group" not in compare(towns() | {"y": towns()["a"]})


@pytest.mark.parametrize("seed", range(6))
def test_a_fifth_of_the_rows_is_held_back_however_unequal_the_subjects(found, seed):
    sizes = [120, 90, 70, 50, 40] + [2] * 20
    users = [user for user, size in enumerate(sizes) for _ in range(size)]
    result = found(levels("a", 41, 10) | {"user": users}, *TREE, "--seed", seed)
    assert result["split"]["by"] == "subject"
    assert 70 <= result["split"]["test_rows"] <= 102


def rides(seed):
    rng = random.Random(seed)
    fares = [round(rng.uniform(5, 50), 2) for _ in range(300)]
    tips = [round(rng.uniform(0, 10), 2) for _ in fares]
    totals = [round(f + tip + rng.gauss(0, 1), 2) for f, tip in zip(fares, tips, strict=True)]
    return {"fare": fares, "total": totals, "y": tips}


def offers(seed):
    rng = random.Random(seed)
    took = [rng.random() < 0.5 for _ in range(300)]
    spent = [rng.randint(5, 90) if yes and rng.random() < 0.8 else 0 for yes in took]
    return {"spent": spent, "y": took}


@pytest.mark.parametrize(("columns", "leak"), [(rides(0), "total"), (offers(0), "spent")])
def test_the_leading_columns_come_with_the_question_of_when_they_are_known(run, columns, leak):
    leading = run(columns).words.split("The most important columns")[1]
    assert leak in leading.split("Would each be known before y is?")[0]
    assert "--drop" in leading


def test_every_column_of_an_exact_sum_is_named_to_drop(found):
    rng = random.Random(0)
    columns = {name: [rng.randint(0, 99) for _ in range(200)] for name in "abcde"}
    columns["y"] = [sum(columns[name][row] for name in "abcd") for row in range(200)]
    options = found(columns, *TREE)["doubts"][0].rstrip(".").split("as with ")[1].split()
    assert (options[::2], sorted(options[1::2])) == (["--drop"] * 4, list("abcd"))

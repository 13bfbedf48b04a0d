import json

import pytest

from mlbook import Table, load_model, split_train_test
from mlbook.apps.own_data.plans import models_for
from mlbook.apps.own_data.problem import choose_task
from mlbook.apps.own_data.useless import why_useless
from tests.helpers import DATA

TITANIC = DATA / "titanic.csv"
SLOW = ("forest", "boosting", "svm")
FILES = [
    ("titanic", "Survived", "classification"),
    ("iris", "species", "classification"),
    ("penguins", "species", "classification"),
    ("wine", "wine", "classification"),
    ("wholesale", "Channel", "classification"),
    ("cars", "mpg", "regression"),
    ("adult", "income_class", "classification"),
]


def lines_of(name, most=1000):
    return (DATA / f"{name}.csv").read_text().splitlines()[: most + 1]


@pytest.mark.parametrize(
    ("name", "target", "task", "model"),
    [
        pytest.param(
            *file,
            model,
            marks=[pytest.mark.slow]
            * (model == "network" or (model in SLOW and file[0] not in ("iris", "cars"))),
        )
        for file in FILES
        for model in models_for(file[2])
    ],
)
def test_every_model_trains_beats_the_baseline_saves_and_predicts(
    mlbook, write, name, target, task, model
):
    path = write("\n".join(lines_of(name)))
    result = json.loads(
        mlbook(
            "train", path, "--target", target, "--model", model, "--save", "m.pkl", "--json"
        ).words
    )
    metric = "accuracy" if task == "classification" else "r2"
    assert result["task"] == task
    assert result["test"][metric] > result["baseline"][metric]
    assert len(mlbook("predict", "m.pkl", path).rows) == len(lines_of(name)) - 1 >= result["rows"]


@pytest.mark.parametrize(
    "arguments",
    [
        [TITANIC, "--target", "survived"],
        [TITANIC, "--target", "Sex", "--model", "perceptron", "--drop", "fare", "--text", "Pclass"],
        [DATA / "cars.csv", "--target", "mpg", "--model", "ridge", "--set", "alpha=30"],
        [
            DATA / "penguins.csv",
            "--target",
            "sex",
            "--model",
            "boosting",
            "--set",
            "n_estimators=3",
        ],
    ],
)
def test_the_printed_python_gives_the_same_scores(mlbook, capsys, arguments):
    scores = json.loads(mlbook("train", *arguments, "--json").out)["test"]
    exec(mlbook("train", *arguments).out.split("The same in Python:")[1], {})
    assert capsys.readouterr().out.split() == [
        str(part) for k, v in scores.items() for part in (k, round(v, 4))
    ]


def test_a_column_name_stays_text_in_the_printed_python(mlbook, write, capsys):
    path = write('"a\'); 1/0 #\n\\",y\n' + "1,p\n2,q\n" * 10)
    exec(mlbook("train", path, "--target", "y").out.split("The same in Python:")[1], {})
    assert "accuracy 1.0" in capsys.readouterr().out


def test_it_says_what_it_decided(mlbook):
    choices = ["--drop", "Fare", "--keep", "Cabin", "--model", "tree"]
    words = mlbook("train", TITANIC, "--target", "Embarked", *choices).words
    assert "Task: classification. From 889 rows, predict Embarked, one of 3 classes" in words
    assert "2 rows with no Embarked" in words
    assert "Fare (as asked), PassengerId (an ID), Name (seldom repeats" in words
    assert "Age number 177 0.42 to 80" in words
    assert "Age: blanks get the training mean" in words
    assert "only the commonest 50 count" in words


def test_categories_that_differ_only_in_case_are_pointed_out(mlbook, write):
    assert (
        "letter case" in mlbook("train", write("a,y\n" + "M,p\nm,q\n" * 9), "--target", "y").words
    )


def test_rows_sorted_by_label_score_as_well_and_their_numbering_leaks_nothing(mlbook, write):
    header, *rows = lines_of("titanic")
    by_label = sorted((row.split(",", 1)[1] for row in rows), key=lambda row: row[0])
    path = write(
        "\n".join(
            [header.replace("PassengerId", "n"), *(f"{i},{row}" for i, row in enumerate(by_label))]
        )
    )
    usual, ordered = (
        json.loads(mlbook("train", p, "--target", "Survived", "--json").out)
        for p in (TITANIC, path)
    )
    assert ordered["test"]["accuracy"] == pytest.approx(usual["test"]["accuracy"], abs=0.03)


def test_the_steps_learn_from_the_training_rows_alone(mlbook):
    options = ["--model", "tree", "--split", "random", "--save", "m.pkl"]
    mlbook("train", TITANIC, "--target", "Survived", *options)
    table = Table.load(TITANIC)
    fares = split_train_test(table, table.column("Survived"), stratify=True).x_train.column("Fare")
    assert load_model("m.pkl").steps[0].values["Fare"] == pytest.approx(sum(fares) / 712)


def test_a_column_with_no_value_in_the_training_rows_is_left_out(mlbook, write):
    rows = [f"{n % 4},{n if n in (0, 12, 15) else ''},{n / 3}" for n in range(20)]
    assert (
        "b (nearly empty)"
        in mlbook("train", write("\n".join(["a,b,y", *rows])), "--target", "y").words
    )


@pytest.mark.parametrize(
    ("labels", "task"),
    [
        (["a", "b"] * 5, "classification"),
        ([0.5, 1.5] * 5, "classification"),
        ([1, 2, 3] * 9, "classification"),
        ([1.5, 2, 3] * 9, "regression"),
        (list(range(12)), "regression"),
        (list(range(10)) * 9, "classification"),  # digits
        ([1, 2, 3, 4, 5] * 9, "classification"),  # stars
        (list(range(17)) * 9, "regression"),  # marks
    ],
)
def test_the_task_follows_from_the_labels(labels, task):
    assert choose_task("y", labels, None) == task


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("a", [None, None], "empty"),
        ("a", [1, 1], "constant"),
        ("a", ["yes", None], None),
        ("a", [3, 1, 2], "an ID"),
        ("customer_id", [17, 903, 55], "an ID"),
        ("OrderID", [17, 903, 55], "an ID"),
        ("paid", [17, 903, 55], None),
        ("customerid", range(5000, 5100, 2), "close whole numbers that never repeat"),
        ("year", range(1980, 2020), None),
        ("UV index", [1, 9, 5], None),
        ("store_id", [1, 2, 1, 2, 1], None),
        ("a", list("abcdefg"), "like an ID"),
        ("a", list("abcabc"), None),
    ],
)
def test_which_columns_are_useless(name, cells, reason):
    assert why_useless(name, cells, n_features=2) == reason


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--target", "Survive"], "did you mean 'Survived'"),
        (["--target", "Name"], "too many to be classes"),
        (["--target", "Sex", "--task", "regression"], "needs numbers"),
        (["--target", "Sex", "--model", "ridge"], "ridge does not do classification"),
        (["--target", "Sex", "--model", "oracle"], "choose from tree, forest"),
        (["--target", "Sex", "--set", "depth=3"], "'max_leaf_nodes'"),
        (["--target", "Sex", "--set", "max_depth=3"], "For max_depth, add --model tree"),
        (["--target", "Sex", "--all-rows"], "add --save PATH"),
        (["--target", "Sex", "--words", "Age"], "'Age' is not one"),
        (["--target", "Sex", "--set", "n_estimators=many"], "whole number"),
        (["--target", "Sex", "--save", TITANIC], "would overwrite the input"),
    ],
)
def test_a_mistake_is_one_line(mlbook, write, arguments, message):
    copy = write(TITANIC.read_text())
    assert message in mlbook("train", copy, *[copy if a == TITANIC else a for a in arguments]).error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,y\n1,2\n", "need at least 10"),
        ("a,y\n" + "1,2\n3,2\n" * 9, "nothing to learn"),
        ("a,y\n" + "1,2\n1,3\n" * 9, "no column to learn from"),
    ],
)
def test_a_file_with_nothing_to_learn_is_one_line(mlbook, write, text, message):
    assert message in mlbook("train", write(text), "--target", "y").error


def test_a_class_too_rare_to_test_is_named(mlbook, write):
    path = write("a,y\n" + "1,p\n2,p\n" * 29 + "3,q\n" * 2)
    assert "among the rows scored: 'q'" in mlbook("train", path, "--target", "y").words


def test_tiny_errors_are_not_shown_as_zero(mlbook, write):
    path = write("a,y\n" + "".join(f"{n / 2},{n}e-9\n" for n in range(30)))
    assert "e-09" in mlbook("train", path, "--target", "y").words.split("mae")[1]


def test_a_marker_for_every_column_that_takes_the_labels_is_named_as_the_cause(mlbook, write):
    path = write("glucose,y\n" + "0,0\n90,0\n150,1\n" * 10)
    error = mlbook("train", path, "--target", "y", "--missing", 0).error
    assert "made 20 labels of 'y' blank; to mean one column, write --missing COL=0" in error
    words = mlbook("train", path, "--target", "y", "--missing", "glucose=0").words
    assert "From 30 rows" in words
    assert "glucose number 10" in words


def test_such_a_marker_is_pointed_out_even_if_other_classes_remain(mlbook, write):
    path = write("a,y\n" + "5,0\n6,1\n7,2\n" * 10)
    assert "made 10 labels" in mlbook("train", path, "--target", "y", "--missing", 0).words
    assert "made 10" not in mlbook("train", path, "--target", "y", "--missing", "y=0").words


@pytest.mark.parametrize("command", ["train", "compare"])
def test_a_label_that_may_mean_unknown_is_asked_about(mlbook, write, command):
    arguments = [command, write("x,y\n" + "1,F\nNA,M\n3,NA\n2,M\n" * 5), "--target", "y"]
    assert "--missing y=NA, or keep it with --text y" in mlbook(*arguments).error


def test_either_answer_about_such_a_label_works(mlbook, write):
    arguments = ["train", write("x,y\n" + "1,F\nNA,M\n3,NA\n2,M\n" * 5), "--target", "y"]
    assert "one of 2 classes" in mlbook(*arguments, "--missing", "y=NA").words
    assert "one of 3 classes" in mlbook(*arguments, "--text", "y").words


def test_a_file_with_no_header_has_numbered_columns(mlbook, write, capsys):
    path = write("39,State-gov,no\n50,Private,yes\n38,Local-gov,no\n" * 5)
    assert "--no-header" in mlbook("train", path, "--target", "no").error
    result = mlbook("train", path, "--target", 3, "--no-header", "--save", "m.pkl")
    assert "From 15 rows" in result.words
    exec(result.out.split("The same in Python:")[1], {})
    assert "accuracy 1.0" in capsys.readouterr().out
    assert len(mlbook("predict", "m.pkl", path, "--no-header").rows) == 15


def test_units_and_codes_are_pointed_out(mlbook, write):
    path = write("rate,month,price\n" + "5%,01,$3\n7%,02,$4.5\n9%,10,$8\n" * 5)
    words = mlbook("train", path, "--target", "price").words
    assert "price is read, and predicted, without its '$'" in words
    assert "rate: without its '%'" in words
    assert "month: codes; if they are amounts, use --number" in words
    assert "month number" in mlbook("train", path, "--target", "price", "--number", "month").words


@pytest.mark.parametrize("path", ["notes.csv", "notes.csv/m.pkl", "."])
def test_a_bad_place_to_save_fails_before_training(mlbook, write, path):
    notes = write("my notes\n", "notes.csv")
    result = mlbook("train", TITANIC, "--target", "Survived", "--save", path)
    assert path in result.error
    assert (result.out, notes.read_text()) == ("", "my notes\n")


def test_a_marker_that_looks_like_an_option_is_told_how_to_be_written(mlbook, write):
    arguments = ["train", write("a,y\n" + "-1e9,p\n1,q\n2,p\n" * 5), "--target", "y"]
    assert "write --missing=VALUE" in mlbook(*arguments, "--missing", "-1e9").error
    assert "a number 5" in mlbook(*arguments, "--missing=-1e9").words

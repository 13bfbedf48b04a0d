"""The fixes that the reader names work in the commands."""

import pytest

from mlbook import load_model


def test_a_line_of_descriptions_is_left_out_as_the_message_says(mlbook, write):
    rows = "".join(f"{n % 9},{2 * (n % 9) + 0.5}\n" for n in range(30))
    path = write("size,y\nfloor area,sale price\n" + rows)
    train = "train", path, "--target", "y", "--model", "linear", "--save", "m.pkl"
    assert "--skip-lines 2 " in mlbook(*train).error
    assert "skip_lines='2'" in mlbook(*train, "--skip-lines", 2).words.replace('"', "'")
    predicted = mlbook("predict", "m.pkl", path, "--skip-lines", 2).rows
    assert [float(row["prediction"]) for row in predicted[:2]] == pytest.approx([0.5, 2.5])
    assert len(predicted) == 30


def test_a_unit_that_was_taken_off_on_request_is_taken_off_new_rows_too(mlbook, write):
    path = write("ram,y\n" + "".join(f"{n}GB,{n + 0.5}\n" for n in [4, 8, 16, 32] * 5))
    options = "--target", "y", "--model", "linear", "--number", "ram", "--save", "m.pkl"
    assert "4 to 32" in mlbook("train", path, *options).words
    assert load_model("m.pkl").units["ram"] == "GB"
    [row] = mlbook("predict", "m.pkl", write("ram\n64GB\n", "new.csv")).rows
    assert float(row["prediction"]) == pytest.approx(64.5)
    assert "'1TB'" in mlbook("predict", "m.pkl", write("ram\n1TB\n", "new.csv")).error


@pytest.mark.parametrize("target", ["y", "pay"])
def test_amounts_that_are_read_as_text_are_pointed_out(mlbook, write, target):
    rows = "".join(f"{80 + n % 12}K,{3 + n % 3}g,{n % 12 + 0.5}\n" for n in range(60))
    train = "train", write("pay,net,y\n" + rows), "--target", target, "--model", "tree"
    said = mlbook(*train).words
    assert "If it holds amounts in 'K', add --number pay" in said
    assert "--number net" not in said
    for answer in ("--number", "--text"):
        assert "add --number" not in mlbook(*train, answer, "pay").words


@pytest.mark.parametrize("task", ["classification", "regression"])
def test_so_is_a_target_that_cannot_be_learned_as_text(mlbook, write, task):
    path = write("x,pay\n" + "".join(f"{n % 7},{80 + n}K\n" for n in range(30)))
    assert "add --number pay" in mlbook("train", path, "--target", "pay", "--task", task).error


def test_times_of_day_are_not_pointed_out(mlbook, write):
    path = write("at,y\n" + "".join(f"{n % 24}:30,{n % 5 + 0.5}\n" for n in range(72)))
    assert "add --number" not in mlbook("train", path, "--target", "y", "--model", "tree").words

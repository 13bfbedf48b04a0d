"""Take the same steps on a table of your own."""

import pytest

from chapters.chA_project.lesson import split_three_ways
from chapters.chA_project.own_table import whole_project
from mlbook import Table

SIZES = [1, 5, 9] * 20


def test_of_yes_and_no_the_positive_class_is_yes():
    table = Table.from_columns({"size": SIZES, "big": ["no", "no", "yes"] * 20})
    assert whole_project(table, "big")[:3] == (1, 1, 0)  # the baseline never says yes


def test_three_classes_need_two_questions_because_each_class_counts():
    table = Table.from_columns({"size": SIZES, "kind": [1, 2, 3] * 20})
    assert whole_project(table, "kind")[:2] == (2, 1)  # one question is enough for the class 1


@pytest.mark.parametrize("column", ["size", "weight", "colour", "big"])
def test_any_column_may_have_blanks(column):
    columns = {"size": SIZES, "weight": SIZES, "colour": ["red", "blue"] * 30}
    columns["big"] = ["no", "no", "yes"] * 20
    columns[column] = [None if i % 7 == 0 else cell for i, cell in enumerate(columns[column])]
    assert whole_project(Table.from_columns(columns), "big").f1 == 1


def test_a_column_that_no_training_row_fills_is_left_out():
    notes = [None] * 60
    notes[split_three_ways(60).test[0]] = "late"
    table = Table.from_columns({"size": SIZES, "note": notes, "big": ["no", "no", "yes"] * 20})
    assert whole_project(table, "big").fitted.transform(table.select(["size"])).names == ["size"]


def test_test_rows_with_no_positive_score_zero():
    labels = ["no", "no", "yes"] * 20
    for row in split_three_ways(60).test:
        labels[row] = "no"
    table = Table.from_columns({"size": [len(label) for label in labels], "big": labels})
    assert whole_project(table, "big").f1 == 0

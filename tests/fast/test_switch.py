"""When the quick steps are used."""

import pytest

import mlbook as ml
from mlbook import SettingError, fast
from tests.helpers import DATA


@pytest.mark.parametrize(
    ("switch", "expected"), [("", [False, True]), ("0", [False, False]), ("1", [True, True])]
)
def test_they_are_for_large_tables_unless_the_switch_says_otherwise(monkeypatch, switch, expected):
    monkeypatch.setenv("MLBOOK_FAST", switch)
    assert [fast.wanted(10_000), fast.wanted(10_001)] == expected
    assert [fast.wanted(work=1_000_000), fast.wanted(work=1_000_001)] == expected


@pytest.mark.parametrize(
    ("model", "n_classes", "is_quick"),
    [
        (ml.RandomForestClassifier(n_estimators=2), 2, False),
        (ml.RandomForestClassifier(n_estimators=100), 2, True),
        (ml.RandomForestClassifier(n_estimators=10), 2, False),
        (ml.RandomForestClassifier(n_estimators=10), 200, True),
        (ml.GradientBoostingClassifier(n_estimators=20), 2, False),
        (ml.GradientBoostingClassifier(n_estimators=20), 40, True),
    ],
)
def test_trees_rounds_and_classes_count_as_work(monkeypatch, model, n_classes, is_quick):
    monkeypatch.setenv("MLBOOK_FAST", "")
    monkeypatch.setattr(fast, "used", False)
    x = ml.Table.from_columns({"a": list(range(1000))})
    model.fit(x, [i * n_classes // 1000 for i in range(1000)])
    assert fast.used == is_quick


def test_a_mistyped_switch_is_an_error(monkeypatch):
    monkeypatch.setenv("MLBOOK_FAST", "no")
    with pytest.raises(SettingError, match="MLBOOK_FAST must be 0, 1 or unset"):
        fast.wanted(1)


@pytest.mark.parametrize(("switch", "used"), [("", True), ("0", False)])
def test_a_command_on_ones_own_data_takes_them_on_any_table(mlbook, monkeypatch, switch, used):
    monkeypatch.setenv("MLBOOK_FAST", switch)
    monkeypatch.setattr(fast, "used", False)
    assert mlbook("train", DATA / "iris.csv", "--target", "species", "--model", "tree").status == 0
    assert fast.used == used
    assert not fast.wanted(1)


@pytest.mark.parametrize(("switch", "says"), [("", False), ("1", True)])
def test_a_lesson_that_takes_one_says_so_and_names_the_switch(mlbook, monkeypatch, switch, says):
    monkeypatch.setenv("MLBOOK_FAST", switch)
    assert ("MLBOOK_FAST=0" in mlbook("run", "08").words) == says

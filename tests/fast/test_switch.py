"""When the quick steps are used."""

import pytest

from mlbook import SettingError, fast
from tests.helpers import DATA


@pytest.mark.parametrize(
    ("switch", "expected"), [("", [False, True]), ("0", [False, False]), ("1", [True, True])]
)
def test_they_are_for_large_tables_unless_the_switch_says_otherwise(monkeypatch, switch, expected):
    monkeypatch.setenv("MLBOOK_FAST", switch)
    assert [fast.wanted(10_000), fast.wanted(10_001)] == expected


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

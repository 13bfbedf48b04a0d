import random

import pytest

from mlbook import Table
from mlbook.shortcuts import text_store
from mlbook.shortcuts.text_store import TextStore


@pytest.mark.parametrize("long", [100, 50_000])
@pytest.mark.parametrize("levels", [3, 10_000])
def test_it_gives_back_the_cells_trimmed(monkeypatch, levels, long):
    monkeypatch.setattr(text_store, "LONG", long)
    rng, store = random.Random(0), TextStore()
    cells = [f" {rng.randrange(levels)}" for _ in range(1000)] + ["", "a\0b", "c."]
    for start in range(0, len(cells), 250):
        store.extend(cells[start : start + 250])
    trimmed = [cell.strip() for cell in cells]
    read, different = store.read()
    assert read == trimmed
    assert list(dict.fromkeys(different)) == list(dict.fromkeys(trimmed))
    assert (store.has_any(",."), store.has_any(",")) == (True, False)


@pytest.mark.parametrize(("last", "value"), [("5", 5), ("", None), ("-9.0", None), ("$5", 5)])
def test_a_column_that_seldom_repeats_loads_as_any_other(write, last, value):
    numbers = [n % 400 / 4 for n in range(600)]
    path = write("a,b\n" + "".join(f"{n},x{n}\n" for n in numbers) + f"{last},z\n")
    loaded = Table.load(path, missing=[-9])
    assert loaded.column("a") == [*numbers, value]
    assert loaded.column("b") == [*(f"x{n}" for n in numbers), "z"]

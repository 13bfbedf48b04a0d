import os

import pytest

from mlbook import DataError, Table
from mlbook.files.csv_writer import write_csv
from mlbook.files.writing import write_atomically


def test_what_is_written_loads_as_it_was(tmp_path):
    columns = {"n": [0.1 + 0.2, None, -1e-9], "名前": ['a, "b"', "two\r\nlines", "-"]}
    write_csv(tmp_path / "out.csv", columns)
    assert Table.load(tmp_path / "out.csv") == Table.from_columns(columns)


@pytest.mark.parametrize("cell", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =x", "\uff1dA1", "-inf"])
def test_a_formula_is_written_as_text(tmp_path, cell):
    write_csv(tmp_path / "out.csv", {cell: [cell]})
    assert (tmp_path / "out.csv").read_text(encoding="utf-8") == f"'{cell}\n'{cell}\n"


def test_a_failure_part_way_leaves_the_earlier_file(write, tmp_path):
    def pieces():
        yield b"new"
        raise OSError(28, "No space left on device")

    path = write("old")
    with pytest.raises(DataError, match="No space left"):
        write_atomically(path, pieces())
    assert [p.read_text() for p in tmp_path.iterdir()] == ["old"]


def test_a_read_only_file_is_not_replaced(write, monkeypatch):
    path = write("old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # an administrator may write to anything
    with pytest.raises(DataError, match="read-only"):
        write_atomically(path, b"new")
    assert path.read_text() == "old"

import itertools
import sys
import threading

import pytest

from mlbook.support import progress
from mlbook.support.progress import track, waiting


@pytest.fixture
def slow_clock(monkeypatch):
    """A clock on which every look takes two seconds."""
    monkeypatch.setattr(progress, "monotonic", itertools.count(0, 2).__next__)


def shown(capsys, monkeypatch, work, terminal=True):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: terminal)
    work()
    return capsys.readouterr().err


@pytest.mark.usefixtures("slow_clock")
def test_a_terminal_shows_the_time_remaining_and_is_then_cleared(capsys, monkeypatch):
    text = shown(capsys, monkeypatch, lambda: list(track("abc", 3, "trees")))
    assert "trees: 1 of 3, about 4 s left" in text
    assert text.endswith(" " * 40 + "\r")
    assert "\x1b" not in text


@pytest.mark.usefixtures("slow_clock")
def test_a_pipe_or_file_shows_nothing(capsys, monkeypatch):
    assert shown(capsys, monkeypatch, lambda: list(track("abc", 3, "trees")), terminal=False) == ""


def test_quick_work_shows_nothing(capsys, monkeypatch):
    monkeypatch.setattr(progress, "monotonic", lambda: 0)
    assert shown(capsys, monkeypatch, lambda: list(track("abc", 3, "trees"))) == ""


@pytest.mark.usefixtures("slow_clock")
def test_only_the_outer_loop_speaks(capsys, monkeypatch):
    text = shown(
        capsys,
        monkeypatch,
        lambda: [list(track("ab", 2, "inner")) for _ in track("ab", 2, "outer")],
    )
    assert "outer" in text
    assert "inner" not in text


def test_work_with_no_items_shows_its_seconds_and_is_then_cleared(monkeypatch):
    lines, drawn = [], threading.Event()
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "monotonic", itertools.count(0, 2).__next__)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "REDRAW_SECONDS", 0.001)
    monkeypatch.setattr(progress, "_draw", lambda line: (lines.append(line), drawn.set()))
    with waiting("solving"):
        drawn.wait(30)
    assert (lines[0], lines[-1]) == ("solving: 2 s so far", "")

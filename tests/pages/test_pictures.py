"""The pictures in the chapters' texts are there, are described, and are not stale."""

from xml.etree import ElementTree

import pytest

import mlbook as ml
from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.pages.pictures import pictures_in
from mlbook.figures.kinds import Steps
from tests.helpers import ROOT

LESSONS = [chapter for chapter in CHAPTERS if chapter.lesson]
each_chapter = pytest.mark.parametrize("chapter", LESSONS, ids=lambda c: f"ch{c.number}")
ITERATE = ["03", "10", "11", "14", "16", "17", "21", "22"]


@each_chapter
def test_the_committed_files_are_those_that_the_text_shows(chapter):
    shown = {picture.path for picture in pictures_in(chapter)}
    assert shown == set(ROOT.glob(f"chapters/{chapter.lesson}/pictures/*"))


@each_chapter
def test_each_file_is_described_and_was_drawn_from_todays_data(chapter):
    for picture in pictures_in(chapter):
        svg = picture.path.read_text(encoding="utf-8")
        assert picture.stamp() in svg, f"{picture.name} is stale: run `make pictures`"
        assert ElementTree.fromstring(svg).findtext("{*}desc") == picture.description


@pytest.mark.parametrize("number", ITERATE, ids=lambda number: f"ch{number}")
def test_a_method_that_iterates_has_steps(number):
    assert any(isinstance(p.figure(), Steps) for p in pictures_in(find_chapter(number)))


def test_a_change_to_the_data_changes_the_stamp(monkeypatch):
    from chapters.ch03_trees import pictures

    picture = pictures_in(find_chapter("03"))[0]
    before = picture.stamp()
    monkeypatch.setattr(pictures, "PASSENGERS", [(5, 9, "lived"), *pictures.PASSENGERS[1:]])
    assert picture.stamp() != before


def test_steps_are_on_fixed_axes_and_a_few_of_them_stand_for_all():
    frames = [(ml.plot_diagram(f"{n}", "x", "y", points={"a": [(n, n)]}), "So.") for n in range(5)]
    steps = ml.plot_steps(frames, (0, 9), (0, 5), few=[0, 4])
    assert {(frame.x_range, frame.y_range) for frame in steps.frames} == {((0, 9), (0, 5))}
    assert [frame.title for frame in steps.figures] == ["0", "4"]
    with pytest.raises(ml.SettingError, match="two or more"):
        ml.plot_steps(frames[:1], (0, 1), (0, 1))

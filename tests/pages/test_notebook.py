"""A lesson in a notebook's cell, and the example notebook."""

import json
import os
import re
import shutil
from base64 import b64decode
from html import unescape

import pytest

import mlbook as ml
from tests.helpers import DATA, ROOT

TOUR = ROOT / "docs/tour.ipynb"
IMAGE = '<img src="data:image/svg\\+xml;base64,([^"]+)" alt="([^"]*)"'


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_lesson_is_html_with_its_figures_and_no_link_to_pages_that_are_not_there(capsys):
    shown = ml.show_lesson(1)
    html = shown._repr_html_()
    assert "0.7868" in html
    assert "<svg" not in html  # a notebook that is not trusted would strip it
    _, (image, alternative) = re.findall(IMAGE, html)
    assert b64decode(image).startswith(b"<svg")
    assert unescape(alternative) == "A rule is worth only what its bar gains over the baseline's."
    assert '<a href="ch' not in html
    assert "<math" in html
    assert len(repr(shown)) < 100
    assert set(os.listdir()) <= {"model"}
    assert capsys.readouterr().out == ""


def test_a_figure_is_an_image_too_with_its_title_kept_as_text():
    figure = ml.plot_scores({"a": 1}, "rule", "score", title='"><b>')
    shown = figure._repr_mimebundle_(include=None, exclude=None)
    ((image, alternative),) = re.findall(IMAGE, shown["text/html"])
    assert b64decode(image).decode() == shown["image/svg+xml"]
    assert alternative == "&quot;&gt;&lt;b&gt;"


def test_the_chapters_without_a_lesson_show_their_page():
    assert '<h2 id="05-packages-and-static-analysis">' in ml.show_lesson("04")._repr_html_()


def test_a_lesson_takes_the_readers_data(tmp_path):
    with pytest.raises(ml.DataError, match="absent.csv"):
        ml.show_lesson("03", tmp_path / "absent.csv")


def test_every_style_stays_inside_the_lesson():
    (css,) = re.findall("<style>(.*?)</style>", ml.show_lesson("04")._repr_html_(), re.DOTALL)
    css = re.sub(r"/\*.*?\*/|@keyframes mlbook-[^\n]*", "", css, flags=re.DOTALL)
    rules = [rule for rule in re.findall(r"([^{}]+)\{", css) if "@" not in rule]
    assert {selector.split()[0] for rule in rules for selector in rule.split(",")} == {".mlbook"}


def test_the_tour_is_kept_without_outputs():
    cells = json.loads(TOUR.read_bytes())["cells"]
    assert [cell for cell in cells if cell.get("outputs") or cell.get("execution_count")] == []


@pytest.mark.slow
def test_the_tour_runs_and_every_cell_shows_something_of_a_sensible_size(tmp_path, monkeypatch):
    import nbclient
    import nbformat

    shutil.copytree(DATA, tmp_path / "data")
    (tmp_path / "docs").mkdir()
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    notebook = nbformat.read(TOUR, as_version=4)
    nbclient.execute(notebook, cwd=str(tmp_path / "docs"), timeout=300)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    assert [cell.source for cell in cells if len(cell.outputs) != 1] == []
    shown = [cell.outputs[0].data for cell in cells]
    assert max(len(each["text/plain"]) for each in shown) < 2000
    plain = [c.source for c, each in zip(cells, shown, strict=True) if len(each) == 1]
    assert plain == ["penguins.shape, penguins.count_missing()"]
    assert sorted(os.listdir(tmp_path / "docs")) == ["model"]


@pytest.mark.slow
def test_a_lesson_takes_the_colours_of_a_dark_notebook_and_leaves_the_rest_alone(browser):
    theme = "--jp-layout-color0: #111; --jp-content-font-color1: #eee"
    outside = f'<body style="{theme}"><h1>Mine</h1><table><tr><th>Mine</th></tr></table>'
    styles = """() => ['body', 'h1', 'th'].map(tag => {
        const style = getComputedStyle(document.querySelector(tag));
        return [style.color, style.fontSize, style.padding, style.boxSizing, style.strokeLinejoin];
    })"""
    window = browser.new_page()
    window.set_content(outside)
    before = window.evaluate(styles)
    window.set_content(outside + ml.show_lesson("01")._repr_html_())
    assert window.evaluate(styles) == before
    colours = "cell => [getComputedStyle(cell).color, getComputedStyle(cell).backgroundColor]"
    cell = window.locator(".mlbook tbody th").first
    assert cell.evaluate(colours) == ["rgb(238, 238, 238)", "rgb(17, 17, 17)"]

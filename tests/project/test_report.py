import re
import sys
from pathlib import Path

import pytest

FIGURES = {
    "01": ["Three rules"],
    "02": ["Blanks per column"],
    "03": ["Accuracy by depth", "The tree of depth 2"],
    "07": ["Predicted against actual", "Residuals"],
    "08": [
        "The top of the balanced tree",
        "Ages before and after filling",
        "Survival by class and sex",
        "Accuracy by depth",
    ],
    "11": ["Confusion matrix, first fold", "ROC curve, first fold"],
    "12": ["Coefficient paths: ridge", "Coefficient paths: lasso"],
    "16": ["The points before and after scaling", "Accuracy by scaling"],
}


def page(name):
    return Path("report", name).read_text(encoding="utf-8")


@pytest.mark.parametrize("number", FIGURES)
def test_a_page_has_its_figures_and_its_source_and_needs_no_other_file(mlbook, number):
    assert mlbook("report", number).words
    html = page(f"ch{number}.html")
    assert re.findall("<figcaption>(.*?)</figcaption><svg", html) == FIGURES[number]
    assert f"<summary>chapters/ch{number}_" in html
    assert "<summary>mlbook/" in html
    assert set(re.findall(r'(?:href|src)="([^#"][^"]*)"', html)) == {"index.html"}


def test_the_page_holds_the_lessons_tables_and_the_index_links_to_it(mlbook):
    mlbook("report", "01")
    assert '<td class="figures">0.7868</td>' in page("ch01.html")
    assert re.findall('href="(.*?)"', page("index.html")) == ["ch01.html"]


@pytest.mark.parametrize("number", ["02", "03"])
def test_users_text_stays_text_and_japanese_shows(mlbook, write, number):
    rows = "".join(f"{n},{n % 3},{['<b>あ', '$x^$'][n > 9]}\n" for n in range(20))
    assert mlbook(
        "report", number, "--data", write("<script>花弁,$\\a$,y\n" + rows, "<i>.csv")
    ).words
    html = page(f"ch{number}.html")
    assert not re.search("<(script|b|i)>", html)
    assert re.search("<text[^>]*>&lt;script&gt;花弁", html)


def test_without_matplotlib_it_says_how_to_get_it_and_lessons_still_run(mlbook, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    assert "pip install matplotlib" in mlbook("report", "08").error
    assert "[1, 0]" in mlbook("run", "08").words


def test_a_report_needs_a_lesson_and_own_data_a_chapter(mlbook):
    assert "docs/tooling.md" in mlbook("report", "04").error
    assert "needs a chapter" in mlbook("report", "--data", "x.csv").error


@pytest.mark.slow
def test_every_lesson_gets_a_page(mlbook):
    assert mlbook("report").words
    links = re.findall('href="(.*?)"', page("index.html"))
    assert [name for name in links if "<svg" not in page(name)] == ["ch15.html"]
    assert len(links) == 15

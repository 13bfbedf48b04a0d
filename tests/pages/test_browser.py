"""Every page in a real browser, on a desktop and on a phone."""

from pathlib import Path
from urllib.parse import unquote, urldefrag

import pytest

from mlbook import plot_importances
from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.cli import main
from mlbook.apps.lessons.report import Report
from mlbook.apps.pages.blocks import Writer
from mlbook.apps.pages.links import page_name, prose
from mlbook.apps.pages.page import document

pytestmark = pytest.mark.slow

FAULTS = Path(__file__).with_name("faults.js").read_text(encoding="utf-8")
NEXT_FRAME = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
LINKS = "[...document.querySelectorAll('a')].map(link => link.href)"
IDS = "[...document.querySelectorAll('[id]')].map(element => element.id)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["report", "--out", str(folder)]) == 0
    return folder


@pytest.fixture(params=[1280, 390])
def window(browser, request):
    window = browser.new_page(viewport={"width": request.param, "height": 800})
    yield window
    window.close()


def faults_of(window):
    window.evaluate(NEXT_FRAME)
    return window.evaluate(FAULTS)


def test_every_page_can_be_read_and_reached_and_every_link_leads_somewhere(site, window):
    faults, places, links, requests = {}, set(), set(), set()
    window.on("request", lambda request: requests.add(request.url))
    pages = {path.as_uri() for path in site.rglob("*.html")}
    for url in sorted(pages):
        window.goto(url)
        faults[url] = faults_of(window)
        places |= {url, *(f"{url}#{name}" for name in window.evaluate(IDS))}
        links |= {unquote(link) for link in window.evaluate(LINKS) if link.startswith("file:")}
    assert {url: found for url, found in faults.items() if found} == {}
    assert links - places == set()
    assert {urldefrag(link).url for link in links} == pages
    assert {url for url in requests if not url.startswith("data:")} == pages


def test_next_leads_through_the_whole_book(site, window):
    window.goto((site / "index.html").as_uri())
    window.click("text=A first test")
    figures = {}
    for name in dict.fromkeys(map(page_name, CHAPTERS)):
        window.wait_for_url(f"**/{name}*")
        figures[name] = window.locator("figure").count()
        window.click("[rel=next]")
    window.wait_for_url("**/index.html#afterwards")
    without = {name for name, count in figures.items() if not count}
    assert without <= {"tooling.html", "ch15.html"}


def test_the_first_screen_has_chapters_and_a_term_leads_to_its_topic(site, window):
    window.goto((site / "index.html").as_uri())
    assert window.locator("[data-chapter='02']").bounding_box()["y"] < 600
    window.click("text=Terms A to Z")
    window.click("li:has(strong:text-is('lasso')) a")
    window.wait_for_url("**/ch12.html#*")
    assert "lasso" in window.inner_text("h3:target")
    assert window.locator(".parts").bounding_box()["height"] < 400


def test_a_wide_table_of_a_users_own_scrolls_says_so_and_keeps_its_row_names(window):
    writer = Writer(prose)
    header = [f"column_{j}" for j in range(30)]
    Report(writer.add).table(header, [[f"row {i}", *range(29)] for i in range(5)])
    window.set_content(document("Wide", writer.parts))
    assert faults_of(window) == []
    assert window.evaluate("document.querySelector('.scroll').scrollLeft") > 0


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("main { width: 2000px }", "wider than the window"),
        ("figure svg { max-width: 200px !important }", "pixels"),
        ("figure text { translate: 400px }", "cut off"),
        (".scroll::before { animation: none !important }", "says so false"),
        ("th { position: static !important }", "row names scroll away"),
    ],
)
def test_the_checks_find_a_planted_fault(browser, style, fault):
    writer = Writer(prose)
    Report(writer.add).table(["a"] * 30, [[0.5] * 30] * 5)
    Report(writer.add).figure(lambda: plot_importances({"a": 1}), "Longer is more.")
    window = browser.new_page()
    window.set_content(document("Faulty", [*writer.parts, f"<style>{style}</style>"]))
    assert fault in " ".join(faults_of(window))

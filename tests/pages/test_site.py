"""`mlbook report`: the pages that it writes, and the links between them."""

import inspect
import re
import sys
from html import unescape
from pathlib import Path
from urllib.parse import unquote

import pytest

from mlbook import Leaf, Tree, plot_tree
from mlbook.algorithms.ch03_tree import weighted_gini
from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.pages import reading
from mlbook.apps.pages.blocks import Writer
from mlbook.apps.pages.code import definition_addresses, highlighted
from mlbook.apps.pages.links import linking_prose, prose
from mlbook.apps.pages.site import chapter_pages, page_not_run
from tests.helpers import ROOT, table


def page(name):
    return Path("report", name).read_text(encoding="utf-8")


def words(html):
    return unescape(re.sub("<[^>]*>", "", html))


def broken_links():
    """A page that stands in for a lesson has none of its headings yet."""
    pages = {path.resolve(): path.read_text("utf-8") for path in Path("report").rglob("*.html")}
    for path, html in pages.items():
        for name, place in re.findall(r'<a [^>]*href="(?!https:)([^"#]*)#?([^"]*)"', html):
            target = pages.get((path.parent / name).resolve() if name else path, "")
            if "has not been run yet" in target:
                continue
            if not target or (place and f'id="{unquote(place)}"' not in target):
                yield path.name, name, place


def test_one_chapter_makes_a_whole_site(mlbook):
    assert mlbook("report", "01").words == "Wrote report/ch01.html Wrote report/index.html"
    assert list(broken_links()) == []
    html = page("ch01.html")
    assert re.search('<td class="figures"[^>]*>0.7868</td>', html)
    assert re.search('<figcaption><b>.+</b> <span>.+</span></figcaption><div[^>]+role="img"', html)
    assert re.findall('<a rel="(.*?)" href="(.*?)"', html) == [("next", "ch02.html")]
    assert "make report CH=02" in page("ch02.html")
    assert f"{reading.summary(find_chapter('03'))} Data: iris." in words(page("index.html"))

    listed = re.findall('class="path" href="(.*?)">(.*?)</a>', html)
    assert {words(path).split("/")[0] for _, path in listed} == {"mlbook", "chapters", "tests"}
    for name, path in listed:
        shown = re.search('<pre class="source numbered">(.*)</pre>', page(name), re.DOTALL)[1]
        assert words(shown) == (ROOT / words(path)).read_text(encoding="utf-8")

    assert mlbook("report", "05").words.startswith("Wrote report/tooling.html")
    assert page("ch01.html") == html
    neighbours = re.findall('<a rel="(.*?)" href="(.*?)"', page("tooling.html"))
    assert neighbours == [("prev", "ch03.html"), ("next", "ch07.html")]


def test_a_page_is_the_text_with_its_formulas_its_functions_and_the_results(mlbook):
    assert mlbook("report", "03").words
    html = page("ch03.html")
    assert "<msubsup><mi>p</mi><mi>k</mi><mn>2</mn></msubsup>" in html
    assert inspect.getsource(weighted_gini) in words(html)
    name, line = re.search(r'href="([^"]*)#(line-\d+)">its tests', html).groups()
    assert re.search(f'id="{line}".*test_one_class_has_no_impurity', page(name))
    back = f'href="../ch03.html#code-weighted_gini"[^>]*></a><span class="wraps" id="{line}"'
    assert re.search(back, page(name))
    source = page("ch03/mlbook-algorithms-ch03_tree.py.html")
    assert '<a href="../ch03.html#read-the-code">' in source
    assert f'Its tests: <a href="../{name}">' in source
    assert list(broken_links()) == []
    assert html.index("On real data</h2>") < html.index("0.9556") < html.index("Try it</h2>")
    assert "It asks for class_totals, weighted_gini, majority_leaf, cuts," in words(html)


def test_the_last_chapter_leads_to_what_to_do_afterwards():
    assert 'rel="next" href="index.html#afterwards"' in page_not_run(CHAPTERS[-1])


def test_the_appendix_comes_between_the_books_last_chapter_and_the_supplements():
    html = page_not_run(find_chapter("A"))
    neighbours = re.findall('<a rel="(.*?)" href="(.*?)"', html)
    assert neighbours == [("prev", "ch15.html"), ("next", "ch16.html")]
    assert "15 A 16" in " ".join(re.findall("<span>(.*?)</span>", html))


def test_a_table_is_not_stacked_if_its_heading_fits_by_wrapping_at_hyphens():
    def is_stacked(name):
        writer = Writer(prose)
        Report(writer.add).table(["column", "rank", name, "target"], [["hours.per.week", 1, 2, 3]])
        return "stacks" in writer.parts[0]

    assert (is_stacked("leave-level-out"), is_stacked("leave.level.out")) == (False, True)


@pytest.mark.parametrize("number", ["02", pytest.param("03", marks=pytest.mark.slow)])
def test_users_text_stays_text_and_japanese_shows(mlbook, write, number):
    rows = "".join(f"{n},{n % 3},{['<u>あ', '$x^$'][n > 9]}\n" for n in range(20))
    file = write("<script>花弁,$\\a$,y\n" + rows, "<i>.csv")
    assert mlbook("report", number, "--data", file).words
    html = page(f"ch{number}.html")
    assert not re.search("<(script|u|i)>", html)
    assert re.search("<text[^>]*>&lt;script&gt;花弁", html)


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("Chapter 8, 3 rows", [("ch08.html", "Chapter 8")]),
        ("lesson 05.", [("tooling.html#05-packages-and-static-analysis", "lesson 05")]),
        ("chapters 2, 3 and 17", [("ch02.html", "chapters 2"), ("ch17.html", "17")]),
        ("chapter 3, chapter 99, the book's chapter 8, chapter 8.2, chapter 1000", []),
    ],
)
def test_mentions_of_other_chapters_are_links(text, links):
    html = linking_prose(find_chapter("03"))(text)
    assert (re.findall('<a href="(.*?)">(.*?)</a>', html), words(html)) == (links, text)


def test_a_name_in_a_note_links_to_its_definition():
    assert prose("`gini` of `x`", definition_addresses("a.html", "a.py", "\ndef gini(): 0")) == (
        '<a href="a.html#line-2"><code>gini</code></a> of <code>x</code>'
    )


def test_code_is_coloured_if_its_language_is_known():
    assert '<span class="k">def</span>' in highlighted("def f(): pass", "py")
    assert "&lt;b&gt;" in highlighted("<b>", "unknown")


@pytest.mark.parametrize(
    ("columns", "rows", "stacks"), [(3, 4, False), (8, 4, True), (8, 40, False)]
)
def test_only_a_small_table_that_is_too_wide_for_a_phone_is_stacked(columns, rows, stacks):
    writer = Writer(prose)
    Report(writer.add).table(['a "name"'] * columns, [[0.5] * columns] * rows)
    assert ('data-name="a &quot;name&quot;"' in writer.parts[0]) == stacks


def test_a_tree_has_a_layout_for_phones_and_its_caption_is_its_alternative():
    writer = Writer(prose)
    Report(writer.add).figure(lambda: plot_tree(Tree((Leaf(1.5, 3),))), 'Read "it".')
    found = re.findall('<div class="(\\w+)" role="img" aria-label="(.*?)">', writer.parts[0])
    assert found == [(layout, "Read &quot;it&quot;.") for layout in ["wide", "narrow"]]


def test_only_lines_of_code_that_hold_no_columns_may_wrap():
    writer = Writer(prose)
    Report(writer.add).code("  a <sentence>\nname   1")
    assert re.findall('<span class="(\\w+)">', writer.parts[0]) == ["wraps", "columns"]
    assert words(writer.parts[0]) == "  a <sentence>\nname   1\n"


def test_a_preview_is_the_first_rows_and_the_size_on_a_page_and_on_a_console(capsys):
    writer = Writer(prose)
    for emit in (writer.add, print_block):
        Report(emit).preview(table(n=[7, 8, 9], t=["<a>", None, "c"]), most=2)
    assert words(writer.parts[0]) == "nt7<a>8(the first 2 of 3 rows, 2 columns)"
    assert (
        capsys.readouterr().out == "  n  t\n  7  <a>\n  8\n  (the first 2 of 3 rows, 2 columns)\n\n"
    )


def test_an_installed_package_has_no_tests_to_list_and_no_makefile_to_link_to(
    tmp_path, monkeypatch
):
    (tmp_path / "mlbook/chapters").mkdir(parents=True)
    monkeypatch.setattr(reading.mlbook, "__file__", str(tmp_path / "mlbook/__init__.py"))
    assert reading.to_do_list(find_chapter("03")) == []
    pages = chapter_pages(find_chapter("04"), Options())
    assert list(pages) == ["tooling.html"]
    assert "Makefile" in pages["tooling.html"]


def test_without_the_libraries_it_says_how_to_get_them_and_lessons_still_run(mlbook, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.setitem(sys.modules, "markdown_it", None)
    assert "pip install matplotlib markdown-it-py" in mlbook("report", "08").error
    assert "[1, 0]" in mlbook("run", "08").words


def test_own_data_needs_a_chapter(mlbook):
    assert "needs a chapter" in mlbook("report", "--data", "x.csv").error

"""Finding things: the A to Z, the index, the manual's pages, and the way to a function's tests."""

import posixpath
import re

import pytest

from mlbook.apps.catalog import CHAPTERS, find_chapter
from mlbook.apps.pages import terms, text
from mlbook.apps.pages.index import data_of, index_page
from mlbook.apps.pages.reading import read, reading_list
from mlbook.apps.pages.site import FilePages, manual_pages
from mlbook.apps.pages.tested import files_testing, first_test
from tests.helpers import ROOT

LESSONS = [chapter for chapter in CHAPTERS if chapter.lesson]
each_chapter = pytest.mark.parametrize("chapter", LESSONS, ids=lambda c: f"ch{c.number}")
TEXT = """\
# Chapter 03: Trees

A **tree** asks questions, and each has a threshold.

### Cuts

**Splits** have a threshold. **Do this first.** Then `2 ** 3 ** 2`, as **Gini** did.

### The end

A **leaf** ends a split. Look for the **elbow**.

## Terms

| English | The book | In the code |
|---|---|---|
| leaf, terminal node | 葉 | `Leaf` |
| threshold | 境界 | |
| elbow method | エルボー法 | |
| forest | | |

| The book | Ours |
|---|---|
| `gini` | `weighted_gini` |
"""


@pytest.fixture(scope="module")
def manual():
    return manual_pages()


def rendered(monkeypatch, markdown):
    monkeypatch.setattr(text, "read", lambda path: f"# Title\n\n{markdown}")
    return text.Renderer("docs/a.md", FilePages("a.html").page_for).text().html


def test_a_chapters_terms_are_its_table_and_its_bold_words_each_under_its_topic(monkeypatch):
    monkeypatch.setattr(text, "read", lambda path: TEXT)
    found = terms.terms_of(find_chapter("03"))
    assert [(term.english, term.japanese, term.heading.anchor) for term in found] == [
        ("leaf", ["葉"], "the-end"),
        ("terminal node", ["葉"], "the-end"),
        ("threshold", ["境界"], "cuts"),
        ("elbow method", ["エルボー法"], "the-end"),
        ("forest", [], ""),
        ("tree", [], ""),
        ("Splits", [], "cuts"),
        ("Gini", [], "cuts"),
        ("elbow", [], "the-end"),
    ]


def test_the_committed_a_to_z_is_fresh():
    assert read("docs/terms.md") == terms.a_to_z(), "docs/terms.md is stale: run `make terms`"


@pytest.mark.parametrize(
    ("term", "page"), [("lasso", "ch12"), ("stratified split", "ch16"), ("過学習", "ch03")]
)
def test_a_term_links_to_a_topic(manual, term, page):
    assert re.search(f'<strong>{term}</strong>.*href="{page}.html#', manual["terms.html"])


def test_every_link_to_a_heading_finds_it():
    texts = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("chapters/*/README.md")]
    links = {
        ((file.parent / name).resolve() if name else file, place)
        for file in texts
        for name, place in re.findall(r"\]\(([\w./-]+\.md|)#([^)]+)\)", file.read_text("utf-8"))
    }
    places = {
        (file, passage.heading.anchor)
        for file in {file for file, _ in links}
        for passage in text.passages(str(file))
    }
    assert links
    assert links - places == set()


def test_the_index_leads_to_every_page_of_the_manual_and_each_to_the_terms(manual):
    pages = [name for name in manual if "/" not in name]
    assert {"manual-your-data.html", "manual-data-readme.html", "terms.html"} <= set(pages)
    assert [name for name in pages if f'href="{name}"' not in index_page()] == []
    assert [name for name, html in manual.items() if 'terms.html">Terms A' not in html] == []


def test_a_file_that_a_texts_opening_links_to_leads_back_to_its_top(manual):
    page = manual["manual-readme/mlbook-algorithms-ch03_tree.py.html"]
    assert '<a rel="prev" href="../manual-readme.html">' in page


def test_the_manuals_examples_are_only_shown_and_its_dollars_are_no_formulas(monkeypatch):
    html = rendered(monkeypatch, "From $5 to $9.\n\n```pycon\n>>> 1\n1\n```")
    assert "From $5 to $9." in html
    assert "&gt;&gt;&gt;" in html
    assert 'class="example"' not in html


def test_a_link_into_the_manual_keeps_its_heading_and_a_notebook_has_no_page(monkeypatch):
    html = rendered(monkeypatch, "[a](book.md#editions) [b](tour.ipynb) [c](../Makefile)")
    expected = '<a href="manual-book.html#editions">a</a> b <a href="a/Makefile.html">c</a>'
    assert html == f"<p>{expected}</p>\n"


def test_headings_of_one_name_get_anchors_as_on_github(monkeypatch):
    html = rendered(monkeypatch, "## 2\n### New\n## 1\n### New")
    assert re.findall('<h3 id="(.*?)"', html) == ["new", "new-1"]


def test_a_name_in_a_table_may_wrap_but_its_link_is_left_whole(monkeypatch):
    html = rendered(monkeypatch, "| a |\n|---|\n| [`b_c`](https://d/e_f) |")
    assert '<a href="https://d/e_f"><code>b_<wbr>c</code></a>' in html


@each_chapter
def test_the_index_names_the_data_that_the_readme_does(chapter):
    [listed] = re.findall(rf"\({chapter.text}\) \| (.*) \|", read("README.md"))
    assert sorted(data_of(chapter)) == sorted(listed.split(", "))


@each_chapter
def test_every_shown_function_and_listed_file_leads_to_tests(chapter):
    shown = re.findall(r"(?m)^\[([\w.]+)\]\((\S+\.py)\)$", read(chapter.text))
    paths = {name: posixpath.normpath(f"{chapter.text}/../{link}") for name, link in shown}
    assert [name for name, path in paths.items() if not first_test(chapter, path, name)] == []
    assert [path for path, _ in reading_list(chapter) if not files_testing(chapter, path)] == []


@pytest.mark.parametrize(
    ("number", "file", "name", "label"),
    [
        ("16", "ch09_features", "standardise", "its tests, in chapter 09"),
        ("17", "ch17_boosting", "grow_stump", "its tests, through boost"),
        ("19", "ch19_naive_bayes", "fit_gaussian", "its tests, outside this chapter"),
    ],
)
def test_a_function_with_no_test_in_its_chapter_says_where_it_is_tested(number, file, name, label):
    assert first_test(find_chapter(number), f"mlbook/algorithms/{file}.py", name).label == label


def test_the_files_that_a_lesson_shares_are_there_to_read():
    assert "chapters/census.py" in dict(reading_list(find_chapter("17")))

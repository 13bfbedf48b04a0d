"""The site in Chromium. These are one file, so that one process builds the site for them all."""

import doctest
import inspect
import json
import re
import zipfile
from pathlib import Path

import pytest

from mlbook.algorithms.ch03_tree import best_split, grow
from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.pages.reading import read
from tests.helpers import DATA, ROOT
from tests.practice.worksheets import filled_in, handed_out
from tests.site.reader import (
    button,
    code_in,
    downloaded,
    function_box,
    load_worksheet,
    practise,
    press,
    type_in,
)
from tests.titanic import solution

pytestmark = pytest.mark.slow

LESSONS = [chapter for chapter in CHAPTERS if chapter.lesson]
FAULTS = (ROOT / "tests/pages/faults.js").read_text(encoding="utf-8")
UNWEIGHTED = inspect.getsource(best_split).replace("fsum(side.values()) * impurity(", "impurity(")
GINI = """def test_weighted_gini():
    assert weighted_gini("abc", [1, 1, 1]) == approx(2 / 3)

def weighted_gini(labels, weights):
    totals = class_totals(labels, weights).values()
    return 1 - sum((total / sum(totals)) ** 2 for total in totals)"""


def words(text):
    return " ".join(text.split())


def printed_in_the_text(block):
    """What an example should print. Of an error, that is its last line."""
    examples = doctest.DocTestParser().get_examples(block)
    return [re.sub(r"^[\w.]+\.(?=\w+:)", "", e.exc_msg) if e.exc_msg else e.want for e in examples]


@pytest.mark.parametrize("chapter", LESSONS, ids=lambda chapter: f"ch{chapter.number}")
def test_the_examples_print_what_the_text_shows_and_a_solved_worksheet_passes(
    visit, write, chapter
):
    tab = visit(f"ch{chapter.number}.html")
    blocks = re.findall(r"(?s)```pycon\n(.*?)```", read(chapter.text))
    assert tab.locator(".example").count() == len(blocks)
    for i in reversed(
        range(len(blocks))
    ):  # the last first, so that it must run those that it needs
        shown = re.sub(
            r"(?m)^this example:\d+: .*", "", press(tab.locator(".example").nth(i), "Run")
        )
        wanted = "".join(printed_in_the_text(blocks[i])) or "Done. It printed nothing."
        assert words(shown) == words(wanted)
    practise(tab)
    sheet = load_worksheet(tab, write(filled_in(chapter.number), "mine.py"))
    assert "All pass." in press(sheet, "Check")


@pytest.mark.parametrize("number", ["03", "08", "15"])
def test_the_lesson_prints_what_it_does_in_a_terminal(visit, mlbook, number):
    in_a_terminal = mlbook("run", number).words.partition(" The method is explained")[0]
    shown = press(visit(f"ch{number}.html").locator(".lesson"), "Run the lesson")
    assert words(shown) == in_a_terminal.replace("## ", "")


def test_an_edited_function_is_marked_changes_the_lesson_and_can_be_reset(visit):
    tab = visit("ch03.html")
    box, note = function_box(tab, "best_split"), tab.locator("figure .unedited").first
    assert not note.is_visible()
    type_in(box, UNWEIGHTED)
    assert "0.9810" in press(box, "Run the lesson")
    tab.reload()
    assert box.get_by_text("edited", exact=True).is_visible()
    assert note.is_visible()
    button(box, "Reset").click()
    assert not note.is_visible()
    assert "0.9810" not in press(box, "Run the lesson")


def test_no_quick_step_stands_in_for_edited_code_and_a_long_lesson_says_that_it_is_reduced(visit):
    box = function_box(visit("ch17.html"), "newton_step")
    type_in(box, "def newton_step(*given):\n    raise ValueError('it ran')")
    shown = press(box, "Run the lesson")
    assert "reduced size" in shown
    assert "your newton_step:2: raise ValueError('it ran')" in shown


def test_an_edited_lesson_runs(visit):
    box = visit("ch08.html").locator(".lesson")
    button(box, "Edit the lesson").click()
    type_in(box, read("chapters/ch08_pipeline/lesson.py").replace('="balanced"', "=None"))
    assert "None 0.847 0.816 61 of 81" in words(press(box, "Run the lesson"))


def test_a_loop_is_stopped_and_its_text_is_kept(visit):
    tab = visit("ch03.html")
    box = tab.locator(".example").first
    type_in(box, "while True: print('again')")
    button(box, "Run").click()
    box.get_by_text("The rest of this output is left out").wait_for()
    button(box, "Stop").click()
    box.get_by_text("Stopped.").wait_for()
    assert code_in(box) == "while True: print('again')"
    type_in(box, "6 * 7")
    assert press(box, "Run").strip() == "42"


def test_what_code_prints_stays_text_and_an_error_shows_its_line(visit):
    box = visit("ch03.html").locator(".example").first
    type_in(box, "print('<img src=x onerror=alert(1)>')\nraise ValueError('<b>')")
    shown = press(box, "Run")
    assert "<img src=x" in shown
    assert "this example:2: raise ValueError('<b>')\nValueError: <b>" in shown
    assert box.locator("img, b").count() == 0


def test_practising_hides_the_answers_and_checks_as_the_command_does(visit, mlbook, tmp_path):
    tab = visit("ch03.html")
    assert "1 - fsum(" in tab.inner_text("main")
    practise(tab)
    assert "1 - fsum(" not in tab.inner_text("main")
    box = function_box(tab, "weighted_gini")
    type_in(box, GINI.replace("** 2", "** 3"))
    shown = press(box, "Hint")
    Path("practice").mkdir()
    downloaded(tab, "ch03.py", Path("practice"))
    assert "Hint: Take the values" in shown
    assert words(shown) == mlbook("practice", "03", "--hint").words


def test_a_hint_is_for_its_own_box_and_an_errors_line_is_numbered_there(visit):
    tab = visit("ch03.html")
    practise(tab)
    box = function_box(tab, "walk")
    assert "Next: write walk" in press(box, "Hint")
    type_in(box, "def walk(tree, row)")
    type_in(function_box(tab, "weighted_gini"), GINI)  # which moves the lines below it
    (line,) = re.findall(r"ch03.py:(\d+):", press(box, "Check"))
    assert box.locator(".cm-lineNumbers:visible").inner_text().split()[-1] == line


def test_an_example_names_the_other_edits_that_it_ran_with(visit):
    first, second = visit("ch03.html").locator(".example").all()[:2]
    button(first, "Edit").click()
    first.page.keyboard.insert_text("unused = 1\n")
    assert "This ran with your edits to Example 1." in press(second, "Run")


def test_a_check_names_a_loop_or_a_recursion_and_marks_the_rest(visit):
    tab = visit("ch03.html")
    practise(tab)
    type_in(function_box(tab, "weighted_gini"), GINI)
    type_in(
        function_box(tab, "grow"), inspect.getsource(grow).replace("grow(left,", "grow(examples,")
    )
    assert "RecursionError" in press(function_box(tab, "grow"), "Check")
    type_in(function_box(tab, "best_split"), "def best_split(*given):\n    while True: pass")
    shown = words(press(function_box(tab, "best_split"), "Check"))
    assert "passes weighted_gini" in shown
    assert "Test 1 of 12 for best_split is red" in shown
    assert "did not finish" in shown


def test_work_outlasts_a_reload_and_two_tabs_keep_each_others(visit):
    first = visit("ch03.html")
    practise(first)
    second = visit("ch03.html")
    type_in(function_box(first, "weighted_gini"), GINI)
    function_box(second, "weighted_gini").get_by_text("totals").first.wait_for()
    type_in(function_box(second, "walk"), "def walk(tree, row): return tree")
    first.reload()
    for name, code in [("weighted_gini", GINI), ("walk", "def walk(tree, row): return tree")]:
        function_box(first, name).scroll_into_view_if_needed()
        assert code_in(function_box(first, name)) == code


def test_a_worksheet_goes_both_ways_with_the_same_marks_and_shows_on_the_index(
    visit, mlbook, write, tmp_path
):
    tab = visit("ch08.html")
    practise(tab)
    text = handed_out("08") + "import statistics\ndef median(v): return statistics.median(v)\n"
    sheet = load_worksheet(tab, write(text, "mine.py"))
    assert "1 of 6 exercises pass" in press(sheet, "Check")
    assert "That ran on your own median" in press(sheet, "Run the lesson on your code")
    marks = json.loads(mlbook("practice", "--check", downloaded(tab, "ch08.py", tmp_path)).out)
    assert [e["name"] for e in marks["exercises"] if e["state"] == "passes"] == ["median"]
    assert "1 of 6 pass" in visit("index.html").inner_text('[data-chapter="08"]')
    button(sheet, "Start afresh").click()
    assert "0 of 6 exercises pass" in press(sheet, "Check")
    button(sheet, "Bring back earlier work").click()
    assert "1 of 6 exercises pass" in press(sheet, "Check")


def test_the_whole_program_is_marked_too(visit, write):
    tab = visit("ch08.html")
    practise(tab)
    assert "Your file has no Table yet" in press(tab.locator(".worksheet").nth(1), "Check")
    sheet = load_worksheet(tab, write(inspect.getsource(solution), "titanic.py"), which=1)
    assert "All pass." in press(sheet, "Check")
    assert "63 of 81 survivors found" in press(sheet, "Run it")


def test_a_browser_that_cannot_store_says_so_and_the_page_still_works(visit):
    visit.context.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
    )
    tab = visit("ch03.html")
    box = tab.locator(".example").first
    type_in(box, "6 * 7")
    assert "cannot store your work" in tab.get_by_role("alert").inner_text()
    assert press(box, "Run").strip() == "42"


def test_ones_own_file_is_trained_on_and_never_leaves(visit, site, mlbook, write):
    file = write((DATA / "iris.csv").read_text().replace("sepal_width", "<b>幅"), "-my flowers.csv")
    tab, before = visit("try-your-data.html"), len(site.served)
    form = tab.locator("#own-data")
    form.get_by_label("Your CSV file").set_input_files(file)
    form.get_by_text("has 5 columns").wait_for()
    assert (
        words(press(form, "Train"))
        == mlbook("train", f"./{file.name}", "--target", "species").words
    )
    form.get_by_label("More options").fill("--models tree knn")
    assert "Mean scores over 5 folds" in press(form, "Compare")
    assert form.locator("b").count() == 0
    assert all("/python/" in path for path, _ in site.served[before:])


def test_python_is_fetched_only_when_first_needed_and_once(visit, site):
    def downloads():
        return [
            path for path, status in site.served if status == 200 and "pyodide.asm.wasm" in path
        ]

    before, tab = len(downloads()), visit("ch03.html")
    tab.wait_for_load_state("networkidle")
    assert len(downloads()) == before
    press(tab.locator(".example").first, "Run")
    press(visit("ch08.html").locator(".example").first, "Run")
    assert len(downloads()) == before + 1


def test_it_works_by_keyboard_alone(visit):
    tab = visit("ch03.html")
    box = tab.locator(".example").first
    button(box, "Run").focus()
    for key in ["Tab", "Enter", "ControlOrMeta+A", "1", "+", "2", "ControlOrMeta+Enter"]:
        tab.keyboard.press(key)
    box.locator(".printed").get_by_text("3").wait_for()
    tab.keyboard.press("Tab")
    assert tab.evaluate("document.activeElement.textContent") == "Run"


def test_it_fits_a_phone_while_practising_and_showing_results(visit):
    tab = visit("ch08.html")
    tab.set_viewport_size({"width": 390, "height": 800})
    press(tab.locator(".lesson"), "Run the lesson")
    practise(tab)
    press(function_box(tab, "median"), "Check")
    assert tab.evaluate(FAULTS) == []


def test_opened_as_a_file_a_page_is_just_to_read(visit, site):
    tab = visit.context.new_page()
    tab.goto((site.folder / "ch03.html").as_uri())
    assert tab.get_by_role("button").count() == 0
    assert "1 - fsum(" in tab.inner_text("main")


def test_the_site_holds_no_table_but_ours(site):
    with zipfile.ZipFile(site.folder / "python/book.zip") as archive:
        tables = {name for name in archive.namelist() if not name.endswith(".py")}
    assert tables == set(re.findall(r"(?m)^!/(data/\w+\.csv)", read(".gitignore")))
    assert {path.suffix for path in site.folder.glob("[!p.]*/*")} == {".html"}

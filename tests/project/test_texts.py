"""What every chapter's text has. tests/project/test_docs.py runs their examples."""

import doctest
import os
import re
import subprocess
import sys

import pytest

from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.pages.blocks import Writer
from mlbook.apps.pages.chapter import AFTER_THE_RESULTS
from mlbook.apps.pages.links import prose
from mlbook.apps.pages.reading import READING_LIST, read, summary
from mlbook.apps.pages.text import chapter_text
from mlbook.apps.practice.exercises import practice_for
from tests.helpers import DATA, ROOT

LESSONS = [chapter for chapter in CHAPTERS if chapter.lesson]
pytestmark = pytest.mark.parametrize("chapter", LESSONS, ids=lambda chapter: f"ch{chapter.number}")


def test_a_text_has_the_headings_at_which_its_page_adds_the_results_and_the_code(chapter):
    text = read(chapter.text)
    assert f"\n## {AFTER_THE_RESULTS}\n" in text, "the lesson's results go before this heading"
    assert f"\n## {READING_LIST}\n" in text, "the reading list goes under this heading"


def test_a_lesson_says_what_it_teaches(chapter):
    assert summary(chapter)


def test_a_text_shows_every_function_that_the_worksheet_asks_for_or_names_it(chapter):
    text = read(chapter.text)
    names = [exercise.name for exercise in practice_for(chapter.number).exercises]
    assert [name for name in names if f"[{name}](" not in text and f"`{name}`" not in text] == []


def numbers_in(text):
    return re.findall(r"(?<![\w.])\d+\.\d+(?![\w.]\d)", text)


def unchecked_numbers(chapter, part, printed=""):
    """The part's numbers with two decimals or more, that no example or `printed` rounds to."""
    text = read(chapter.text)
    examples = "".join(re.findall(r"(?s)```(?:pycon|python|text).*?```", text))
    known = [float(number) for number in numbers_in(examples + printed)]
    words = text.partition(f"\n## {part}\n")[2].split("\n## ")[0]
    words = re.sub(r"(?m)^\|.*", "", words) if printed else words  # some rows of the data
    places = {number: len(number.partition(".")[2]) for number in numbers_in(words)}
    return [
        number
        for number, n in places.items()
        if n >= 2 and all(abs(each - float(number)) > 0.501 / 10**n for each in known)
    ]


def test_the_numbers_worked_by_hand_are_those_of_the_examples(chapter):
    assert unchecked_numbers(chapter, "By hand") == []


@pytest.mark.slow
def test_the_numbers_quoted_from_real_data_are_those_of_the_lesson(chapter, mlbook):
    assert unchecked_numbers(chapter, "On real data", mlbook("run", chapter.number).words) == []


def test_the_examples_work_when_typed_into_python(chapter, tmp_path):
    (tmp_path / "data").symlink_to(DATA)
    text = read(chapter.text)
    typed = "".join(re.findall(r"(?m)^(?:>>>|\.\.\.) ?(.*\n)", text))
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    command = [sys.executable, "-i", "-c", "import sys; sys.ps1 = sys.ps2 = ''"]
    done = subprocess.run(
        command, input=typed, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
    )
    examples = doctest.DocTestParser().get_examples(text)
    assert done.stdout.split() == "".join(e.want for e in examples if not e.exc_msg).split()
    assert done.stderr.count("Traceback") == sum(1 for e in examples if e.exc_msg)
    assert "SyntaxError" not in done.stderr


class Undrawn(Writer):
    def figure(self, figure, caption, description):
        return caption


def test_every_formula_and_function_is_turned_into_html(chapter):
    html = chapter_text(chapter, lambda path: None, Undrawn(prose)).html
    shown = re.findall(r"(?m)^\[[\w.]+\]\(\S+\.py\)$", read(chapter.text))
    assert html.count('<div class="function"') == len(shown)
    assert (
        re.findall(
            r".{0,30}[$\\].{0,30}", re.sub(r'(?s)<(pre|code).*?</\1>|data-source=".*?"', "", html)
        )
        == []
    )


def test_formulas_hold_nothing_that_github_would_read_as_markdown(chapter):
    prose = re.sub(r"(?s)```.*?```|`.*?`", "", read(chapter.text))
    formulas = re.findall(r"\$+([^$]+)\$+", prose)
    assert [formula for formula in formulas if re.search(r"\\\W|[*<>|]|\n", formula)] == []

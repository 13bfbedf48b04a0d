import ast
import re
import sys

import pytest

import mlbook
from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.lessons.runner import import_lesson
from tests.helpers import ROOT

SOURCES = sorted([*ROOT.glob("mlbook/*/**/*.py"), *ROOT.glob("chapters/*.py")])
MAY_IMPORT = {
    "core": {"core"},
    "evaluation": {"core", "evaluation"},
    "steps": {"core", "evaluation", "steps"},
    "models": {"core", "evaluation", "models"},
    "pipeline": {"core", "pipeline"},
}
LESSONS = [chapter for chapter in CHAPTERS if chapter.lesson]


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield ("." * node.level + (node.module or "")).split(".")


def test_only_the_figure_renderer_imports_beyond_the_standard_library():
    outside = {
        (path.name, name[0])
        for path in SOURCES
        for name in imports(path)
        if name[0] not in {"mlbook", *sys.stdlib_module_names}
    }
    assert outside <= {("drawing.py", "matplotlib")}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_imports_point_one_way(layer):
    paths = ROOT.glob(f"mlbook/{layer}/**/*.py")
    used = {"".join(name[1:2]) for path in paths for name in imports(path) if name[0] == "mlbook"}
    assert "core" in used <= MAY_IMPORT[layer]


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_each_library_module_opens_with_its_chapter(layer):
    for path in ROOT.glob(f"mlbook/{layer}/**/[a-z]*.py"):
        assert re.match(r'"""(Chapters? \d|Every chapter)', path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("chapter", LESSONS, ids=lambda chapter: chapter.number)
def test_each_reading_list_names_files_that_exist(chapter):
    paths = re.findall(r"\w+/[\w/]+\.\w+", import_lesson(chapter).__doc__)
    assert {"mlbook", "tests"} <= {path.split("/")[0] for path in paths}
    assert [path for path in paths if not (ROOT / path).is_file()] == []


def test_every_lesson_is_in_the_catalog():
    assert {path.stem for path in ROOT.glob("chapters/*.py")} == {c.lesson for c in LESSONS}


def test_the_public_names_can_be_listed_and_others_are_not_found():
    assert "Table" in dir(mlbook)
    assert not hasattr(mlbook, "Tabel")

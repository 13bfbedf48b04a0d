import ast
import re
import sys
from graphlib import TopologicalSorter

import pytest

import mlbook
from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.lessons.runner import import_lesson
from tests.helpers import ROOT

LESSONS = [chapter for chapter in CHAPTERS if chapter.lesson]
each_lesson = pytest.mark.parametrize("chapter", LESSONS, ids=lambda chapter: chapter.number)
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path
    for path in sorted([*ROOT.glob("mlbook/**/[a-z]*.py"), *ROOT.glob("chapters/[a-z]*.py")])
}
LIBRARY = [name for name in SOURCES if not name.startswith(("chapters", "mlbook.ap"))]
MAY_NOT_IMPORT = {
    "mlbook.support": ("steps", "models", "evaluation", "pipeline", "files", "shortcuts"),
    "mlbook.files": ("steps", "models", "evaluation", "pipeline", "table"),
    "mlbook.evaluation": ("steps", "models"),
    "mlbook.steps": ("models", "pipeline"),
    "mlbook.models": ("steps", "pipeline"),
    "mlbook.pipeline": ("steps", "models"),
}


def imports(name):
    """The modules that a module imports as it runs."""
    pending, found = [ast.parse(SOURCES[name].read_text(encoding="utf-8"))], set()
    while pending:
        node = pending.pop()
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = f"chapters.{node.module}" if node.level else node.module
            found |= {module} | ({f"{module}.{a.name}" for a in node.names} & SOURCES.keys())
        elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
            pending += ast.iter_child_nodes(node)
    return found


IMPORTS = {name: imports(name) for name in SOURCES}


def test_only_the_renderers_import_beyond_the_standard_library():
    outside = {
        (re.sub(r"(drawing)\..*", r"\1", name), package)
        for name, modules in IMPORTS.items()
        for package in {module.partition(".")[0] for module in modules}
        if package not in {"mlbook", "chapters", *sys.stdlib_module_names}
    }
    assert outside == {
        ("mlbook.apps.drawing", "matplotlib"),
        ("mlbook.apps.pages.code", "pygments"),
        ("mlbook.apps.pages.tooling", "markdown_it"),
    }


def test_no_imports_go_round_in_a_circle():
    assert SOURCES.keys() <= set(TopologicalSorter(IMPORTS).static_order())


def test_the_library_knows_nothing_of_the_apps_or_the_lessons():
    used = {module for name in LIBRARY for module in IMPORTS[name]}
    assert [module for module in used if module.startswith(("mlbook.apps", "chapters"))] == []


@pytest.mark.parametrize("layer", MAY_NOT_IMPORT)
def test_imports_point_one_way(layer):
    used = {module for name in SOURCES if name.startswith(layer) for module in IMPORTS[name]}
    banned = tuple(f"mlbook.{name}" for name in MAY_NOT_IMPORT[layer])
    assert used
    assert [module for module in used if module.startswith(banned)] == []


def test_each_algorithm_opens_with_its_chapter():
    plumbing = ("mlbook.files", "mlbook.support", "mlbook.shortcuts")
    openings = {name: SOURCES[name].read_text(encoding="utf-8") for name in LIBRARY}
    unplaced = [n for n, text in openings.items() if not re.match(r'""".{0,6}[Cc]hapter', text)]
    assert [name for name in unplaced if not name.startswith(plumbing)] == []


@each_lesson
def test_a_reading_list_names_a_few_files_that_teach_and_says_what_to_look_for(chapter):
    entries = re.findall(r"^- (\S+): (.+)", import_lesson(chapter).__doc__, re.MULTILINE)
    assert 1 <= len(entries) <= 6
    for path, _ in entries:
        assert (ROOT / path).is_file()
        assert not path.startswith(("mlbook/shortcuts", "mlbook/support", "tests"))


@each_lesson
def test_a_chapters_tests_are_a_numbered_to_do_list(chapter):
    paths = set(ROOT.glob(f"tests/ch{chapter.number}/test_*.py"))
    items = {path for path in paths if re.match(r"test_\d+_", path.name)}
    assert {path.name for path in paths - items} == {"test_lesson.py"}
    assert items
    assert all(ast.get_docstring(ast.parse(path.read_text(encoding="utf-8"))) for path in items)


def test_every_lesson_is_in_the_catalog():
    assert {path.stem for path in ROOT.glob("chapters/ch*_*.py")} == {c.lesson for c in LESSONS}


def test_the_public_names_can_be_listed_and_others_are_not_found():
    assert "Table" in dir(mlbook)
    assert all(hasattr(mlbook, name) for name in mlbook.__all__)
    assert not hasattr(mlbook, "Tabel")

import ast
import re
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

import mlbook
from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.pages.reading import read
from mlbook.public_names import PUBLIC_NAMES
from tests.helpers import ROOT

LESSONS = [chapter for chapter in CHAPTERS if chapter.lesson]
each_lesson = pytest.mark.parametrize("chapter", LESSONS, ids=lambda chapter: chapter.number)
SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path
    for path in sorted([*ROOT.glob("mlbook/**/[a-z]*.py"), *ROOT.glob("chapters/**/[a-z]*.py")])
}
# None imports from one that comes after it.
LAYERS = ("algorithms", "fast", "evaluation", "steps", "models", "pipeline", "figures", "apps")


def imports(name):
    """The modules that a module imports anywhere: in a function or for its annotations too."""
    found = set()
    for node in ast.walk(ast.parse(SOURCES[name].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), name.rpartition(".")[0])
            found |= {module} | ({f"{module}.{a.name}" for a in node.names} & SOURCES.keys())
    return found


IMPORTS = {name: imports(name) for name in SOURCES}
ALGORITHMS = [name for name in SOURCES if name.startswith("mlbook.algorithms.")]
DRAWING = {name for name in SOURCES if name.startswith("mlbook.figures.drawing.")}


def test_only_the_renderers_and_the_marker_import_beyond_the_standard_library():
    outside = {
        (re.sub(r"(drawing)\..*", r"\1", name), package)
        for name, modules in IMPORTS.items()
        for package in {module.partition(".")[0] for module in modules}
        if package not in {"mlbook", "chapters", *sys.stdlib_module_names}
    }
    assert outside == {
        ("mlbook.figures.drawing", "matplotlib"),
        ("mlbook.apps.pages.code", "pygments"),
        ("mlbook.apps.pages.text", "markdown_it"),
        ("mlbook.apps.pages.text", "mdit_py_plugins"),
        ("mlbook.apps.pages.text", "latex2mathml"),
        ("mlbook.apps.practice.suite", "pytest"),
        ("mlbook.apps.practice.suite", "_pytest"),
    }


def test_no_imports_go_round_in_a_circle_but_for_an_object_asking_to_be_shown():
    words = {name for name in SOURCES if name.startswith("mlbook.words.")}
    asking = {name: words for name in SOURCES if name not in words}
    asking["mlbook.figures.kinds"] = DRAWING
    graph = {name: IMPORTS[name] - asking.get(name, set()) for name in SOURCES}
    assert SOURCES.keys() <= set(TopologicalSorter(graph).static_order())


def used_by(layer):
    return {m for name in SOURCES if name.startswith(f"mlbook.{layer}") for m in IMPORTS[name]}


@pytest.mark.parametrize("layer", ["support", "files", "table", "base", *LAYERS])
def test_imports_point_one_way(layer):
    later = LAYERS[LAYERS.index(layer) + 1 :] if layer in LAYERS else LAYERS[2:]
    banned = ("chapters", *(f"mlbook.{name}" for name in later))
    assert used_by(layer)
    assert [module for module in used_by(layer) if module.startswith(banned)] == []


@pytest.mark.parametrize("name", ALGORITHMS)
def test_an_algorithm_needs_no_later_chapter(name):
    chapter = int(re.search(r"\.ch(\d\d)_", name)[1])
    for module in IMPORTS[name] - sys.stdlib_module_names - {"collections.abc"}:
        assert int(re.fullmatch(r"mlbook\.algorithms\.ch(\d\d)_\w+", module)[1]) <= chapter


def test_the_algorithms_run_when_copied_out(tmp_path):
    shutil.copytree(ROOT / "mlbook/algorithms", tmp_path / "copied")
    lines = [f"import copied.{name.rpartition('.')[2]}" for name in ALGORITHMS]
    script = "\n".join(["import sys", "sys.path.insert(0, '.')", *lines])
    subprocess.run([sys.executable, "-ISc", script], cwd=tmp_path, check=True)


@each_lesson
def test_a_reading_list_names_files_that_exist(chapter):
    paths = re.findall(r"(?m)^\d+\. \[(\S+)\]\S+:\s", read(chapter.text))
    assert paths
    assert [path for path in paths if not (ROOT / path).is_file()] == []


@each_lesson
def test_a_chapters_tests_are_a_numbered_to_do_list(chapter):
    paths = set(ROOT.glob(f"tests/ch{chapter.number}/test_*.py"))
    items = {path for path in paths if re.match(r"test_\d+_", path.name)}
    assert {path.name for path in paths - items} == {"test_lesson.py"}
    assert items
    assert all(ast.get_docstring(ast.parse(path.read_text(encoding="utf-8"))) for path in items)


def test_every_lesson_is_in_the_catalog():
    assert {path.parent.name for path in ROOT.glob("chapters/*/lesson.py")} == {
        c.lesson for c in LESSONS
    }


def test_the_public_names_can_be_listed_and_others_are_not_found():
    assert "Table" in dir(mlbook)
    assert all(hasattr(mlbook, name) for name in mlbook.__all__)
    assert not hasattr(mlbook, "Tabel")


def test_editors_are_told_of_just_the_public_names():
    from mlbook import api

    told = {name: value for name, value in vars(api).items() if not name.startswith("_")}
    assert told == {name: getattr(mlbook, name) for name in mlbook.__all__}


def test_the_table_of_public_names_says_what_api_imports():
    _, *lines = ast.parse(SOURCES["mlbook.api"].read_text(encoding="utf-8")).body
    imported = {line.module: {alias.name for alias in line.names} for line in lines}
    assert imported == {module: set(names) for module, names in PUBLIC_NAMES.items()}


def test_importing_mlbook_loads_only_that_table():
    script = "import sys, mlbook; print(*sorted(m for m in sys.modules if 'mlbook' in m))"
    loaded = subprocess.check_output([sys.executable, "-Sc", script], cwd=ROOT, text=True)
    assert loaded.split() == ["mlbook", "mlbook.public_names"]

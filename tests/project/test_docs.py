"""The manual's examples run and print what it says, and what it points to exists."""

import doctest
import inspect
import re
import shlex

import pytest

import mlbook as ml
from mlbook.algorithms.ch03_tree import grow
from mlbook.apps.catalog import CHAPTERS
from tests.helpers import DATA, ROOT

PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/*.md"))]
PAGES += sorted(ROOT.glob("chapters/*/README.md"))


def pages_with(marker):
    chosen = [page for page in PAGES if marker in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", chosen, ids=lambda p: f"{p.parent.name}-{p.stem}")


@pytest.fixture(autouse=True)
def _beside_the_data(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").symlink_to(DATA)


@pages_with("```pycon")
def test_the_python_examples(page):
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert failed == 0 < tried


@pages_with("```console")
def test_the_commands_print_the_lines_shown(page, mlbook):
    for block in re.findall(r"```console\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL):
        for example in block.split("$ ")[1:]:
            command, *shown = example.splitlines()
            result = mlbook(*shlex.split(command.split("mlbook ", 1)[1]))
            assert result.status == 0, result.err
            assert set(shown) <= set(result.out.splitlines())


@pages_with("")
def test_links_and_paths_exist(page):
    text = re.sub(r"(?s)```markdown.*?```", "", page.read_text(encoding="utf-8"))
    links = [page.parent / link for link in re.findall(r"\]\((?!https:)([^)#]+)", text)]
    paths = [ROOT / path for path in re.findall(r"`((?:mlbook|tests|benchmarks)/[a-z_/.]+)`", text)]
    assert [path for path in links + paths if not path.exists()] == []


def test_the_readme_quotes_the_lines_that_grow_a_tree():
    quoted = (ROOT / "README.md").read_text(encoding="utf-8").split("```")[1]
    assert inspect.getsource(grow).endswith('"""\n' + quoted.split("\n", 2)[2])


def test_the_readmes_list_the_chapters_in_the_order_of_the_pages():
    texts = [chapter.text for chapter in CHAPTERS if chapter.lesson]
    for readme in ROOT.glob("README*.md"):
        assert re.findall(r"\((chapters/\S+)\) \|", readme.read_text(encoding="utf-8")) == texts


def test_the_library_page_names_every_step_and_model():
    text = (ROOT / "docs/library.md").read_text(encoding="utf-8")
    names = [
        name
        for name in ml.__all__
        if hasattr(getattr(ml, name), "fit") and name not in ("Step", "Model")
    ]
    assert [n for n in names if re.sub("(Classifier|Regressor)$", "", n) not in text] == []

"""Each chapter's few lines of scikit-learn run, and print what its text shows below them."""

import re

import pytest

from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.pages.reading import read
from tests.helpers import DATA

BRIDGE = r"(?s)### The same in scikit-learn\n.*?```python\n(.*?)```\s*```text\n(.*?)```"
WITHOUT_A_TWIN = ("15",)


@pytest.mark.parametrize(
    "chapter",
    [c for c in CHAPTERS if c.lesson and c.number not in WITHOUT_A_TWIN],
    ids=lambda chapter: f"ch{chapter.number}",
)
def test_the_bridge_prints_what_the_text_shows(chapter, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "data").symlink_to(DATA)
    [(code, shown)] = re.findall(BRIDGE, read(chapter.text))
    exec(code, {})
    assert capsys.readouterr().out == shown

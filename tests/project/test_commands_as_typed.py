"""Each kind of command that a text or a page prints works as typed, in a new checkout."""

import os
import re
import subprocess
from html import unescape

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.slow

COMMAND = r"(?:\w+=\S+ )*(?:make|(?:python3 -m )?mlbook) [a-z]+\b[^`\n]*"
# The suite itself, the book's files, and tools whose own targets .ci/run calls.
NOT_RUN = re.compile(r"make (test|check|format|parity|bench|site)\b|mlbook site|datafiles")


def printed_commands(site):
    """A page holds its chapter's text, so this finds the texts' commands too.

    The manual's are run by tests/project/test_docs.py.
    """
    for page in sorted(set(site.glob("*.html")) - set(site.glob("manual-*"))):
        html = re.sub(r'(?s)<div class="function".*?</pre>', "", page.read_text(encoding="utf-8"))
        for _, code in re.findall(r"(?s)<(code|pre)[^>]*>(.*?)</\1>", html):
            text = unescape(re.sub("<[^>]*>", "", code))
            yield from re.findall(rf"(?m)^(?:\$ )?({COMMAND})$", text)


def kind_of(command):
    """Its program, its subcommand and the names of its options."""
    return re.match(r".*?(make|mlbook) \w+", command)[0], *re.findall(r"--[\w-]+|\w+=", command)


def test_one_command_of_each_kind_works_in_a_new_checkout(tmp_path):
    subprocess.run(["git", "clone", "--quiet", ROOT, tmp_path], check=True)
    ours = ("MAKE", "PYTEST", "MLBOOK", "COV_", "CH", "DATA", "WORKSHEET", "EDITION")
    clean = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    start = {"shell": True, "cwd": tmp_path, "env": clean, "text": True}
    # Chapter 15's page ends by serving the models that its lesson saves.
    subprocess.run("make report && make run CH=15", check=True, **start)
    found = list(printed_commands(tmp_path / "report"))
    assert [command for command in found if command.startswith("mlbook")] == []
    kinds = {kind_of(c): c for c in reversed(found) if not NOT_RUN.search(c)}
    assert {("make run", "CH="), ("make practice", "CH=")} <= kinds.keys()
    for (program, *_), command in kinds.items():
        if program.endswith("serve"):  # it runs until it is stopped, so any free port will do
            output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
            with subprocess.Popen(f"exec {command} --port 0", **output, **start) as server:
                said = server.stdout.readline()
                server.terminate()
            assert "http://127.0.0.1:" in said, command
        else:
            done = subprocess.run(command, capture_output=True, **start)
            assert done.returncode == 0, (command, done.stderr)

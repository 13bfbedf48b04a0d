"""One chapter in Firefox, served by `mlbook site --open`."""

import os
import subprocess
import sys

import pytest

from tests.browsers import firefox_window
from tests.helpers import ROOT
from tests.site.reader import function_box, practise, press

pytestmark = pytest.mark.slow


def test_an_example_the_lesson_and_a_check_run(tmp_path):
    command = [
        sys.executable,
        "-m",
        "mlbook",
        "site",
        "03",
        "--out",
        tmp_path,
        "--open",
        "--port=0",
    ]
    no_browser = os.environ | {"BROWSER": f'"{sys.executable}" -c pass %s'}
    with subprocess.Popen(
        command, cwd=ROOT, env=no_browser, stdout=subprocess.PIPE, text=True
    ) as host:
        try:
            address = next(line for line in host.stdout if line.startswith("Serving")).split()[1]
            assert address.startswith("http://127.0.0.1:")
            with firefox_window() as tab:
                tab.set_default_timeout(180_000)
                tab.goto(address + "ch03.html")
                assert press(tab.locator(".example").last, "Run").strip() == "'lived'"
                assert "0.9556" in press(tab.locator(".lesson"), "Run the lesson")
                practise(tab)
                assert "0 of 7 exercises pass" in press(function_box(tab, "walk"), "Check")
        finally:
            host.terminate()

"""One chapter in Firefox, served by `mlbook site --open`."""

import os
import subprocess
import sys

import pytest

from tests.browsers import firefox
from tests.helpers import ROOT

pytestmark = pytest.mark.slow

PRESS = """
const [selector, done] = arguments;
const button = document.querySelector(selector);
button.click();
const finish = () => done(button.parentElement.nextElementSibling.innerText);
new MutationObserver(finish).observe(button, {childList: true});
"""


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
            with firefox(tmp_path) as browser:
                browser.navigate(address + "ch03.html")
                browser.timeout.script = 180
                assert "(0.49, 3.43)" in browser.execute_async_script(PRESS, [".example button"])
                assert "0.9556" in browser.execute_async_script(PRESS, [".lesson button"])
                browser.find_element("css selector", ".switch input").click()
                assert "0 of 7 exercises" in browser.execute_async_script(PRESS, [".piece button"])
        finally:
            host.terminate()

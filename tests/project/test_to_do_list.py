import subprocess
import sys

from tests.helpers import ROOT


def test_a_chapters_tests_are_printed_as_its_to_do_list():
    command = [sys.executable, "-m", "pytest", "--chapter", "1", "-m", "not lesson", "-pno:cov"]
    shown = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "Score predictions by their accuracy (1.10).  [test_2_accuracy.py]\n" in shown
    assert "\n  [x] all right is an accuracy of one\n" in shown

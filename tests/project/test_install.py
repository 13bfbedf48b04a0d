import subprocess
import sys
import zipfile

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.slow


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def chapter_8_after_installing(requirement, folder):
    run(sys.executable, "-m", "venv", "fresh", cwd=folder)
    run(folder / "fresh/bin/pip", "install", requirement, cwd=folder)
    return run(folder / "fresh/bin/mlbook", "run", "08", cwd=folder)


def test_the_wheel_is_one_package_that_runs_outside_the_checkout(tmp_path):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0] for name in archive.namelist() if "-info" not in name} == {
            "mlbook"
        }
    assert "predicts [1, 0]" in chapter_8_after_installing(wheel, tmp_path)


def test_it_installs_from_a_git_url(tmp_path):
    assert "predicts [1, 0]" in chapter_8_after_installing(f"git+{ROOT.as_uri()}", tmp_path)

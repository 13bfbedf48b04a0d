import subprocess
import sys
import tarfile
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


def test_the_wheel_holds_only_our_files_and_runs_outside_the_checkout(tmp_path):
    checkout = tmp_path / "checkout"
    run("git", "clone", "--quiet", ROOT, checkout, cwd=tmp_path)
    for purchased in ["data/Boston.csv", "data/datafiles/iris.csv", "chapters/Bank.csv"]:
        (checkout / purchased).parent.mkdir(exist_ok=True)
        (checkout / purchased).write_text("a,b\n1,2\n")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", checkout, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if "-info" not in name}
    assert {name.split("/")[0] for name in names} == {"mlbook"}
    ours = run("git", "ls-files", "*.csv", cwd=checkout).split()
    assert {name for name in names if name.endswith(".csv")} == {f"mlbook/{name}" for name in ours}
    assert "predicts [1, 0]" in chapter_8_after_installing(wheel, tmp_path)
    # A page imports its chapter's exercises and pictures, which are now in mlbook.chapters.
    files = [name for name in names if name.startswith("mlbook/chapters/") and name.endswith(".py")]
    modules = [name.removesuffix(".py").replace("/", ".") for name in sorted(files)]
    run(tmp_path / "fresh/bin/python", "-c", f"import {', '.join(modules)}", cwd=tmp_path)


def test_the_source_archive_holds_just_what_git_does(tmp_path):
    checkout = tmp_path / "checkout"
    run("git", "clone", "--quiet", ROOT, checkout, cwd=tmp_path)
    for own in ["datafiles/iris.csv", "docs/model/survived.pkl", "predictions.csv", "mine/a.py"]:
        (checkout / own).parent.mkdir(exist_ok=True)
        (checkout / own).write_text("a,b\n1,2\n")
    assert run("git", "status", "--short", cwd=checkout) == "?? mine/\n"
    run(sys.executable, "-m", "venv", "fresh", cwd=tmp_path)
    run(tmp_path / "fresh/bin/pip", "install", "hatchling", cwd=tmp_path)
    run(tmp_path / "fresh/bin/hatchling", "build", "--target", "sdist", cwd=checkout)
    with tarfile.open(next(checkout.glob("dist/*"))) as archive:
        names = {name.split("/", 1)[1] for name in archive.getnames()}
    assert names == {"PKG-INFO", *run("git", "ls-files", cwd=checkout).splitlines()}


def test_it_installs_from_a_git_url(tmp_path):
    assert "predicts [1, 0]" in chapter_8_after_installing(f"git+{ROOT.as_uri()}", tmp_path)


def test_an_older_python_is_told_which_one_is_needed():
    pretend = "import sys; sys.version_info = (3, 10, 0); import mlbook"
    done = subprocess.run([sys.executable, "-c", pretend], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "needs Python 3.11" in done.stderr

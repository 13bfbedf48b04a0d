"""The waits on a page of the site in Chromium, beside the time that Pyodide takes to start."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from http.server import ThreadingHTTPServer
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from benchmarks.measure import ROOT, Printer, Wanted
from benchmarks.practice import solved_text
from mlbook.apps.cli import main as mlbook
from mlbook.apps.commands.site import Files
from mlbook.apps.practice.exercises import practice_for

FIRST_RESULT = 1.5  # times Pyodide's start, at most
REPEATS = 3
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
BARE_WORKER = 'import("./pyodide.mjs").then(m => m.loadPyodide()).then(() => postMessage(0));'
BARE_START = """() => new Promise(done => {
  const start = performance.now();
  new Worker("pyodide/bare.js", {type: "module"}).onmessage = () => done(performance.now() - start);
})"""
PRESS = """button => new Promise(done => {
  const start = performance.now();
  button.click();
  new MutationObserver(() => done(performance.now() - start)).observe(button, {childList: true});
})"""


def main(wanted: Wanted) -> None:
    chromium = shutil.which("chromium")
    if not (wanted("page") and chromium and shutil.which("npm")):
        return
    from playwright.sync_api import sync_playwright

    table = Printer("in the page", "ms", "ratio to Pyodide's start", "")
    with TemporaryDirectory() as folder, served(Path(folder)) as url, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=QUIET)
        bare = min(opened(browser, url + "index.html").evaluate(BARE_START) for _ in range(REPEATS))
        table.row("Pyodide's own start, as it comes from npm", bare, 1, "")
        for number in ("03", "08"):
            runs = [waits(browser, url, number, Path(folder)) for _ in range(REPEATS)]
            for what in runs[0]:
                best = min(run[what] for run in runs)
                verdict = "met" if best <= FIRST_RESULT * bare else "MISSED"
                table.row(
                    f"{number}: {what}", best, best / bare, verdict if "first" in what else ""
                )


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Chapters 3 and 8, beside Pyodide as it comes."""
    for number in ("03", "08"):
        with redirect_stdout(StringIO()):
            mlbook(["site", number, "--out", str(folder)])
    shutil.copytree(ROOT / "web/node_modules/pyodide", folder / "pyodide")
    (folder / "pyodide/bare.js").write_text(BARE_WORKER)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=str(folder))) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def opened(browser: Any, url: str) -> Any:
    """A page in a browser that has never been there."""
    for context in browser.contexts:
        context.close()
    tab = browser.new_page()
    tab.goto(url)
    return tab


def waits(browser: Any, url: str, number: str, folder: Path) -> dict[str, float]:
    def press(place: str, name: str) -> float:
        button = tab.locator(place).get_by_role("button", name=name, exact=True).last
        return float(button.evaluate(PRESS))

    tab = opened(browser, f"{url}ch{number}.html")
    times = {"an example, as the first result": press(".example", "Run")}
    times["an example"] = press(".example", "Run")
    times["the lesson"] = press(".lesson", "Run the lesson")
    tab = opened(browser, f"{url}ch{number}.html")
    tab.get_by_role("switch").first.check()
    times["Check, as the first result"] = press(".function", "Check")
    times["Check, of a worksheet just begun"] = press(".function", "Check")
    solved = folder / "solved.py"
    solved.write_text(solved_text(practice_for(number)), encoding="utf-8")
    tab.locator("input[type=file]").first.set_input_files(solved)
    tab.get_by_text("Loaded solved.py").wait_for()
    times["Check, of a solved worksheet"] = press(".function", "Check")
    return times

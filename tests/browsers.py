"""The browsers that are on PATH."""

import shutil
from contextlib import contextmanager

import pytest

QUIET = """
    --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync
"""


def on_path(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"these tests need {names[0]} on PATH")


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    path = on_path("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET.split())


@contextmanager
def firefox(folder):
    """Firefox as it is released, which Playwright cannot drive, so by Mozilla's Marionette."""
    from marionette_driver.marionette import Marionette

    path = on_path("firefox-esr", "firefox")
    log = str(folder / "gecko.log")  # Marionette deletes whatever is at this path
    browser = Marionette(bin=path, headless=True, port=0, gecko_log=log)
    try:
        browser.start_session()
        yield browser
    finally:
        browser.quit(in_app=False)

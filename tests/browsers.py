"""The browsers that are on PATH, driven by Playwright."""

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
def firefox_window():
    """Firefox as it is released, and not Playwright's own build, so with nothing emulated."""
    from playwright.sync_api import sync_playwright

    path = on_path("firefox", "firefox-esr")
    plain = dict.fromkeys(["color_scheme", "reduced_motion", "forced_colors", "contrast"], "null")
    with sync_playwright() as playwright:
        browser = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
        yield browser.new_page(**plain)
        browser.close()

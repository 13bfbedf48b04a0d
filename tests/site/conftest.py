"""The whole site, served from a folder below the host's root, with no special headers."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import NamedTuple

import pytest

from mlbook.apps.cli import main
from tests.browsers import chromium


class Site(NamedTuple):
    url: str
    folder: object
    served: list  # the path and the status of each request


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    root, served = tmp_path_factory.mktemp("host"), []
    assert main(["site", "--out", str(root / "our class/book")]) == 0

    class Handler(SimpleHTTPRequestHandler):
        def log_request(self, code="-", size="-"):
            served.append((self.path, int(code)))

    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=root)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/our%20class/book/"
        yield Site(url, root / "our class/book", served)
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, site):
    """Open a page in a new tab of one reader's browser. No tab may fail or ask another host."""
    context, faults = browser.new_context(), []
    context.set_default_timeout(180_000)
    context.on("weberror", lambda error: faults.append(error.error))
    ours = (site.url, "data:", "blob:", "file:")
    context.on("request", lambda asked: asked.url.startswith(ours) or faults.append(asked.url))

    def visit(name):
        tab = context.new_page()
        tab.goto(site.url + name)
        return tab

    visit.context = context
    yield visit
    context.close()
    assert faults == []

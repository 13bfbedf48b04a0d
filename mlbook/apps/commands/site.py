"""`mlbook site`: the pages of `mlbook report`, with Python inside."""

import webbrowser
from argparse import Namespace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from mlbook.apps.browser.build import check_ready, write_python
from mlbook.apps.catalog import find_chapter
from mlbook.apps.lessons.lesson import Options
from mlbook.support.errors import SettingError
from mlbook.support.extras import PACKAGES, require

SCRIPT_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


def main(args: Namespace) -> None:
    require(*PACKAGES, "pytest")
    from mlbook.apps.pages.book import write_book
    from mlbook.apps.pages.folder import write_pages
    from mlbook.apps.pages.live import FOLDER, OWN_DATA
    from mlbook.apps.pages.page import own_data_page

    only = find_chapter(args.chapter) if args.chapter else None
    check_ready(Path(args.out, FOLDER))
    write_python(Path(args.out, FOLDER))
    write_book(args.out, only, Options(), is_live=True)
    write_pages(args.out, {OWN_DATA: own_data_page()})
    if args.open:
        serve(args.out, args.port)
    else:
        print("Put that folder on any static host. To try it here, add OPEN=1 (or --open).")


class Files(SimpleHTTPRequestHandler):
    def guess_type(self, path: Any) -> str:
        """Windows takes types from its registry, where those of scripts are often wrong."""
        return SCRIPT_TYPES.get(Path(path).suffix) or super().guess_type(path)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


def serve(folder: str, port: int) -> None:
    """The port is always the same, because a browser keeps a reader's work by the address."""
    try:
        server = ThreadingHTTPServer(("127.0.0.1", port), partial(Files, directory=folder))
    except (OSError, OverflowError) as error:
        raise SettingError(
            f"cannot listen on port {port}: {error}; choose another --port"
        ) from None
    with server:
        address = f"http://127.0.0.1:{server.server_port}/"
        print(f"Serving {address} until you press Ctrl-C.", flush=True)
        webbrowser.open(address)
        server.serve_forever()

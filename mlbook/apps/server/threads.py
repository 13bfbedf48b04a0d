"""Chapter 15: the standard library's WSGI server, with a thread for each connection.

A client that stalls holds up only its own thread, and is dropped after a few silent seconds.
"""

import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from socketserver import TCPServer, ThreadingMixIn
from threading import Thread
from time import monotonic
from typing import Any
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import WSGIApplication

from mlbook.support.errors import SettingError
from mlbook.support.settings import check_whole

LINGER_SECONDS = 2.0


class Handler(WSGIRequestHandler):
    timeout = 10.0
    default_request_version = "HTTP/1.0"  # under 0.9, a refusal would have no status line
    error_content_type = "application/json"  # for requests too broken to reach the application
    error_message_format = '{"detail": "not a valid HTTP request (%(code)d)"}'

    def parse_request(self) -> bool:
        """Tell a client that waits for leave to send its body, as curl may, to go ahead."""
        if not super().parse_request():
            return False
        expects = self.headers.get("Expect", "").strip().lower() == "100-continue"
        if expects and self.request_version >= "HTTP/1.1":
            self.wfile.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        return True

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


class Server(ThreadingMixIn, WSGIServer):
    """Port 0 means any free port; `server_port` then says which."""

    daemon_threads = True
    request_queue_size = 128
    allow_reuse_address = sys.platform != "win32"  # Windows would let two servers share a port

    def __init__(
        self, application: WSGIApplication, host: str = "127.0.0.1", port: int = 0
    ) -> None:
        check_whole("the port", port, least=0, most=65535)
        try:
            super().__init__((host, port), Handler)
        except (OSError, TypeError) as error:  # the second is for a name that no host could have
            problem = f"cannot listen on {host}:{port}: {getattr(error, 'strerror', error)}"
            raise SettingError(f"{problem}; choose another --port or --host") from None
        self.set_app(application)

    def server_bind(self) -> None:
        """Bind without looking up this machine's full name, which can stall or fail."""
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()[:2]
        self.setup_environ()

    def shutdown_request(self, request: Any) -> None:
        """Discard what the client is still sending: closing on it would lose our reply."""
        deadline = monotonic() + LINGER_SECONDS
        with suppress(OSError):
            request.shutdown(socket.SHUT_WR)
            request.settimeout(LINGER_SECONDS)
            while monotonic() < deadline and request.recv(65536):
                pass
        request.close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A client that times out or hangs up is no fault of ours."""
        if not isinstance(sys.exception(), OSError):
            super().handle_error(request, client_address)


@contextmanager
def running(application: WSGIApplication) -> Iterator[int]:
    """Serve on a free loopback port, which is yielded, for the length of a `with` block."""
    with Server(application) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()

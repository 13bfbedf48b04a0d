"""Chapter 15: asking our own server a question."""

import io
import json
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from typing import Any, TypeAlias
from wsgiref.types import WSGIApplication

from mlbook.apps.server.threads import running

Answer: TypeAlias = tuple[int, Any]  # a reply's status and its JSON
Ask: TypeAlias = Callable[[str, str, Any], Answer]  # is given a method, a path and a body


def ask(port: int, method: str, path: str, body: Any = None) -> Answer:
    """Send JSON to this machine's port, and return the reply's status and JSON."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, None if body is None else json.dumps(body).encode())
        reply = connection.getresponse()
        return reply.status, json.load(reply)


def call(application: WSGIApplication, method: str, path: str, body: Any = None) -> Answer:
    """`ask`, with no network: hand the application the request, as a server would."""
    sent = b"" if body is None else json.dumps(body).encode()
    request = {"REQUEST_METHOD": method, "PATH_INFO": path, "CONTENT_LENGTH": str(len(sent))}
    statuses: list[int] = []

    def start_response(status: str, *_: Any) -> Any:
        statuses.append(int(status.split()[0]))

    reply = b"".join(application({**request, "wsgi.input": io.BytesIO(sent)}, start_response))
    return statuses[0], json.loads(reply)


@contextmanager
def asking(application: WSGIApplication, by_socket: bool) -> Iterator[Ask]:
    """A way to ask the application, for the length of a `with` block."""
    if by_socket:
        with running(application) as port:
            yield partial(ask, port)
    else:
        yield partial(call, application)

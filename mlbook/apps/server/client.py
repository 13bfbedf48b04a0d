"""Chapter 15: asking our own server a question."""

import json
from contextlib import closing
from http.client import HTTPConnection
from typing import Any


def ask(port: int, method: str, path: str, body: Any = None) -> tuple[int, Any]:
    """Send JSON to this machine's port, and return the reply's status and JSON."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, path, None if body is None else json.dumps(body).encode())
        reply = connection.getresponse()
        return reply.status, json.load(reply)

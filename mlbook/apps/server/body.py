"""Chapter 15: reading a request's body as JSON, within limits that keep the server well."""

import json
from typing import Any
from wsgiref.types import WSGIEnvironment

MAX_BODY_BYTES = 2_000_000
MAX_ROWS = 10_000
MAX_NESTING = 20


class RefusedError(Exception):
    """Ends a request early. Its arguments are the status and the detail."""


def read_body(environ: WSGIEnvironment) -> bytes:
    """Exactly as many bytes as the request's Content-Length promised."""
    declared = environ.get("CONTENT_LENGTH", "").strip()
    if environ.get("HTTP_TRANSFER_ENCODING") or not declared:
        raise RefusedError(411, "send the body with its Content-Length")
    if not declared.isdecimal() or len(declared) >= 20:
        raise RefusedError(400, "the Content-Length must be a number of bytes")
    if int(declared) > MAX_BODY_BYTES:
        raise RefusedError(413, f"the body is past the limit of {MAX_BODY_BYTES:,} bytes")
    try:
        body = bytes(environ["wsgi.input"].read(int(declared)))
    except OSError:
        raise RefusedError(408, "the body did not arrive") from None
    if len(body) < int(declared):
        raise RefusedError(400, "the body is shorter than its Content-Length")
    return body


def parse_json(body: bytes) -> Any:
    too_deep = RefusedError(422, f"the body is nested past the limit of {MAX_NESTING} levels")
    try:
        request = json.loads(body)
    except RecursionError:
        raise too_deep from None
    except ValueError:
        raise RefusedError(422, "the body must be JSON: one object, or a list of them") from None
    if isinstance(request, list) and len(request) > MAX_ROWS:
        raise RefusedError(413, f"the list is past the limit of {MAX_ROWS:,} rows")
    if nesting(request) > MAX_NESTING:
        raise too_deep
    return request


def nesting(value: Any) -> int:
    """How many lists and objects deep a JSON value goes.

    >>> nesting(1), nesting({"a": 1}), nesting([{"a": [1]}, 2])
    (0, 1, 3)
    """
    depth, level = 0, [value]
    while containers := [item for item in level if isinstance(item, list | dict)]:
        depth += 1
        level = []
        for container in containers:
            level.extend(container.values() if isinstance(container, dict) else container)
    return depth

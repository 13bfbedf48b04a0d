"""Chapter 15: the service as a WSGI application.

WSGI is Python's standard shape for a web application: a function of the request, which names a
status and returns the body. Every reply here is JSON, and every error has a `detail`.
"""

import json
import logging
from collections.abc import Iterable
from http import HTTPStatus
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from mlbook.apps.server.service import Service
from mlbook.apps.server.validation import InvalidRequestError
from mlbook.support.errors import DataError

MAX_BODY_BYTES = 2_000_000
MAX_ROWS = 10_000
MAX_NESTING = 20


class Reply(NamedTuple):
    status: int
    body: Any
    allow: str | None = None


class RefusedError(Exception):
    """Ends a request early. Its arguments are the status, the detail, and any allowed method."""

    def __init__(self, status: int, detail: str, allow: str | None = None) -> None:
        self.reply = Reply(status, {"detail": detail}, allow)


class Application:
    """GET /health, and POST /<model>."""

    def __init__(self, service: Service) -> None:
        self.service = service

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        reply = self.reply_to(environ)
        body = json.dumps(reply.body).encode()
        headers = [("Content-Type", "application/json"), ("Content-Length", str(len(body)))]
        headers += [("X-Content-Type-Options", "nosniff")]
        headers += [("Allow", reply.allow)] if reply.allow else []
        start_response(f"{reply.status} {HTTPStatus(reply.status).phrase}", headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    def reply_to(self, environ: WSGIEnvironment) -> Reply:
        try:
            name = (
                environ.get("PATH_INFO", "").encode("latin-1").decode(errors="replace").strip("/")
            )
            return Reply(
                200, route(self.service, environ["REQUEST_METHOD"], name, read_body(environ))
            )
        except RefusedError as refusal:
            return refusal.reply
        except InvalidRequestError as error:
            return Reply(422, {"detail": error.args[0]})
        except (DataError, OverflowError) as error:
            return Reply(422, {"detail": str(error)})
        except Exception:  # the log gets the details, and the caller none
            logging.exception("a request failed")
            return Reply(500, {"detail": "internal error"})


def route(service: Service, method: str, name: str, body: bytes) -> Any:
    """The body of the reply to a good request.

    GET "health" gives `service.health()`. POST to a name in `service.models` gives that model's
    `answer(parse_json(body))`. Anything else raises RefusedError(404, "no such model"), or
    RefusedError(405, "use POST", allow="POST") and its like for GET, or, for a name in
    `service.failures`, RefusedError(503, "could not be loaded").
    """
    if name not in ("health", *service.models, *service.failures):
        raise RefusedError(404, "no such model; GET /health lists them")
    allowed = "GET" if name == "health" else "POST"
    if method != allowed:
        raise RefusedError(405, f"use {allowed}", allow=allowed)
    if name == "health":
        return service.health()
    if name in service.failures:
        raise RefusedError(503, "this model could not be loaded")
    return service.models[name].answer(parse_json(body))


def read_body(environ: WSGIEnvironment) -> bytes:
    declared = (environ.get("CONTENT_LENGTH") or "0").strip()
    if environ.get("HTTP_TRANSFER_ENCODING") or not (declared.isdecimal() and len(declared) < 20):
        raise RefusedError(411, "send the body with its Content-Length")
    if int(declared) > MAX_BODY_BYTES:
        raise RefusedError(413, f"the body is past the limit of {MAX_BODY_BYTES:,} bytes")
    try:
        return bytes(environ["wsgi.input"].read(int(declared)))
    except OSError:
        raise RefusedError(408, "the body did not arrive") from None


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
        level = [item for c in containers for item in (c.values() if isinstance(c, dict) else c)]
    return depth

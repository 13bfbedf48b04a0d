"""Chapter 15: the service as a WSGI application.

WSGI is Python's standard shape for a web application: a function of the request, which names a
status and returns the body. Every reply here is JSON, and every error has a `detail`.

A status in the 400s says that the request was at fault, and one in the 500s that we were.
"""

import json
import logging
from collections.abc import Callable, Iterable
from http import HTTPStatus
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIEnvironment

from mlbook.apps.server.body import RefusedError, parse_json, read_body
from mlbook.apps.server.service import Service
from mlbook.apps.server.validation import InvalidRequestError
from mlbook.support.errors import DataError


class Reply(NamedTuple):
    """A status, a body to send as JSON, and for a 405 the methods that would have been right."""

    status: int
    body: Any
    allow: str | None = None


def refusal(status: int, detail: Any, allow: str | None = None) -> Reply:
    """The reply to a request that cannot be answered."""
    return Reply(status, {"detail": detail}, allow)


def route(service: Service, method: str, name: str, read_request: Callable[[], Any]) -> Reply:
    """The reply to `method` on the path /`name`. The first of these that applies decides it.

    - A name other than "health" that is in neither `service.models` nor `service.failures` gets
      `refusal(404, "no such model; GET /health lists them")`.
    - "health" takes the methods GET and HEAD, and a model takes POST. Any other gets
      `refusal(405, "use GET", "GET, HEAD")` or `refusal(405, "use POST", "POST")`.
    - "health" gets `Reply(200, service.health())`.
    - A name in `service.failures` gets `refusal(503, "this model could not be loaded")`.
    - Otherwise it is a 200, whose body is `service.models[name].answer(read_request())`.

    Call `read_request` only then, and only once: it raises an error if there is no body to read.
    """
    if name not in ("health", *service.models, *service.failures):
        return refusal(404, "no such model; GET /health lists them")
    allowed = ["GET", "HEAD"] if name == "health" else ["POST"]
    if method not in allowed:
        return refusal(405, f"use {allowed[0]}", ", ".join(allowed))
    if name == "health":
        return Reply(200, service.health())
    if name in service.failures:
        return refusal(503, "this model could not be loaded")
    return Reply(200, service.models[name].answer(read_request()))


class Application:
    """GET /health, and POST /<model>."""

    def __init__(self, service: Service) -> None:
        self.service = service

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        reply = self.reply_to(environ)
        body = json.dumps(reply.body).encode()
        headers = [
            ("Content-Type", "application/json"),
            ("Content-Length", str(len(body))),
            ("X-Content-Type-Options", "nosniff"),
        ]
        if reply.allow:
            headers.append(("Allow", reply.allow))
        start_response(f"{reply.status} {HTTPStatus(reply.status).phrase}", headers)
        return [] if environ["REQUEST_METHOD"] == "HEAD" else [body]

    def reply_to(self, environ: WSGIEnvironment) -> Reply:
        """The route's reply, with each kind of error turned into its status."""
        method = environ["REQUEST_METHOD"]
        # WSGI hands over the path's bytes as Latin-1 text, whatever they really are.
        name = environ.get("PATH_INFO", "").encode("latin-1").decode(errors="replace").strip("/")
        try:
            return route(self.service, method, name, lambda: parse_json(read_body(environ)))
        except RefusedError as error:
            return refusal(*error.args)
        except InvalidRequestError as error:
            return refusal(422, error.args[0])
        except (DataError, OverflowError) as error:
            return refusal(422, str(error))
        except Exception:  # the log gets the details, and the caller none
            logging.exception("a request failed")
            return refusal(500, "internal error")

"""The server over real HTTP, on a free loopback port."""

import json
import random
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import pytest

from mlbook.apps.server import threads, web
from mlbook.apps.server.body import nesting
from mlbook.apps.server.client import ask
from mlbook.apps.server.service import Predictor
from mlbook.apps.server.threads import running
from mlbook.apps.server.web import Application

PRICE = "/" + quote("価格")


@pytest.fixture(scope="module")
def port(service):
    with running(Application(service)) as port:
        yield port


def send(port, request):
    with socket.create_connection(("127.0.0.1", port), timeout=5) as connection:
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        return connection.makefile("rb").read()


def post(port, body, path="/lives"):
    reply = send(
        port, f"POST {path} HTTP/1.1\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
    )
    return int(reply.split()[1]), json.loads(reply.split(b"\r\n\r\n")[1])


def test_nesting_counts_lists_and_objects():
    assert [nesting(value) for value in (1, {}, [{"a": [1]}, 2])] == [0, 1, 3]


def test_health(port, service):
    assert ask(port, "GET", "/health") == (200, service.health())


def test_one_object_gets_one_answer(port):
    answer = {"prediction": "no", "probabilities": {"no": 1, "yes": 0}}
    assert ask(port, "POST", "/lives", {"age": 50, "sex": "m"}) == (200, answer)


def test_a_list_gets_a_list_and_a_regressor_has_no_probabilities(port):
    assert ask(port, "POST", PRICE, [{"a": 2}, {"a": 0}])[1] == [
        {"prediction": pytest.approx(p)} for p in (21, 1)
    ]
    assert ask(port, "POST", PRICE, []) == (200, [])


def test_422_lists_every_broken_field(port):
    status, reply = ask(port, "POST", "/lives", {"age": "old"})
    assert (status, [problem["field"] for problem in reply["detail"]]) == (422, ["age", "sex"])


def test_head_gets_the_headers_of_get_and_no_body(port):
    got, head = (send(port, f"{m} /health HTTP/1.1\r\n\r\n".encode()) for m in ("GET", "HEAD"))
    length = len(got.split(b"\r\n\r\n")[1])
    assert b" 200 " in head
    assert f"Content-Length: {length}\r\n".encode() in head
    assert head.endswith(b"\r\n\r\n")


def test_a_client_that_expects_100_is_told_to_go_on(port):
    body = b'{"sex": "f"}'
    with socket.create_connection(("127.0.0.1", port), timeout=5) as connection:
        connection.sendall(
            b"POST /lives HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 12\r\n\r\n"
        )
        assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
        connection.sendall(body)
        assert b" 200 " in connection.makefile("rb").read()


def test_a_body_shorter_than_its_length_is_not_answered(port):
    assert b" 400 " in send(port, b'POST /lives HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"sex": "f"}')


def test_starting_looks_up_no_name(service, monkeypatch):
    monkeypatch.delattr(socket, "getfqdn")
    with running(Application(service)) as port:
        assert ask(port, "GET", "/health")[0] == 200


@pytest.mark.parametrize(
    ("path", "body", "status", "detail"),
    [
        ("/nothing", b"{}", 404, "no such model"),
        ("/broken", b"{}", 503, "could not be loaded"),
        ("/lives", b"{oops", 422, "must be JSON"),
        ("/lives", b"[" * 21 + b"]" * 21, 422, "nested"),
        ("/lives", b"[" * 100_000, 422, "nested"),
        ("/lives", b" " * 3_000_000, 413, "2,000,000 bytes"),
        ("/lives", b"[" + b"{}," * 10_000 + b"{}]", 413, "10,000 rows"),
        (PRICE, b'{"a": 1e308}', 422, "overflows"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_request_gets_its_status_and_a_detail(port, path, body, status, detail):
    got, reply = post(port, body, path)
    assert got == status
    assert detail in reply["detail"]
    assert ".pkl" not in reply["detail"]


@pytest.mark.parametrize(
    ("line", "allowed"), [(b"GET /lives", b"POST"), (b"POST /health", b"GET, HEAD")]
)
def test_405_says_what_is_allowed(port, line, allowed):
    reply = send(port, line + b" HTTP/1.1\r\n\r\n")
    assert b" 405 " in reply
    assert b"Allow: " + allowed in reply


@pytest.mark.parametrize(
    ("header", "status"),
    [
        (b"Transfer-Encoding: chunked", b" 411 "),
        (b"Host: x", b" 411 "),
        (b"Content-Length: -1", b" 400 "),
        (b"Content-Length: many", b" 400 "),
    ],
)
def test_a_body_needs_its_length(port, header, status):
    assert status in send(port, b"POST /lives HTTP/1.1\r\n" + header + b"\r\n\r\n")


def test_500_shows_no_internals(port, monkeypatch):
    monkeypatch.setattr(Predictor, "answer", lambda *_: {}["secret"])
    assert post(port, b"{}") == (500, {"detail": "internal error"})


def test_concurrent_clients_each_get_their_own_answer(port):
    with ThreadPoolExecutor(16) as pool:
        replies = list(pool.map(lambda a: ask(port, "POST", PRICE, {"a": a}), range(100)))
    assert [reply["prediction"] for _, reply in replies] == pytest.approx(
        [1 + 10 * a for a in range(100)]
    )


@pytest.mark.parametrize(
    "sent", [b"POST /liv", b"POST /lives HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"]
)
def test_a_stalled_client_holds_up_nobody_and_is_dropped(port, monkeypatch, capsys, sent):
    monkeypatch.setattr(threads.Handler, "timeout", 0.3)
    with socket.create_connection(("127.0.0.1", port), timeout=5) as stalled:
        stalled.sendall(sent)
        assert ask(port, "GET", "/health")[0] == 200
        assert stalled.makefile("rb").read()[:12] in (b"", b"HTTP/1.0 408")
    assert capsys.readouterr().err == ""


def test_mangled_requests_never_get_a_500_or_stop_the_server(port, capsys):
    rng, good = random.Random(0), b'[{"age": 5.5e1, "sex": "f"}, {"age": null, "sex": "\\u00e9"}]'

    def mangled(content):
        at = rng.randrange(len(content))
        return (
            content[:at]
            + bytes(rng.choices(b'[]{}",:9e-\\\xff\0 \n', k=rng.randrange(3)))
            + content[at + 1 :]
        )

    assert {post(port, mangled(good))[0] for _ in range(150)} == {200, 422}
    head = b"POST /lives HTTP/1.1\r\nContent-Length: 2\r\n\r\n{}"
    assert not any(b" 500 " in send(port, mangled(head)) for _ in range(100))
    assert (ask(port, "GET", "/health")[0], capsys.readouterr().err) == (200, "")


def test_serve_listens_on_loopback_until_ctrl_c(mlbook, model_paths, monkeypatch):
    def interrupted(server):
        assert server.server_address[0] == "127.0.0.1"
        assert isinstance(server.get_app(), web.Application)
        raise KeyboardInterrupt

    monkeypatch.setattr(threads.Server, "serve_forever", interrupted)
    result = mlbook("serve", *model_paths, "--port", "0")
    assert "/lives" in result.words
    assert "broken.pkl is damaged" in result.err


def test_a_port_in_use_is_one_line(mlbook, model_paths, port):
    assert "choose another --port" in mlbook("serve", model_paths[0], "--port", port).error


@pytest.mark.parametrize("line", [b"nonsense", b"GET /health HTTP/x", b"POST /lives"])
def test_a_malformed_request_line_gets_a_status_and_json(port, line):
    head, body = send(port, line + b"\r\n\r\n").split(b"\r\n\r\n")
    assert head.startswith(b"HTTP/1.0 400 ")
    assert "not a valid HTTP request" in json.loads(body)["detail"]

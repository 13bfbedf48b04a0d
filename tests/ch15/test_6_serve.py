"""Serve the models over HTTP, with errors turned into statuses (15.8, 15.9)."""

from mlbook.apps.server.client import ask
from mlbook.apps.server.threads import running
from mlbook.apps.server.web import Application


def test_a_good_request_gets_200_and_the_prediction(service):
    with running(Application(service)) as port:
        assert ask(port, "POST", "/sales", {"actor": 300}) == (200, {"prediction": 7})


def test_a_bad_request_gets_422_and_its_reasons(service):
    with running(Application(service)) as port:
        status, body = ask(port, "POST", "/sales", {"actor": "many"})
    assert status == 422
    assert body == {"detail": [{"row": 0, "field": "actor", "problem": "must be a number"}]}


def test_a_fault_of_ours_gets_500_and_gives_nothing_away(service):
    service.models["sales"] = None
    with running(Application(service)) as port:
        assert ask(port, "POST", "/sales", {"actor": 300}) == (500, {"detail": "internal error"})

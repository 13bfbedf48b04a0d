"""Send each request to its route, or refuse it with the right status (15.8).

The `service` here has a model "sales", which always predicts 7, and one, "lost", that did not load.
"""

from mlbook.apps.server.web import Reply, route


def test_get_health_gives_the_health_report(service):
    assert route(service, "GET", "health", lambda: None) == Reply(200, service.health())


def test_post_to_a_model_gives_its_answer(service):
    assert route(service, "POST", "sales", lambda: {"actor": 300}) == Reply(200, {"prediction": 7})


def test_an_unknown_name_is_404(service):
    assert route(service, "POST", "weather", lambda: None).status == 404


def test_the_wrong_method_is_405_and_says_which_are_allowed(service):
    reply = route(service, "GET", "sales", lambda: None)
    assert (reply.status, reply.allow) == (405, "POST")
    reply = route(service, "POST", "health", lambda: None)
    assert (reply.status, reply.allow) == (405, "GET, HEAD")


def test_head_is_allowed_wherever_get_is(service):
    assert route(service, "HEAD", "health", lambda: None).status == 200


def test_a_model_that_did_not_load_is_503(service):
    assert route(service, "POST", "lost", lambda: {"actor": 300}).status == 503


def test_a_refusal_says_why(service):
    assert route(service, "GET", "sales", lambda: None).body == {"detail": "use POST"}


def test_the_body_is_not_read_unless_a_model_is_to_answer(service):
    def read_request():
        raise ValueError("this request has no body to read")

    assert route(service, "GET", "health", read_request).status == 200

"""The exercises of chapter 15, in the order to write them, with their random inputs."""

from collections.abc import Callable
from math import inf
from sys import float_info
from typing import Any, NamedTuple

from mlbook.apps.practice.calls import Call
from mlbook.apps.practice.comparing import in_order
from mlbook.apps.practice.draw import Draw
from mlbook.apps.practice.exercises import Exercise
from mlbook.apps.server.body import RefusedError
from mlbook.apps.server.service import Service
from mlbook.apps.server.validation import Field, is_json_number, problem_with, problems_in
from mlbook.apps.server.web import Reply, route
from mlbook.support.cells import Kind

MODELS = ["sales", "cars", "survived"]
NOT_NUMBERS: list[Any] = [None, "", " ", "?", "NA", "old", "old", "80", [], [1], {}, inf, -inf]
AT_THE_LIMITS = [
    float_info.max,
    -float_info.max,
    Call(float, "nan"),
    Call(pow, 10, 308),
    Call(pow, 10, 309),
    Call(pow, -10, 309),
]


class Echo(NamedTuple):
    """Stands in for a model, and answers with what it was asked."""

    name: str

    def answer(self, request: Any) -> Any:
        return {"model": self.name, "asked": request}


def serving(loaded: list[str], failed: list[str]) -> Service:
    """A service with these models, which needs no files."""
    models: dict[str, Any] = {name: Echo(name) for name in loaded}
    service = Service([])
    service.models, service.failures = models, dict.fromkeys(failed, "no such file")
    return service


def body_of(*requests: Any) -> Callable[[], Any]:
    """A `read_request`. Like the real one, it fails if there is no body left to read."""
    unread = list(requests)

    def read_request() -> Any:
        if not unread:
            raise RefusedError(411, "there is no body to read, or it has been read already")
        return unread.pop()

    return read_request


def all_of(reply: Reply) -> dict[str, Any]:
    """A reply's fields, for comparing `allow` even where it is None."""
    return {"status": reply.status, "body": reply.body, "allow": reply.allow}


def json_value(draw: Draw) -> Any:
    return draw.choice([draw.number(), draw.choice([True, False, 0, 1]), draw.choice(NOT_NUMBERS)])


def any_value(draw: Draw) -> Any:
    return draw.choice(AT_THE_LIMITS) if draw.random() < 0.25 else json_value(draw)


def field_named(draw: Draw, name: str) -> Field:
    required, takes_booleans = draw.random() < 0.5, draw.random() < 0.5
    markers = draw.choice([(), ("?", "NA")])
    kinds: list[Kind] = ["number", "number", "text", "text", "blank"]
    return Field(name, draw.choice(kinds), required, markers, takes_booleans)


def problem_with_inputs(draw: Draw) -> Call:
    field = field_named(draw, "age")
    blank = draw.choice([None, "", " ", "?", " NA "])
    return Call(problem_with, blank if draw.random() < 0.25 else any_value(draw), field)


def problems_in_inputs(draw: Draw) -> Call:
    """Some of the fields are not in the record, and some of its keys are not fields."""
    record = {name: json_value(draw) for name in draw.names(min(draw.size, 4))}
    fields = [field_named(draw, name) for name in draw.names()]
    return Call(in_order, Call(problems_in, record, fields))


def route_inputs(draw: Draw) -> Call:
    """Only a request that a model must answer has a body."""
    names = draw.sample(MODELS, min(draw.size, len(MODELS)))
    loaded = [name for name in names if draw.random() < 0.6]
    service = Call(serving, loaded, failed=[name for name in names if name not in loaded])
    unknown = draw.choice(["weather", "", "Health", "sale"])
    name = draw.choice(["health", unknown, *names])
    method = draw.choice(["GET", "HEAD", "POST", "POST", "POST", "PUT"])
    requests = [draw.row(["age"])] if method == "POST" and name in loaded else []
    return Call(all_of, Call(route, service, method, name, Call(body_of, *requests)))


EXERCISES = [
    Exercise(
        is_json_number,
        tests="test_1_typed_json.py",
        hint=(
            "`type(value) in (int, float)` leaves out True and False, where `isinstance` would "
            "not. `abs(value) <= float_info.max` is false for infinity, NaN and huge ints."
        ),
        inputs=lambda draw: Call(is_json_number, any_value(draw)),
        mistakes=[("in (int, float)", "is float")],
    ),
    Exercise(
        problem_with,
        tests="test_1_typed_json.py",
        hint=(
            "Return early, in the docstring's order: a blank, then a boolean, then text, then a "
            "number."
        ),
        inputs=problem_with_inputs,
        mistakes=[("if field.required else", "if not field.required else")],
        test_first=(
            "Make a field, such as Field('Age', 'number', required=True). Test what it says to a "
            "good value, to a value of the wrong type, and to a blank."
        ),
    ),
    Exercise(
        problems_in,
        tests="test_2_every_reason.py",
        hint=(
            "Loop over the fields, not over the record. `record.get(field.name)` is None for "
            "one that is left out."
        ),
        inputs=problems_in_inputs,
        mistakes=[("problems[field.name] = problem", "return {field.name: problem}")],
        test_first=(
            "Make a record with two broken fields, and test that the caller hears of both in one "
            "reply."
        ),
    ),
    Exercise(
        route,
        tests="test_5_routes.py",
        hint=(
            "One `if` and one `return` for each line of the docstring's list. Call "
            "`read_request()` only in the last."
        ),
        inputs=route_inputs,
        mistakes=[("refusal(405,", "refusal(404,")],
    ),
]

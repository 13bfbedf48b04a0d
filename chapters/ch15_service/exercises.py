"""The exercises of chapter 15, in the order to write them, with their random inputs."""

from mlbook.apps.practice.exercises import Exercise
from mlbook.apps.server.validation import is_json_number, problem_with, problems_in
from mlbook.apps.server.web import route

EXERCISES = [
    Exercise(
        is_json_number,
        tests="test_1_typed_json.py",
        hint=(
            "`type(value) in (int, float)` leaves out True and False, where `isinstance` would "
            "not. `abs(value) <= float_info.max` is false for infinity, NaN and huge ints."
        ),
        inputs=NotImplemented,
        mistakes=[("in (int, float)", "is float")],
    ),
    Exercise(
        problem_with,
        tests="test_1_typed_json.py",
        hint=(
            "Return early, in the docstring's order: a blank, then a boolean, then text, then a "
            "number."
        ),
        inputs=NotImplemented,
        mistakes=[("if field.required else", "if not field.required else")],
    ),
    Exercise(
        problems_in,
        tests="test_2_every_reason.py",
        hint=(
            "Loop over the fields, not over the record. `record.get(field.name)` is None for "
            "one that is left out."
        ),
        inputs=NotImplemented,
        mistakes=[("problems[field.name] = problem", "return {field.name: problem}")],
        test_first="Pin that a caller hears of everything that is wrong with a record in one reply.",
    ),
    Exercise(
        route,
        tests="test_5_routes.py",
        hint=(
            "One `if` and one `return` for each line of the docstring's list. Call "
            "`read_request()` only in the last."
        ),
        inputs=NotImplemented,
        mistakes=[("refusal(405,", "refusal(404,")],
    ),
]

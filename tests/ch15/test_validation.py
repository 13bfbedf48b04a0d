import pytest

from mlbook import SettingError
from mlbook.apps.server.service import Service
from mlbook.apps.server.validation import (
    Field,
    InvalidRequestError,
    problem_with,
    problems_in,
    table_from,
)
from tests.helpers import table

AGE, SEX = Field("age", "number", required=False), Field("sex", "text", required=True)


@pytest.mark.parametrize(
    ("value", "field"), [(3, AGE), (0.5, AGE), (None, AGE), ("", AGE), ("f", SEX)]
)
def test_a_good_value_has_no_problem(value, field):
    assert problem_with(value, field) is None


@pytest.mark.parametrize(
    "value", ["3", True, [1], float("nan"), float("inf"), 10**400], ids="{!r:.9}".format
)
def test_a_number_must_be_a_finite_number(value):
    assert problem_with(value, AGE) == "must be a number"


def test_text_must_be_text_and_a_required_field_must_be_there():
    assert [problem_with(value, SEX) for value in (1, None, "")] == [
        "must be text",
        *["is required"] * 2,
    ]


def test_every_broken_field_is_listed():
    assert problems_in({"age": "old"}, [AGE, SEX]) == {
        "age": "must be a number",
        "sex": "is required",
    }


def test_an_extra_field_is_ignored_unless_it_is_a_slip_for_an_absent_one():
    assert problems_in({"sex": "f", "name": "Ann"}, [AGE, SEX]) == {}
    assert problems_in({"sex": "f", "Age": 3}, [AGE, SEX]) == {"age": "is spelled 'Age'"}


def test_good_records_become_a_table():
    assert table_from([{"sex": "f", "age": ""}, {"sex": "m"}], [AGE, SEX]) == table(
        age=[None] * 2, sex=["f", "m"]
    )


def test_problems_say_which_row():
    with pytest.raises(InvalidRequestError) as caught:
        table_from([{"sex": "f"}, {}, 5], [SEX])
    assert [(p["row"], p["field"]) for p in caught.value.args[0]] == [(1, "sex"), (2, None)]


def test_a_field_that_the_pipeline_fills_is_not_required(service):
    assert service.models["lives"].fields == [AGE, SEX]


def test_health_says_which_models_load(service, model_paths):
    assert service.health() == {
        "status": "degraded",
        "models": {"lives": True, "価格": True, "broken": False},
    }
    assert Service(model_paths[:1]).health()["status"] == "ok"


def test_two_files_cannot_share_a_name(model_paths):
    with pytest.raises(SettingError, match="/lives, which is taken"):
        Service([model_paths[0], "other/lives.pkl"])

"""What the service makes of a request, apart from HTTP."""

import pytest

import mlbook as ml
from mlbook.apps.server.service import Predictor, Service
from mlbook.apps.server.validation import Field, InvalidRequestError
from tests.helpers import table


@pytest.fixture
def fills_everything():
    pipeline = ml.Pipeline([ml.MeanImputer(), ml.MostFrequent(), ml.Dummy()], ml.MeanRegressor())
    return Predictor(pipeline.fit(table(Age=[5, 40], Sex=["female", "male"]), [1, 3]))


def problems(predictor, request):
    with pytest.raises(InvalidRequestError) as caught:
        predictor.answer(request)
    return [tuple(problem.values()) for problem in caught.value.args[0]]


@pytest.mark.parametrize("record", [{"Gender": "female"}, {"data": {"Sex": "female"}}, {}])
def test_a_record_with_no_known_field_is_refused(fills_everything, record):
    expected = (0, None, "has none of the fields, which are 'Age', 'Sex'")
    assert problems(fills_everything, record) == [expected]


def test_a_slip_for_an_absent_field_is_refused(fills_everything):
    assert problems(fills_everything, {"sex": "male"}) == [(0, "Sex", "is spelled 'sex'")]
    both = {"SEX": "male", "sex": "male"}
    assert problems(fills_everything, both) == [(0, "Sex", "is spelled 'sex'")]
    assert problems(fills_everything, {"Age": 3, "Sex ": "male"}) == [
        (0, "Sex", "is spelled 'Sex '")
    ]


def test_each_answer_lists_its_ignored_fields_and_unseen_categories(fills_everything):
    answers = fills_everything.answer([{"Sex": "F", "Name": "Ann"}, {"Sex": " Male", "Age": ""}])
    assert answers == [
        {"prediction": 2, "ignored": ["Name"], "unseen": {"Sex": "F"}},
        {"prediction": 2},
    ]


def test_problems_say_which_row(service):
    found = problems(service.models["lives"], [{"sex": "f"}, {"sex": " "}, 5])
    assert found == [(1, "sex", "is required"), (2, None, "must be a JSON object")]


def test_a_field_that_the_pipeline_fills_is_not_required(service):
    expected = [Field("age", "number", required=False), Field("sex", "text", required=True)]
    assert service.models["lives"].fields == expected


def test_health_says_which_models_load(service, model_paths):
    models = {"lives": True, "価格": True, "broken": False}
    assert service.health() == {"status": "degraded", "models": models}
    assert Service(model_paths[:1]).health()["status"] == "ok"


def test_two_files_cannot_share_a_name(model_paths):
    with pytest.raises(ml.SettingError, match="/lives, which is taken"):
        Service([model_paths[0], "other/lives.pkl"])


@pytest.mark.parametrize("cells", [["2026-01-02", "2026-03-04"], ["06:00", "18:30"]])
def test_a_date_is_required_only_if_nothing_fills_its_parts(cells):
    x = table(at=cells, n=[1, None])
    for filled, required in [(["n"], True), (None, False)]:
        steps = [ml.DateParts("at"), ml.MeanImputer(filled)]
        fitted = ml.Pipeline(steps, ml.KNeighborsRegressor(1)).fit(x, [1, 3])
        assert [field.required for field in Predictor(fitted).fields] == [required, False]

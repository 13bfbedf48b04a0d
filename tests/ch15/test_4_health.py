"""Report the service's health, and carry on when a model is missing (15.6, 15.7)."""

from mlbook.apps.server.service import Service, health_report


def test_the_service_is_ok_when_every_model_loaded():
    assert health_report(["mpg"], []) == {"status": "ok", "models": {"mpg": True}}


def test_one_model_that_failed_makes_it_degraded():
    report = health_report(["mpg"], ["survived"])
    assert report == {"status": "degraded", "models": {"mpg": True, "survived": False}}


def test_a_missing_file_does_not_stop_the_service_from_starting(tmp_path):
    service = Service([str(tmp_path / "survived.pkl")])
    assert service.health() == {"status": "degraded", "models": {"survived": False}}

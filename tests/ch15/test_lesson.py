import pytest

pytestmark = pytest.mark.lesson


def test_a_good_and_a_bad_request_are_shown_the_same_on_every_run(mlbook):
    words = mlbook("run", "15").words
    assert '< 200 < {"prediction": 1, "probabilities"' in words
    assert '< 422 < {"detail": [{"row": 0, "field": "Pclass"' in words
    assert mlbook("run", "15").words == words

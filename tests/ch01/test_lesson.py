import pytest

pytestmark = pytest.mark.lesson


def test_the_rules_beat_the_majority(mlbook):
    words = mlbook("run", "01").words
    assert "women survive 701 891 0.7868" in words
    assert "learned from Sex 701 891 0.7868" in words
    assert "majority 549 891 0.6162" in words

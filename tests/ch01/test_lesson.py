import pytest

pytestmark = pytest.mark.lesson


def test_the_rules_beat_the_majority(mlbook):
    words = mlbook("run", "01").words
    assert "women survive 701 891 0.7868" in words
    assert "learned from Sex 701 891 0.7868" in words
    assert "majority 549 891 0.6162" in words


def test_the_learned_rule_is_put_in_words(mlbook):
    words = mlbook("run", "01").words
    assert "if Sex is male, predict died if Sex is female, predict survived" in words


def test_every_columns_rule_is_scored(mlbook):
    right = 136 + 97 + 372  # first class mostly survived, and the other two mostly died
    assert f"Pclass 3 {right / 891:.4f} Sex 2 0.7868 SibSp 7" in mlbook("run", "01").words


def test_a_rule_on_exact_heights_is_called_a_look_up(mlbook, write):
    rows = "".join(f"{150 + n},60,20,{['きのこ', 'たけのこ'][n % 2]}\n" for n in range(4))
    words = mlbook("run", "01", "--data", write("身長,体重,年代,派閥\n" + rows)).words
    assert "身長 4 1.0000 体重 1 0.5000 年代 1 0.5000" in words
    assert "only looks up these very people" in words

import pytest

pytestmark = pytest.mark.lesson


def test_the_rules_beat_the_majority(mlbook):
    by_hand, learned, baseline = mlbook("run", "01").table("rule", "accuracy")
    assert by_hand[1:] == learned[1:] == [701, 891, 0.7868]
    assert learned[0] == "learned from Sex"
    assert baseline[1:] == [549, 891, 0.6162]


def test_the_learned_rule_is_put_in_words(mlbook):
    words = mlbook("run", "01").words
    assert "if Sex is male, predict died if Sex is female, predict survived" in words


def test_every_columns_rule_is_scored(mlbook):
    right = 136 + 97 + 372  # first class mostly survived, and the other two mostly died
    pclass, sex, siblings = mlbook("run", "01").table("different values")
    assert pclass == ["Pclass", 3, round(right / 891, 4)]
    assert sex == ["Sex", 2, 0.7868]
    assert siblings[:2] == ["SibSp", 7]


def test_a_rule_on_exact_heights_is_called_a_look_up(mlbook, write):
    rows = "".join(f"{150 + n},60,20,{['きのこ', 'たけのこ'][n % 2]}\n" for n in range(4))
    result = mlbook("run", "01", "--data", write("身長,体重,年代,派閥\n" + rows))
    assert result.table("different values") == [["身長", 4, 1], ["体重", 1, 0.5], ["年代", 1, 0.5]]
    assert "only looks up these very people" in result.words

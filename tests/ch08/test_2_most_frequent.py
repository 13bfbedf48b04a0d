"""Fill Embarked with the most frequent port (8.7)."""

from mlbook import MostFrequent
from tests.helpers import table


def test_a_lone_port_is_the_stand_in():
    assert MostFrequent().fit(table(Embarked=["S"])).values == {"Embarked": "S"}


def test_blanks_get_the_commonest_port_however_many_they_are():
    x = table(Embarked=[None, None, None, "Q", "C", "C"])
    assert MostFrequent().fit(x).transform(x)["Embarked"] == ["C", "C", "C", "Q", "C", "C"]


def test_a_tie_goes_to_the_port_seen_first():
    x = table(Embarked=["Q", "C", "S", "S", "C", "Q"])
    assert MostFrequent().fit(x).values == {"Embarked": "Q"}

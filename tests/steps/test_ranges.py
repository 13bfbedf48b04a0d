import pytest

from mlbook import Bin, Cap, SettingError
from tests.helpers import table


def applied(step, cells):
    return step.fit(table(a=[0])).transform(table(a=cells)).column("a")


def test_a_cap_lowers_only_what_is_above_it():
    assert applied(Cap("a", 80), [-5, 80, 99, None]) == [-5, 80, 80, None]


def test_a_cap_can_be_a_floor():
    assert applied(Cap("a", lower=0), [-5, 99]) == [0, 99]


def test_a_quantile_is_learned_in_training_and_takes_the_place_of_limits():
    fitted = Cap("a", quantile=0.75).fit(table(a=[1, 2, None, 3, 4, 9]))
    assert fitted.transform(table(a=[3, None, 50])).column("a") == [3, None, 4]
    with pytest.raises(SettingError, match="not both"):
        Cap("a", upper=3, quantile=0.75)


def test_bands_are_named_and_compare_numbers_not_text():
    assert applied(Bin("a", [1000, 2000]), [213, 1000, 30_000, None]) == [
        "< 1000",
        "[1000, 2000)",
        ">= 2000",
        None,
    ]


@pytest.mark.parametrize("edges", [[], [2, 1], [1, 1], ["1"], 5])
def test_edges_must_rise(edges):
    with pytest.raises(SettingError, match="rising numbers"):
        Bin("a", edges)


@pytest.mark.parametrize("limits", [{}, {"upper": 1, "lower": 2}])
def test_a_cap_needs_limits_in_order(limits):
    with pytest.raises(SettingError, match="upper"):
        Cap("a", **limits)

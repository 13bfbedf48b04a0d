import pytest

from mlbook import DataError, PolynomialFeatures
from tests.helpers import random_table, table


def test_the_originals_come_first_and_text_is_left_alone():
    x = table(a=[2], s=["x"], b=[3])
    made = PolynomialFeatures().fit(x).transform(x).rows[0].as_dict()
    assert list(made.items()) == [
        ("a", 2),
        ("s", "x"),
        ("b", 3),
        ("a^2", 4),
        ("a b", 6),
        ("b^2", 9),
    ]


def test_higher_degrees_follow():
    x = table(a=[2], b=[3])
    assert PolynomialFeatures(degree=3).fit(x).transform(x).names[5:] == [
        "a^3",
        "a^2 b",
        "a b^2",
        "b^3",
    ]


def test_a_product_never_overwrites_a_column():
    x = table(**{"a": [2], "a^2": [0]})
    with pytest.raises(DataError, match="would name both"):
        PolynomialFeatures("a").fit(x).transform(x)


def test_an_explosion_of_columns_is_refused_before_any_is_made():
    with pytest.raises(DataError, match="lower the degree"):
        PolynomialFeatures(degree=20).fit(random_table(0, 2, 40))

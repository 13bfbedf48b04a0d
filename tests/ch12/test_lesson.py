import re

import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_a_penalty_trades_training_fit_for_test_fit(mlbook):
    words = mlbook("run", "12").words
    rows = words.split("sum of sizes ")[1].split()[:20]
    train, validation, sizes = ([float(cell) for cell in rows[column::4]] for column in (1, 2, 3))
    assert train == sorted(train, reverse=True)
    assert sizes == sorted(sizes, reverse=True)
    assert f"Alpha {rows[0::4][validation.index(max(validation))]} is chosen" in words
    penalised, plain = re.search(r"test R² is (\S+), against (\S+)", words).groups()
    assert float(penalised) > float(plain)


def test_a_stronger_lasso_drops_more_terms(mlbook):
    table, below = mlbook("run", "12").words.split("alpha 100 ")[1].split("terms dropped")
    counts = [int(n) for n in below.split()[:4]]
    assert 0 < counts[0] < counts[-1] < 14
    assert sum(counts) == table.split().count("0")


def test_a_term_is_named_once(mlbook):
    assert mlbook("run", "12").words.count("horsepower year") == 1


def test_every_car_is_accounted_for(mlbook):
    words = mlbook("run", "12").words
    assert "Of the 394 rows left, we take 20 to train, 83 to validate and 119 to test." in words
    assert f"the other {394 - 20 - 83 - 119} unused" in words


def test_a_lasso_that_keeps_every_term_says_so(mlbook):
    options = "--target", "body_mass_g", "--features", "flipper_length_mm"
    words = mlbook("run", "12", "--data", DATA / "penguins.csv", *options).words
    assert "terms dropped 0 " in words

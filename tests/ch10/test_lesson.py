import re

import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_one_rate_is_too_small_one_is_good_and_one_diverges(mlbook):
    rows = mlbook("run", "10").words.split("rate 100 ")[1].split()[:44]
    small, good, large = ([float(loss) for loss in rows[column::4]] for column in (1, 2, 3))
    assert small[0] == good[0] == large[0] == 1.0986  # the log of three
    assert good == sorted(good, reverse=True)
    assert good[-1] < 0.8 < 1.08 < small[-1] < small[0]
    assert max(large) > 5


def test_both_models_learn(mlbook):
    words = mlbook("run", "10").words
    scores = re.search(r"logistic regression \S+ (\S+) random forest \S+ (\S+) forest", words)
    assert min(map(float, scores.groups())) > 0.93


def test_a_file_with_text_and_blanks_works(mlbook):
    assert "sex_male" in mlbook("run", "10", "--data", DATA / "penguins.csv").words

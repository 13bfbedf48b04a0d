import re

import pytest

from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_loss_starts_at_the_log_of_three_and_both_models_learn(mlbook):
    words = mlbook("run", "10").words
    assert "epoch loss 0 1.0986" in words
    scores = re.search(r"logistic regression \S+ (\S+) random forest \S+ (\S+) one", words).groups()
    assert min(map(float, scores)) > 0.93


def test_a_file_with_text_and_blanks_works(mlbook):
    assert "sex_male" in mlbook("run", "10", "--data", DATA / "penguins.csv").words

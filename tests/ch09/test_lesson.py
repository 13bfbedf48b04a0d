import re

import pytest

pytestmark = pytest.mark.lesson


def test_standardising_changes_nothing_and_squares_help(mlbook):
    words = mlbook("run", "09").words

    def scores(stage):
        return re.search(rf"{stage} \d+ \d+ (\S+) (\S+)", words).groups()

    assert scores("for text") == scores("standardising")
    assert float(scores("products")[1]) > float(scores("standardising")[1])
    assert "origin mean mpg" in words


def test_with_no_text_there_is_nothing_to_group_by(mlbook):
    assert "nothing to group" in mlbook("run", "09", "--features", "weight").words

import re

import pytest

from tests.census import small_census

pytestmark = pytest.mark.lesson


def test_the_constrained_curve_never_falls(mlbook, write):
    words = mlbook("run", "18", "--data", write(small_census(400))).words
    curve = words.split("constrained free ")[1].split()[1:33:3]
    assert curve == sorted(curve, key=float)
    assert "Equal to the original: True" in words


@pytest.mark.slow
@pytest.mark.parametrize("size", [[], ["--full"]])
def test_each_encoding_reaches_the_target_and_tames_the_country(mlbook, size):
    words = mlbook("run", "18", *size).words
    for encoding in ["rank", "leave-level-out", "target"]:
        assert float(re.search(rf"{encoding} \d+ \S+ \S+ (\S+)", words)[1]) >= 0.920
    assert max(map(float, re.search(r"native.country (\S+) (\S+) (\S+)", words).groups())) < 2


def test_a_rows_own_label_flatters_its_target_number(mlbook, write):
    words = mlbook("run", "18", "--data", write(small_census(200))).words
    leaky, honest = re.search(r"AUC of (\S+) on the rows .*? and of (\S+) when", words).groups()
    assert float(leaky) > float(honest) + 0.05

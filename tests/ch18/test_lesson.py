import re

import pytest

pytestmark = pytest.mark.lesson


def test_the_constrained_curve_never_falls(mlbook, small_census):
    words = mlbook("run", "18", "--data", small_census(900)).words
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

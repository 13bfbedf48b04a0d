import re

import pytest

from tests.census import small_census

pytestmark = pytest.mark.lesson


def test_the_constrained_curve_never_falls(mlbook, write):
    result = mlbook("run", "18", "--data", write(small_census(400)))
    curve = [row[2] for row in result.table("untamed", "constrained")]
    assert len(curve) == 11
    assert curve == sorted(curve)
    assert "Equal to the original: True" in result.words


@pytest.mark.slow
@pytest.mark.parametrize("size", [[], ["--full"]])
def test_each_encoding_reaches_the_target_and_tames_the_country(mlbook, size):
    words = mlbook("run", "18", *size).words
    for encoding in ["rank", "leave-level-out", "target"]:
        assert float(re.search(rf"{encoding} \d+ \S+ \S+ (\S+)", words)[1]) >= 0.920
    untamed, *tamed = re.search(r"native.country (\S+) (\S+) (\S+) (\S+)", words).groups()
    assert max(map(float, tamed)) < 2 < float(untamed)


def test_the_untamed_row_is_chapter_17s_model_and_the_verdict_follows_the_gaps(mlbook, write):
    path = write(small_census(400))
    aucs = re.search(r"loaded model (\S+ \S+ \S+)", mlbook("run", "17", "--data", path).words)[1]
    result = mlbook("run", "18", "--data", path)
    models = {name: row for name, *row in result.table("best count", "gap")}
    _, *untamed_aucs, untamed_gap = models["untamed"]
    assert untamed_aucs == [float(auc) for auc in aucs.split()]
    _, train, _, test, gap = models["rank"]
    assert gap == pytest.approx(train - test, abs=2e-4)
    assert ("narrows it" in result.words) == (gap < untamed_gap)
    assert models["article's rank"] == [3132, 0.9332, 0.9199, 0.9193, 0.0139]


def test_a_rows_own_label_flatters_its_target_number(mlbook, write):
    words = mlbook("run", "18", "--data", write(small_census(200))).words
    leaky, honest = re.search(r"AUC of (\S+) on the rows .*? and of (\S+) when", words).groups()
    assert float(leaky) > float(honest) + 0.05

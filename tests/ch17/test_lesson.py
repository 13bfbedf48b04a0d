import re

import pytest

from tests.census import small_census

pytestmark = pytest.mark.lesson


def test_the_training_loss_falls_and_the_model_beats_guessing(mlbook, write):
    words = mlbook("run", "17", "--data", write(small_census(400))).words
    losses = [float(loss) for loss in re.findall(r" \d+ (0\.\d{4}) 0\.\d{4}", words)]
    assert len(losses) >= 5
    assert losses == sorted(losses, reverse=True)
    assert float(re.search(r"loaded model \S+ \S+ (\S+)", words)[1]) > 0.7
    assert "Equal to the original: True" in words


def test_a_file_with_one_class_says_what_the_lesson_needs(mlbook, write):
    assert "both classes" in mlbook("run", "17", "--data", write(small_census(6))).error


@pytest.mark.slow
@pytest.mark.parametrize("size", [[], ["--full"]])
def test_the_test_auc_reaches_the_target(mlbook, size):
    words = mlbook("run", "17", *size).words
    assert "first 16,264 rows train, the next 8,156" in words
    assert float(re.search(r"loaded model \S+ \S+ (\S+)", words)[1]) >= 0.920
    assert 3 < float(re.search(r"native.country (\S+)", words)[1]) < 7

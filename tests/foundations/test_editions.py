"""The other editions' generators, against the draws that their own languages give."""

import pytest

from mlbook import SettingError
from mlbook.editions import LIKE_JAVA, generator


def test_the_python_editions_shuffle_and_draws():
    assert generator(0, "python").shuffled(range(10)) == [4, 6, 2, 7, 3, 5, 9, 0, 8, 1]
    rng = generator(0, "python")
    assert [rng.choice(range(105)) for _ in range(5)] == [89, 66, 53, 28, 32]
    assert generator(0, "python").sample(range(440), 5) == [278, 223, 118, 135, 370]


@pytest.mark.parametrize("edition", LIKE_JAVA)
def test_six_editions_share_javas_shuffle(edition):
    assert generator(0, edition).shuffled(range(10)) == [4, 8, 9, 6, 3, 5, 2, 1, 7, 0]


def test_javas_sample_is_the_start_of_collections_shuffle():
    rng = generator(0, "java")
    assert [rng.sample(range(4), 2) for _ in range(3)] == [[3, 0], [1, 0], [3, 1]]
    assert rng.choice(range(105)) == 44


def test_javas_sample_cannot_be_larger_than_its_population():
    with pytest.raises(SettingError, match="the size of a sample"):
        generator(0, "java").sample(range(4), 5)


def test_the_ruby_editions_second_column_skips_the_first():
    for seed in range(20):
        rng = generator(seed)
        i, j = rng.randrange(4), rng.randrange(3)
        assert generator(seed).sample(range(4), 2) == [i, j + (j >= i)]


def test_an_edition_with_another_generator_is_refused():
    with pytest.raises(SettingError, match="edition must be one of 'ruby', 'python'"):
        generator(0, "rust")

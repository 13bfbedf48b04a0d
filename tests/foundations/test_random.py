import pytest

from mlbook import Random, SettingError

# The expected values are those of NumPy's RandomState(0).


def test_normal_draws_are_numpys():
    rng = Random(0)
    assert [round(rng.gauss(), 6) for _ in range(3)] == [1.764052, 0.400157, 0.978738]


def test_a_choice_of_one_draws_nothing():
    rng = Random(0)
    assert rng.randrange(1) == 0
    assert rng.random() == Random(0).random()


@pytest.mark.parametrize("k", [-1, 3])
def test_a_sample_cannot_be_larger_than_the_whole(k):
    with pytest.raises(SettingError, match="from 0 to 2"):
        Random(0).sample("ab", k)


@pytest.mark.parametrize("seed", [-1, 2**32, 0.5, None])
def test_a_seed_is_a_whole_number_of_32_bits(seed):
    with pytest.raises(SettingError, match="seed"):
        Random(seed)

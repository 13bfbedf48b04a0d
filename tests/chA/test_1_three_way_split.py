"""Split the rows in three (A.4)."""

from chapters.chA_project.lesson import split_three_ways
from mlbook import holdout


def test_a_tenth_of_the_rows_test_and_a_fifth_of_the_rest_validate():
    parts = split_three_ways(100)
    assert (len(parts.train), len(parts.validation), len(parts.test)) == (72, 18, 10)


def test_every_row_is_in_exactly_one_part():
    parts = split_three_ways(50)
    assert sorted([*parts.train, *parts.validation, *parts.test]) == list(range(50))


def test_the_rest_are_shuffled_again_before_their_tail_validates():
    assert holdout(10, 0.1, edition="python") == ([4, 6, 2, 7, 3, 5, 9, 0, 8], [1])
    assert holdout(9, 0.2, edition="python") == ([4, 5, 2, 6, 3, 8, 7], [0, 1])
    assert list(map(list, split_three_ways(10))) == [[3, 5, 2, 9, 7, 8, 0], [4, 6], [1]]

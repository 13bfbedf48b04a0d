"""Shuffle the rows, in an order that a seed fixes (2.8)."""

import random

from mlbook import Random
from mlbook.algorithms.ch02_preprocessing import shuffled


def test_one_item_has_one_order():
    assert shuffled(["a"], Random(0)) == ["a"]


def test_every_item_is_kept_and_the_given_list_is_left_alone():
    items = [1, 2, 3, 4]
    assert sorted(shuffled(items, Random(0))) == items == [1, 2, 3, 4]


def test_seed_0_gives_the_books_order():
    assert shuffled(range(10), Random(0)) == [2, 8, 4, 9, 1, 6, 7, 3, 0, 5]


def test_another_seed_gives_another_order():
    assert shuffled(range(10), Random(1)) == [2, 9, 6, 4, 0, 3, 1, 7, 8, 5]


def test_position_0_takes_no_draw_so_the_generator_is_left_ready_for_the_next_shuffle():
    used, unused = random.Random(0), random.Random(0)
    shuffled(["alone"], used)
    assert used.random() == unused.random()

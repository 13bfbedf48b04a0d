from mlbook import Random, split_train_test
from mlbook.evaluation.split import share_out
from tests.helpers import table


def test_leftover_places_go_to_the_largest_remainders():
    assert share_out(4, [5, 3, 2], Random(0)) == [2, 1, 1]  # exactly 2, 1.2 and 0.8


def test_equal_remainders_draw_lots():
    assert {tuple(share_out(1, [1, 1], Random(seed))) for seed in range(9)} == {(0, 1), (1, 0)}


def test_each_class_has_the_same_share_of_both_sides():
    split = split_train_test(table(a=range(40)), ["x"] * 30 + ["y"] * 10, 0.2, stratify=True)
    assert sorted(split.t_test) == ["x"] * 6 + ["y"] * 2


def test_wine_is_split_as_in_the_article(bundled):
    _, t = bundled("wine", "wine")
    split = split_train_test(table(row=range(178)), t, test_size=0.5, stratify=True)
    assert split.x_train.column("row")[:5] == [109, 153, 162, 40, 26]
    assert split.x_test.column("row")[:5] == [9, 131, 12, 8, 120]

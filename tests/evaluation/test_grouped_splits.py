import pytest

import mlbook as ml
from tests.helpers import table

PATIENTS = [f"p{n % 10}" for n in range(40)]


def test_a_group_is_on_one_side_and_the_share_is_of_groups():
    train, test = ml.group_shuffle_split(PATIENTS, test_size=0.3)
    assert sorted(train + test) == list(range(40))
    assert len({PATIENTS[row] for row in test}) == 3
    assert {PATIENTS[row] for row in test}.isdisjoint(PATIENTS[row] for row in train)
    assert ml.group_shuffle_split(PATIENTS, test_size=0.3, seed=1).test != test


def test_each_group_is_tested_in_one_fold():
    tested = [{PATIENTS[row] for row in fold.test} for fold in ml.group_k_fold(PATIENTS)]
    assert sorted(name for names in tested for name in names) == sorted(set(PATIENTS))


@pytest.mark.parametrize("groups", [range(20), [None] * 20])
def test_groups_of_one_row_or_blank_ones_split_as_rows_do(groups):
    t = list("aaab") * 5
    assert ml.group_shuffle_split(groups) == ml.holdout(20)
    assert ml.group_k_fold(groups, stratify=t) == ml.stratified_k_fold(t)


@pytest.mark.parametrize("seed", range(5))
def test_stratified_groups_share_out_a_rare_class(seed):
    t = ["well"] * 35 + ["ill"] * 5  # the last visit of five patients
    folds = ml.group_k_fold(PATIENTS, seed=seed, stratify=t)
    folds.append(ml.group_shuffle_split(PATIENTS, seed=seed, stratify=t))
    assert [[t[row] for row in fold.test].count("ill") for fold in folds] == [1] * 6


USERS = [user for user, size in enumerate([120, 90, 70, 50, 40] + [2] * 20) for _ in range(size)]


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("t", [None, list("ab") * 205])
def test_folds_are_as_even_as_whole_groups_allow(seed, t):
    folds = ml.group_k_fold(USERS, seed=seed, stratify=t)
    sizes = sorted(len(fold.test) for fold in folds)
    assert sizes == [64, 66, 70, 90, 120]  # the twenty small users top up those of 40 and 50 rows
    assert sorted(row for fold in folds for row in fold.test) == list(range(410))
    assert all(sorted(fold.train + fold.test) == list(range(410)) for fold in folds)


@pytest.mark.parametrize("seed", range(20))
def test_by_rows_whole_groups_make_about_the_share_of_the_rows(seed):
    train, test = ml.group_shuffle_split(USERS, seed=seed, by_rows=True)
    assert 0.18 <= len(test) / 410 <= 0.25
    assert sorted(train + test) == list(range(410))
    assert {USERS[row] for row in test}.isdisjoint(USERS[row] for row in train)


def test_by_rows_changes_no_split_that_is_near_the_share_and_leaves_no_side_empty():
    assert ml.group_shuffle_split(PATIENTS, by_rows=True) == ml.group_shuffle_split(PATIENTS)
    assert ml.group_shuffle_split("aaabb", by_rows=True) == ([0, 1, 2], [3, 4])
    assert ml.group_shuffle_split("a" * 20 + "bcdefghijk", 0.9, by_rows=True).train


def test_by_rows_the_latest_times_make_about_the_share_of_the_rows():
    times = [None, *range(8), 8, 8]
    assert ml.time_holdout(times).test == [8, 9, 10]
    assert ml.time_holdout(times, by_rows=True).test == [9, 10]
    folds = ml.time_series_split([1, 2, 3, 4, 4, 4, 5, 5, 5], k=2, by_rows=True)
    assert [fold.test for fold in folds] == [[3, 4, 5], [6, 7, 8]]
    assert ml.time_series_split([1] * 6 + [2] * 6, by_rows=True) == [
        ml.time_holdout([1] * 6 + [2] * 6)
    ]


def test_the_latest_times_are_held_back_whole_and_a_blank_time_never_is():
    assert ml.time_holdout([5, 5, None, 4, 3, 2, 1]) == ([2, 6, 5, 4, 3], [0, 1])


def test_folds_in_time_learn_only_from_the_past():
    folds = ml.time_series_split(range(7), k=2)
    assert folds == [([0, 1, 2], [3, 4]), ([0, 1, 2, 3, 4], [5, 6])]
    x, t = table(a=range(7)), [0, 0, 0, 5, 5, 9, 9]
    result = ml.cross_validate(ml.MeanRegressor(), x, t, folds=folds)
    assert result.scores(ml.mean_absolute_error) == [5, 7]
    assert ml.take_fold(x, t, folds[0]).t_test == [5, 5]


@pytest.mark.parametrize(
    ("split", "message"),
    [
        (lambda: ml.group_shuffle_split("aaa"), "at least 2 groups, not 1"),
        (lambda: ml.group_k_fold("abcabc"), "at least 5 groups, not 3"),
        (lambda: ml.group_k_fold(10), "a value for each row"),
        (lambda: ml.group_k_fold(PATIENTS, stratify=True), "stratify=t"),
        (lambda: ml.time_holdout(["2026-01-01", "2026-01-02"]), "DateParts"),
        (lambda: ml.time_series_split([1, 2, 3]), "at least 6 different times, not 3"),
    ],
)
def test_a_mistake_is_named(split, message):
    with pytest.raises(ml.DataError, match=message):
        split()

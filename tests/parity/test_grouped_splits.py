import pytest
from sklearn import model_selection

import mlbook as ml

GROUPS = [n * n // 150 for n in range(53)]  # of many sizes


def as_sets(folds):
    return [(set(train), set(test)) for train, test in folds]


@pytest.mark.parametrize("seed", range(3))
def test_folds_of_equal_groups_hold_the_same_rows(seed):
    groups = [n // 3 for n in range(54)]
    theirs = model_selection.GroupKFold(4, shuffle=True, random_state=seed)
    ours = ml.group_k_fold(groups, k=4, seed=seed)
    assert as_sets(ours) == as_sets(theirs.split(groups, groups=groups))


@pytest.mark.parametrize("k", [2, 4, 5])
def test_folds_of_unequal_groups_are_as_even(k):
    theirs = model_selection.GroupKFold(k).split(GROUPS, groups=GROUPS)
    sizes = sorted(len(fold.test) for fold in ml.group_k_fold(GROUPS, k))
    assert sizes == sorted(len(test) for _, test in theirs)


@pytest.mark.parametrize("share", [0.1, 0.25, 0.5])
def test_a_group_split_holds_back_as_many_groups(share):
    theirs = model_selection.GroupShuffleSplit(1, test_size=share, random_state=0)
    tests = ml.group_shuffle_split(GROUPS, share).test, next(theirs.split(GROUPS, groups=GROUPS))[1]
    assert len({GROUPS[row] for row in tests[0]}) == len({GROUPS[row] for row in tests[1]})


@pytest.mark.parametrize("k", [2, 5, 7])
def test_folds_in_time_hold_the_same_rows(k):
    theirs = model_selection.TimeSeriesSplit(k).split(range(53))
    assert as_sets(ml.time_series_split(range(53), k)) == as_sets(theirs)


def test_a_holdout_in_time_is_an_unshuffled_split():
    theirs = model_selection.train_test_split(list(range(53)), test_size=0.2, shuffle=False)
    assert list(ml.time_holdout(range(53))) == theirs

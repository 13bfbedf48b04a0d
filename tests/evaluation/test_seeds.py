"""A split is decided by its seed."""

import pytest

import mlbook as ml

LABELS = ["a", "b", "b"] * 20
GROUPS = [row // 2 for row in range(60)]
SPLITS = {
    "holdout": lambda seed: ml.holdout(60, 0.25, seed=seed),
    "k_fold": lambda seed: ml.k_fold(60, seed=seed),
    "stratified_k_fold": lambda seed: ml.stratified_k_fold(LABELS, seed=seed),
    "group_k_fold": lambda seed: ml.group_k_fold(GROUPS, seed=seed),
    "stratified groups": lambda seed: ml.group_k_fold(GROUPS, seed=seed, stratify=LABELS),
    "group_shuffle_split": lambda seed: ml.group_shuffle_split(GROUPS, seed=seed),
}


@pytest.mark.parametrize("split", SPLITS.values(), ids=SPLITS)
def test_the_same_seed_gives_the_same_split_and_another_gives_another(split):
    assert split(1) == split(1) != split(2)

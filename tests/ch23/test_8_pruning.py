"""Cut off the branches that do not pay for their leaves."""

import pytest

from mlbook import DecisionTreeClassifier, Table
from mlbook.models.trees.pruning import effective_alpha


def test_a_single_split_is_worth_what_it_gains():
    assert effective_alpha(gain=0.3, leaves=2) == pytest.approx(0.3)


def test_a_larger_branch_shares_its_gain_among_its_extra_leaves():
    assert effective_alpha(gain=0.3, leaves=4) == pytest.approx(0.1)


def test_a_branch_goes_once_alpha_passes_its_worth():
    x, t = Table.from_columns({"a": [1, 2, 3, 4]}), [0, 0, 1, 1]  # one split, which gains 0.5
    assert len(DecisionTreeClassifier(ccp_alpha=0.4).fit(x, t).tree.leaves) == 2
    assert len(DecisionTreeClassifier(ccp_alpha=0.6).fit(x, t).tree.leaves) == 1

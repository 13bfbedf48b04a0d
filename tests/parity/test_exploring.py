"""Exploring a table gives what pandas gives."""

import numpy as np
import pandas as pd
import pytest

from mlbook import Table
from tests.helpers import DATA

FRAME = pd.read_csv(DATA / "penguins.csv").assign(constant=7)
TABLE = Table.from_columns(FRAME)


@pytest.mark.parametrize("ascending", [True, False])
@pytest.mark.parametrize("by", ["body_mass_g", "sex", ["sex", "bill_depth_mm"]])
def test_sorting(by, ascending):
    theirs = FRAME.sort_values(by, ascending=ascending, kind="stable")
    assert TABLE.sort_values(by, ascending) == Table.from_columns(theirs)


@pytest.mark.parametrize("seed", [0, 1, 42])
def test_a_seed_samples_the_same_rows(seed):
    assert TABLE.sample(20, seed) == Table.from_columns(FRAME.sample(20, random_state=seed))


@pytest.mark.parametrize("subset", [None, "body_mass_g", ["sex", "year"]])
def test_dropping_rows_with_blanks(subset):
    assert TABLE.dropna(subset) == Table.from_columns(FRAME.dropna(subset=subset))


@pytest.mark.parametrize("names", [["sex"], ["species", "island"]])
def test_counting_values(names):
    theirs = FRAME.value_counts(names, dropna=False).reset_index()
    assert TABLE.value_counts(names) == Table.from_columns(theirs)


def test_counting_a_groups_rows():
    theirs = FRAME.groupby("species", sort=False).agg(n=("sex", len)).reset_index()
    assert TABLE.summarize("species", n=("sex", len)) == Table.from_columns(theirs)


@pytest.mark.parametrize("name", ["penguins", "titanic", "cars"])
def test_correlations(name):
    frame = pd.read_csv(DATA / f"{name}.csv").assign(constant=7)
    theirs, ours = frame.corr(numeric_only=True), Table.from_columns(frame).corr()
    assert ours["column"] == list(theirs)
    np.testing.assert_allclose(np.array(ours.tuples(ours["column"]), float), theirs, atol=1e-12)


def test_a_column_works_with_numpy_and_pandas_as_a_list_does():
    years = TABLE.head(2)["year"]
    assert (years - np.array([7, 6])).tolist() == [2000, 2001]
    assert (years > np.array([0, 3000])).tolist() == [True, False]
    assert np.mean(years) == pd.Series(years).mean() == 2007

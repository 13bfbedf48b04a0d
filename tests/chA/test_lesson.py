import re

import pytest

from chapters.chA_project.lesson import split_three_ways
from mlbook import Table, load_model
from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_the_depth_with_the_highest_validation_f1_is_the_one_tested(mlbook, write):
    path = write("\n".join((DATA / "adult.csv").read_text().splitlines()[:501]))
    words = mlbook("run", "a", "--data", path).words
    assert "360 train, 90 validation, 50 test" in words
    f1s = [float(f1) for f1 in words.split("recall F1 ")[1].split()[4:75:5]]
    best = f1s.index(max(f1s)) + 1
    assert f"Depth {best} has the highest" in words
    assert load_model("model/file/project.pkl").model.tree.depth == best
    assert set(load_model("model/file/project.pkl").predict(Table.load(path))) == {0, 1}


@pytest.mark.slow
def test_without_the_books_file_it_runs_on_the_census(mlbook):
    words = mlbook("run", "A").words
    assert words.startswith("Data: data/adult.csv, in place of the book's Bank.csv.")
    assert "23,443 train, 5,861 validation, 3,257 test" in words
    assert float(re.search(r"F1 depth \d+ \S+ \S+ \S+ (\S+) baseline", words)[1]) > 0.65


def test_the_books_rows_split_into_the_books_sizes():
    assert [len(rows) for rows in split_three_ways(27_128)] == [19_532, 4_883, 2_713]

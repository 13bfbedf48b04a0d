import re

import pytest

from mlbook import MinMaxScaler, Table, accuracy, split_train_test
from mlbook.algorithms.ch07_linear_algebra import dot
from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def test_one_rate_is_too_small_one_is_good_and_one_diverges(mlbook):
    rows = mlbook("run", "10").words.split("rate 100 ")[1].split()[:44]
    small, good, large = ([float(loss) for loss in rows[column::4]] for column in (1, 2, 3))
    assert small[0] == good[0] == large[0] == 1.0986  # the log of three
    assert good == sorted(good, reverse=True)
    assert good[-1] < 0.8 < 1.08 < small[-1] < small[0]
    assert max(large) > 5


def test_both_models_learn(mlbook):
    words = mlbook("run", "10").words
    scores = re.search(r"logistic regression \S+ (\S+) library's forest \S+ (\S+)", words)
    assert min(map(float, scores.groups())) > 0.93


def test_every_forest_among_the_models_is_named_as_the_librarys(mlbook):
    table = mlbook("run", "10").words.split("model train test")[1].split("##")[0]
    assert table.count("forest") == table.count("library's forest") == 2


def test_a_file_with_text_and_blanks_works(mlbook):
    words = mlbook("run", "10", "--data", DATA / "penguins.csv").words
    assert "sex_male" in words
    assert "just 200 of the training rows" in words


def test_the_books_forest_comes_first_and_finds_the_petals_most_important(mlbook):
    books, _ = mlbook("run", "10").words.split("## The book's random forest")[1].split("## Accu")
    assert min(map(float, re.search(r"unlimited (\S+) (\S+) 2 ", books).groups())) > 0.9
    shares = list(map(float, books.split("column importance")[1].split()[1::2]))
    assert sum(shares) == pytest.approx(1, abs=1e-3)
    assert min(shares[2:]) > max(shares[:2])


def test_a_file_of_one_feature_gives_it_all_the_importance(mlbook, write):
    rows = "".join(f"{n % 10},{'ab'[n % 10 > 4]}\n" for n in range(30))
    assert (
        "importance size 1.0000" in mlbook("run", "10", "--data", write(f"size,kind\n{rows}")).words
    )


def test_the_printed_weights_and_intercepts_give_the_printed_accuracy(mlbook):
    words = mlbook("run", "10").words
    cells = words.split("column setosa versicolor virginica ")[1].split()[:20]
    formulas = {
        kind: list(map(float, cells[k::4]))
        for k, kind in enumerate(["setosa", "versicolor", "virginica"], start=1)
    }
    iris = Table.load(DATA / "iris.csv")
    split = split_train_test(iris.select(cells[4::4]), iris.column("species"), test_size=0.3)
    x = MinMaxScaler().fit(split.x_train).transform(split.x_test)
    predicted = [
        max(formulas, key=lambda kind: dot(formulas[kind], [1, *row]))
        for row in zip(*map(x.column, x.names), strict=True)
    ]
    assert f" {accuracy(split.t_test, predicted):.4f} library's forest" in words

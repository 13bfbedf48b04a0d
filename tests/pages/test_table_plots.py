"""The figures for exploring a table."""

import random

import pytest

import mlbook as ml
from mlbook.figures.drawing.layout import lay_out
from tests.helpers import DATA, random_table, table

PETS = table(kind=["dog", "cat", None, "dog"], age=[3, None, 1, 3], mass=[9.5, 4.0, 2.0, 30.0])


def test_a_histogram_leaves_blanks_out_and_says_so():
    axes = lay_out(ml.plot_histogram(PETS, "age")).axes[0]
    assert axes.get_xlabel() == "age\n(1 row with a blank left out)"
    bars = [(bar.get_center()[0], bar.get_height()) for bar in axes.patches]
    assert bars == [(pytest.approx(1), 1), (pytest.approx(2), 0), (pytest.approx(3), 2)]


def test_measurements_fall_into_as_many_ranges_as_are_asked_for():
    assert len(lay_out(ml.plot_histogram(PETS, "mass")).axes[0].patches) == 16
    axes = lay_out(ml.plot_histogram(PETS, "mass", bins=2)).axes[0]
    assert [bar.get_height() for bar in axes.patches] == [3, 1]


def heights(cells, **settings):
    axes = lay_out(ml.plot_histogram(table(a=cells), "a", **settings)).axes[0]
    return [bar.get_height() for bar in axes.patches]


@pytest.mark.parametrize(
    ("values", "bins", "expected"),
    [
        (range(18, 58), None, [20] * 20),
        (range(18, 58), 9, [50] * 8),
        ([n / 2 for n in range(1, 11)], None, [10] * 10),
        ([n / 10 for n in range(20, 45)], None, [10] * 25),
        ([n / 3 for n in range(-6, 6)], None, [10] * 12),
        (range(0, 105, 5), None, [10] * 21),
    ],
)
def test_evenly_spread_values_make_a_flat_histogram(values, bins, expected):
    assert heights(list(values) * 10, bins=bins) == expected


def test_one_value_between_the_steps_changes_only_its_own_bar():
    assert sorted(heights([*range(18, 58)] * 10 + [37.2])) == [20] * 19 + [21]


def test_each_of_the_irises_widths_has_a_bar_of_its_own():
    widths = ml.Table.load(DATA / "iris.csv")["sepal_width"]
    assert heights(widths) == [widths.count(n / 10) for n in range(20, 45)]


def test_the_bars_hold_every_value_and_none_hangs_beyond_them():
    rng = random.Random(0)
    for _ in range(300):
        step, n_steps = rng.choice([1, 0.1, 0.25, 7, 1e-9, 1e12]), rng.randrange(2, 200)
        cells = [rng.randrange(-3, n_steps) * step for _ in range(rng.randrange(2, 300))]
        edges = ml.plot_histogram(table(a=cells), "a").bins
        if isinstance(edges, list):
            assert edges[0] <= min(cells) <= edges[1]
            assert edges[-2] <= max(cells) <= edges[-1]
            assert len(edges) <= 34


@pytest.mark.parametrize("cells", [[0.5, 0.5], [0.3, 0.1 + 0.2], [True, False]])
def test_an_odd_column_still_has_every_row_in_its_histogram(cells):
    axes = lay_out(ml.plot_histogram(table(a=cells), "a")).axes[0]
    assert sum(bar.get_height() for bar in axes.patches) == 2


def test_text_gets_a_bar_for_each_value():
    figure = ml.plot_histogram(PETS, "kind")
    assert (figure.labels, figure.series) == (["dog", "cat"], {"rows": [2, 1]})


def test_points_are_coloured_by_a_column_whose_blanks_are_a_colour_too():
    figure = ml.plot_scatter(PETS, "age", "mass", by="kind")
    assert figure.series == {"dog": ([3, 3], [9.5, 30]), "(blank)": ([1], [2])}
    assert figure.note == "1 row with a blank left out"
    assert list(ml.plot_scatter(PETS, "age", "mass", by="age").series) == ["age 1", "age 3"]


def test_many_numbers_are_coloured_by_quarter_and_rare_texts_together():
    x = table(n=range(9), s=list("abcdefggg"))
    quarters = ml.plot_histogram(x, "n", by="n").series
    assert list(quarters) == ["n up to 2", "n up to 4", "n up to 6", "n up to 8"]
    assert list(quarters.values()) == [[0, 1, 2], [3, 4], [5, 6], [7, 8]]
    texts = ml.plot_histogram(x, "n", by="s").series
    assert (list(texts), texts["(other)"]) == ([*"abcdg", "(other)"], [4, 5])


def test_each_square_shows_its_correlation():
    axes = lay_out(ml.plot_correlation(table(a=[1, 2, 3], b=[3, 1, 2], c=[0, 0, 0]))).axes[0]
    shown = " ".join(text.get_text() for text in axes.texts)
    assert shown == "1.00 -0.50 none -0.50 1.00 none none none none"


def test_of_many_columns_the_first_are_correlated():
    figure = ml.plot_correlation(random_table(0, 5, 20))
    assert (len(figure.rows), figure.note) == (14, "first 14 of 20 numeric columns")


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: ml.plot_scatter(PETS, "kind", "age"), "give it as by="),
        (lambda: ml.plot_scatter(PETS, "age", "mass", by=PETS["kind"]), "a column's name"),
        (lambda: ml.plot_histogram(PETS, "Age"), "did you mean 'age'"),
        (lambda: ml.plot_histogram(PETS, "age", bins=0), "from 1 to 200"),
        (lambda: ml.plot_histogram(PETS.take([1]), "age"), "no row has a value of 'age'"),
        (lambda: ml.plot_correlation(PETS[["kind"]]), "columns of numbers"),
        (lambda: ml.plot_correlation([1, 2]), "must be a Table"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(ml.MlbookError, match=message):
        mistake()

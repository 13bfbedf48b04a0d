"""Give the figures that the book prints.

Most need its files: `make test DATA=folder EDITION=python`, with CH=07 for just one chapter's.
"""

import pytest

from mlbook import KMeans, Table, holdout, k_fold, show_lesson, split_train_test
from mlbook.apps.catalog import find_chapter
from mlbook.apps.lessons.book import book_files
from tests.book.published import EDITIONS, PHRASES, printed, published

pytestmark = pytest.mark.lesson


@pytest.mark.parametrize("chapter", PHRASES)
def test_the_books_files_give_the_books_figures(book_folder, edition, mlbook, chapter):
    found = book_files(str(book_folder))
    if missing := [name for name in find_chapter(chapter).book if name not in found]:
        pytest.fail(f"{book_folder} lacks the book's {' and '.join(missing)}", pytrace=False)
    if chapter not in EDITIONS[edition]:
        pytest.skip(f"we have no figures of the {edition} edition for this chapter")
    words = mlbook("run", chapter, "--data", book_folder, "--edition", edition).words
    assert "The numbers should equal the book's" in words
    assert printed(chapter, words, edition) == published(chapter, edition)


@pytest.mark.parametrize(
    ("chapter", "edition"),
    [("08", edition) for edition in EDITIONS]
    + [pytest.param("14", name, marks=pytest.mark.slow) for name in ("ruby", "python", "java")],
)
def test_where_the_bundled_file_is_the_books_it_gives_them_too(mlbook, chapter, edition):
    words = mlbook("run", chapter, "--edition", edition).words
    assert printed(chapter, words, edition) == published(chapter, edition)


@pytest.mark.parametrize(("edition", "films"), [("ruby", 3), ("python", 2), ("java", 2)])
def test_chapter_11_gives_them_for_the_passengers_but_not_for_the_films(mlbook, edition, films):
    words = mlbook("run", "11", "--edition", edition).words
    assert printed("11", words, edition)[:-films] == published("11", edition)[:-films]


def test_the_python_editions_tied_depths_are_each_one_passenger_above_its_figure(mlbook):
    rows = mlbook("run", "08", "--edition", "python").words.split("depth train test")[1].split()
    accuracies = dict(zip(rows[0:15:3], map(float, rows[2:15:3]), strict=True))
    for depth, figure in [("3", 0.832), ("5", 0.827)]:
        assert round(179 * accuracies[depth]) == round(179 * figure) + 1


@pytest.mark.parametrize(("last", "is_met"), [("0.4138", True), ("0.4143", False)])
def test_a_figure_with_a_margin_is_met_only_within_it(last, is_met):
    words = (
        "depth train test unlimited 1 1 2 0.9429 1 In one tree "
        f"がく片長さ 0.1882 がく片幅 0.1271 花弁長さ 0.2708 花弁幅 {last} ##"
    )
    assert (printed("10", words, "java") == published("10", "java")) == is_met


def test_the_python_editions_third_class_man_has_its_chance(mlbook):
    assert '"1": 0.1622' in mlbook("run", "15", "--edition", "python").words


@pytest.mark.parametrize(
    ("chapter", "edition", "says"),
    [
        ("08", "ruby", "should equal the book's (Ruby edition). 891"),
        ("08", "Python", "edition), except the unweighted tree's test accuracy at depths 3 and 5"),
        ("11", "ruby", "(Ruby edition), except the ROC curve's"),
        ("11", "python", "should equal the book's (Python edition). ##"),
        ("11", "java", "should equal the book's (Java edition). ##"),
        ("15", "java", "should equal the book's (Java edition). Data"),
        ("11", "php", "(PHP edition), except the ROC curve's"),
        ("15", "scala", "are the Scala edition's, but its figures here are unchecked"),
        ("08", "c#", "will differ from the C# edition's"),
    ],
)
def test_the_first_line_says_whose_figures_to_expect(mlbook, chapter, edition, says):
    assert says in mlbook("run", chapter, "--edition", edition).words[:300]


def test_a_notebook_and_a_page_take_an_edition_too(mlbook):
    assert "51 of 69" in show_lesson("08", edition="python")._repr_html_()
    assert mlbook("report", "08", "--edition", "java").status == 0
    with open("report/ch08.html", encoding="utf-8") as page:
        assert "65 of 79" in page.read()


def test_the_library_splits_as_an_edition_does_and_remembers_nothing():
    x, order = Table.from_columns({"n": range(10)}), [4, 6, 2, 7, 3, 5, 9, 0, 8, 1]
    assert split_train_test(x, range(10), edition="python").t_test == order[-2:]
    assert k_fold(10, k=2, edition="python")[0].test == order[:5]
    assert holdout(10, edition="java").test == [7, 0]
    assert holdout(10).test == [0, 5]


def test_the_python_editions_k_means_starts_from_a_sample():
    start = KMeans(5, n_init=1, edition="python").history(Table.from_columns({"n": range(440)}))[0]
    assert start.centers == ((278,), (223,), (118,), (135,), (370,))

"""`DATA=` alone, with each of the book's files or with their folder, on look-alikes."""

import csv
import shutil
from pathlib import Path

import pytest

from mlbook.apps.catalog import CHAPTERS
from mlbook.apps.lessons.book import BOOK_FILES, recognise
from tests.book.published import EDITIONS, printed, published
from tests.helpers import DATA

pytestmark = pytest.mark.lesson


def case(chapter, *more):
    """Chapter 10 takes the book's 5,000 steps, and 14 runs k-means 200 times."""
    return pytest.param(chapter, *more, marks=[pytest.mark.slow] * (chapter in ("10", "14")))


def rows_of(path, encoding="utf-8-sig", delimiter=","):
    return list(csv.DictReader(path.read_text(encoding).splitlines(), delimiter=delimiter))


def test_each_file_is_known_by_its_header(look_alikes):
    assert [recognise(str(look_alikes / name)) for name in BOOK_FILES] == list(BOOK_FILES)
    assert recognise(str(DATA / "iris.csv")) is None


@pytest.mark.parametrize(
    ("chapter", "file"), [case(c.number, file) for c in CHAPTERS for file in c.book]
)
def test_each_chapter_takes_each_of_its_files_and_names_it(mlbook, look_alikes, chapter, file):
    opening = mlbook("run", chapter, "--data", look_alikes / file).words.split("##")[0]
    assert opening.startswith(f"Data: {file.replace('weather.csv', 'bike.tsv')}, ")
    assert f"Data: {file}, " in opening
    assert ("should equal the book's" in opening) == (file != "Bank.csv")  # ours is shorter


@pytest.mark.parametrize("chapter", [case(c.number) for c in CHAPTERS if c.book])
def test_the_folder_gives_a_figure_in_the_place_of_each_of_the_books(mlbook, look_alikes, chapter):
    words = mlbook("run", chapter, "--data", look_alikes).words
    assert "data/" not in words
    assert printed(chapter, words) != published(chapter)  # so none is written into the lesson


@pytest.mark.slow
@pytest.mark.parametrize(
    ("chapter", "edition"), [(c, e) for e in ("python", "java") for c in EDITIONS[e]]
)
def test_so_it_does_for_each_of_another_editions(mlbook, look_alikes, chapter, edition):
    words = mlbook("run", chapter, "--data", look_alikes, "--edition", edition).words
    assert len(printed(chapter, words, edition)) == len(published(chapter, edition))


@pytest.mark.parametrize("chapter", ["01", "13"])
def test_a_chapter_with_no_random_numbers_is_the_same_in_any_edition(mlbook, look_alikes, chapter):
    usual = mlbook("run", chapter, "--data", look_alikes).words
    other = mlbook("run", chapter, "--data", look_alikes, "--edition", "rust").words
    assert "should equal the book's (Rust edition)." in other
    assert other == usual.replace("Ruby", "Rust")


@pytest.mark.parametrize("edition", ["python", "java"])
def test_the_python_and_java_editions_lasso_is_ours_at_half_the_rows(mlbook, look_alikes, edition):
    words = mlbook("run", "12", "--data", look_alikes, "--edition", edition).words
    assert "its 0.5 is our 23.5" in words
    assert "we take 47 to train" in words
    assert "term alpha 1 alpha 10 alpha 23.5 alpha 50 alpha 100 RM" in words


@pytest.mark.parametrize(
    ("edition", "film"),
    [
        ("ruby", '{"SNS1": 100, "SNS2": 2000, "actor": 300, "original": 1}'),
        ("python", '{"SNS1": 200, "SNS2": 500, "actor": 3000, "original": 1}'),
        ("java", '{"SNS1": 200, "SNS2": 500, "actor": 3000, "original": 1}'),
    ],
)
def test_each_edition_asks_about_its_own_film(mlbook, look_alikes, edition, film):
    words = mlbook("run", "15", "--data", look_alikes, "--edition", edition).words
    assert f"POST /cinema > {film} < 200" in words


def test_the_hand_rule_is_right_where_being_in_ones_twenties_goes_with_kinoko(mlbook, look_alikes):
    people = rows_of(look_alikes / "KvsT.csv")
    right = sum((row["年代"] == "20") == (row["派閥"] == "きのこ") for row in people)
    words = mlbook("run", "01", "--data", look_alikes).words
    assert printed("01", words) == ["19", str(right), "19", f"{right / 19:.4f}"]


def test_only_the_film_strictly_past_both_limits_is_an_outlier(mlbook, look_alikes):
    words = mlbook("run", "07", "--data", look_alikes).words
    assert printed("07", words)[:4] == ["100", "99", "79", "20"]


def test_the_join_reads_tabs_and_shift_jis_and_puts_the_largest_mean_first(mlbook, look_alikes):
    days = rows_of(look_alikes / "bike.tsv", delimiter="\t")
    counts = [[int(day["cnt"]) for day in days if day["weather_id"] == key] for key in "879"]
    sunny, cloudy, rainy = (f"{sum(values) / len(values):.1f}" for values in counts)
    words = mlbook("run", "09", "--data", look_alikes / "bike.tsv").words
    assert f"mean cnt 晴れ {sunny} 曇り {cloudy} 雨 {rainy} " in words


def test_the_join_names_the_file_that_it_lacks(mlbook, look_alikes):
    shutil.copy(look_alikes / "bike.tsv", ".")
    assert "needs the book's weather.csv" in mlbook("run", "09", "--data", "bike.tsv").error


@pytest.mark.parametrize("chapter", [c for c in CHAPTERS if c.book], ids=lambda c: c.number)
def test_another_chapters_file_gets_one_line_naming_the_right_one(mlbook, look_alikes, chapter):
    suitable = {"01": ["Survived.csv"], "13": ["iris.csv", "Wholesale.csv"]}
    suitable |= dict.fromkeys(["02", "03", "10"], ("KvsT.csv", "Bank.csv"))  # the label is last
    for file in BOOK_FILES.keys() - {*chapter.book, *suitable.get(chapter.number, ())}:
        result = mlbook("run", chapter.number, "--data", look_alikes / file)
        assert f"needs the book's {chapter.book[0]}" in result.error
        assert result.out == ""


def test_a_file_of_ones_own_that_lacks_the_columns_hears_of_the_books_too(mlbook):
    error = mlbook("run", "07", "--data", DATA / "iris.csv").error
    assert "needs the book's cinema.csv, or a file with the columns 'displacement'" in error


def test_a_folder_without_the_file_names_it(mlbook):
    assert "needs the book's iris.csv, which is not in" in mlbook("run", "3", "--data", DATA).error


def test_a_supplement_given_the_folder_uses_its_bundled_file(mlbook, look_alikes):
    assert mlbook("run", "16", "--data", look_alikes).words.startswith("Data: data/wine.csv.")


def test_a_renamed_and_resaved_copy_is_still_the_books(mlbook, look_alikes, write):
    copy = write((look_alikes / "KvsT.csv").read_text("utf-8-sig").encode("cp932"), "survey.csv")
    words = mlbook("run", "01", "--data", copy, "--encoding", "cp932").words
    assert words.startswith("Data: survey.csv, 19 rows. The numbers should equal the book's (Ruby")


def test_a_shortened_copy_is_not_promised_the_books_figures(mlbook, look_alikes, write):
    copy = write("\n".join((look_alikes / "cinema.csv").read_text().splitlines()[:51]))
    words = mlbook("run", "07", "--data", copy).words
    assert "50 rows. The book's has 100. The numbers will differ" in words


def test_choosing_columns_leaves_the_books_recipe_and_says_so(mlbook, look_alikes):
    words = mlbook("run", "07", "--data", look_alikes, "--features", "actor").words
    assert "For the book's numbers, leave out --target and --features." in words
    assert "100 rows, 100 kept" in words


def test_another_chapters_file_serves_once_its_target_is_named(mlbook, look_alikes):
    words = mlbook("run", "07", "--data", look_alikes / "Boston.csv", "--target", "PRICE").words
    assert "CRIME_very_low" in words


@pytest.mark.parametrize("chapter", ["03", "07", "08", "09", "11", "12", "15"])
def test_the_books_files_never_replace_a_model_of_the_bundled_data(mlbook, look_alikes, chapter):
    assert mlbook("run", chapter, "--data", look_alikes).words
    assert {path.parent for path in Path("model").rglob("*.pkl")} == {Path("model/book")}

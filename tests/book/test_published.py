"""The book's own figures. Most need its files: `make test DATA=folder`."""

import pytest

from tests.book.published import PHRASES, printed, published

pytestmark = pytest.mark.lesson


@pytest.mark.parametrize("chapter", PHRASES)
def test_the_books_files_give_the_books_figures(book_folder, mlbook, chapter):
    words = mlbook("run", chapter, "--data", book_folder).words
    assert "The numbers should equal the book's" in words
    assert printed(chapter, words) == published(chapter)


@pytest.mark.parametrize("chapter", ["08", pytest.param("14", marks=pytest.mark.slow)])
def test_where_the_bundled_file_is_the_books_it_gives_them_too(mlbook, chapter):
    assert printed(chapter, mlbook("run", chapter).words) == published(chapter)


def test_chapter_11_gives_them_for_the_passengers_but_not_for_the_films(mlbook):
    assert printed("11", mlbook("run", "11").words)[:-3] == published("11")[:-3]

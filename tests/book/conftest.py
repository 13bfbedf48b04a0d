import pytest

from tests.book.look_alikes import write_look_alikes


@pytest.fixture(scope="session")
def look_alikes(tmp_path_factory):
    """A folder of made-up files in the form of the book's."""
    return write_look_alikes(tmp_path_factory.mktemp("datafiles"))

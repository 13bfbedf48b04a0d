import pytest

from chapters.ch02_tables import lesson

pytestmark = pytest.mark.lesson


def test_the_blanks_are_counted(mlbook):
    result = mlbook("run", "2")
    rows = result.table("kind", "blanks")
    for column in ["bill_depth_mm", "flipper_length_mm", "body_mass_g"]:
        assert [column, "number", 2] in rows
    assert ["sex", "text", 11] in rows
    assert "240 rows are for training and 104 for testing" in result.words


def test_the_label_is_named_and_shown(mlbook):
    result = mlbook("run", "02")
    assert "The last column, species, is the label" in result.words
    first = result.table("island", "species")[0]
    assert first == ["Torgersen", 39.1, 18.7, 181, 3750, "male", 2007, "Adelie"]


@pytest.mark.parametrize("chapter", ["02", "03"])
def test_any_file_will_do_with_the_label_last(mlbook, write, chapter):
    rows = "".join(f"{'' if n == 3 else n},{'大小'[n % 2]},{'甲乙'[n > 9]}\n" for n in range(20))
    path = write("\ufeff長さ,幅,種類\n" + rows + "1,大,\n", "あやめ.csv")
    words = mlbook("run", chapter, "--data", path).words
    assert "Data: あやめ.csv" in words
    assert "Rows with no 種類 are left out: 1 of 21" in words
    assert "長さ" in words


def test_another_seed_is_not_promised_the_books_numbers(mlbook, monkeypatch):
    assert "has been edited" not in mlbook("run", "02").words
    monkeypatch.setattr(lesson, "SEED", 1)
    assert "has been edited" in mlbook("run", "02").words

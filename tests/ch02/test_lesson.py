import pytest

pytestmark = pytest.mark.lesson


def test_the_blanks_are_counted(mlbook):
    words = mlbook("run", "2").words
    assert "bill_depth_mm number 2 flipper_length_mm number 2 body_mass_g number 2" in words
    assert "sex text 11" in words
    assert "240 rows are for training and 104 for testing" in words


def test_the_label_is_named_and_shown(mlbook):
    words = mlbook("run", "02").words
    assert "The last column, species, is the label" in words
    assert "year species Torgersen 39.1 18.7 181 3750 male 2007 Adelie" in words


@pytest.mark.parametrize("chapter", ["02", "03"])
def test_any_file_will_do_with_the_label_last(mlbook, write, chapter):
    rows = "".join(f"{'' if n == 3 else n},{'大小'[n % 2]},{'甲乙'[n > 9]}\n" for n in range(20))
    path = write("\ufeff長さ,幅,種類\n" + rows + "1,大,\n", "あやめ.csv")
    words = mlbook("run", chapter, "--data", path).words
    assert "Data: あやめ.csv" in words
    assert "Rows with no 種類 are left out: 1 of 21" in words
    assert "長さ" in words

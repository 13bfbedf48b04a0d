"""A file of new rows gets the same reading in blocks as it does whole."""

import pytest

import mlbook as ml
from mlbook.apps.cli import main
from mlbook.apps.own_data import new_file


@pytest.fixture
def predict(write, tmp_path, capsys, monkeypatch):
    """What `predict` prints, two rows to a block, for a model whose x was in the given unit."""
    monkeypatch.setattr(new_file, "BLOCK_ROWS", 2)

    def run(text, unit=""):
        line = ml.LinearRegression().fit(ml.Table.from_columns({"x": [1, 2]}), [1, 2])
        fitted = ml.FittedPipeline((), line, {"x": "number"}, {}, units={"x": unit})
        ml.save_model(fitted, tmp_path / "m.pkl")
        main(["predict", str(tmp_path / "m.pkl"), str(write(text))])
        return capsys.readouterr()

    return run


@pytest.mark.parametrize("late", ["1.5;a", "2,5;a\n1.5;a"])
def test_the_other_mark_far_down_is_refused_before_any_output(predict, late):
    out, err = predict(f"x;z\n1,5;a\n2;a\n{late}\n")
    assert (out, "decimal mark" in err, "--text" in err) == ("", True, False)


def test_so_is_infinity(predict):
    out, err = predict("x;z\n1;a\n2;a\n1e999;a\n")
    assert (out, "line 4, column 'x': '1e999' is infinite" in err) == ("", True)


@pytest.mark.parametrize("text", ["x\n0.12\n", "x\n5%\n7%\n0.12\n"])
def test_numbers_that_lack_their_training_unit_are_pointed_out(predict, text):
    assert "'x' has numbers with no unit, which were taken to be in '%'" in predict(text, "%").err


@pytest.mark.parametrize(("text", "unit"), [("x\n5%\n7%\n0\nNA\n", "%"), ("x\n5\n", "$")])
def test_but_not_zeros_or_money(predict, text, unit):
    assert "no unit" not in predict(text, unit).err


def test_an_unused_column_cannot_make_a_fraction_a_thousand(predict):
    assert "1.200 may be thousands" in predict('x,rooms\n1.200,"1,5"\n').err


def test_a_column_that_turns_out_to_be_text_is_no_evidence_and_stays_as_typed(predict):
    out, _ = predict('x,part\n1.125,"1,5"\n2,"2,5"\n3,A1\n')
    assert out.splitlines()[1].startswith('1.125,"1,5",1.12')


@pytest.mark.parametrize(("cells", "shown"), [("1.200;a\n850;b", "1200"), ("1.200 €;a", "1200 €")])
def test_thousands_that_only_a_hint_shows_are_written_without_their_point(predict, cells, shown):
    assert predict(f"x;z\n{cells}\n").out.splitlines()[1].startswith(f"{shown},a,")

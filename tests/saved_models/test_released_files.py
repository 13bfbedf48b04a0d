import json
import pickle
import pickletools

import pytest

import mlbook
from mlbook import Table, load_model, save_model
from mlbook.files.saved_records import record_class
from tests.every_model.cases import CASES, output
from tests.saved_models.add import FOLDER, TODAYS

FILES = sorted(FOLDER.rglob("*.pkl"))


def each(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: str(path.relative_to(FOLDER)))


@each(FILES)
def test_a_released_file_opens_and_gives_its_output(path):
    expected, fitted = json.loads(path.with_suffix(".json").read_text()), load_model(path)
    x = Table.from_columns(expected["input"])
    said = output(fitted, x)
    assert said == {name: pytest.approx(values) for name, values in expected["output"].items()}
    assert fitted.describe()
    assert not hasattr(fitted, "explain") or fitted.explain(x, 1)


@each([path for path in FILES if path.parent != FOLDER])
def test_from_format_2_plain_pickle_opens_it_too(path):
    assert pickle.loads(path.read_bytes())["model"] == load_model(path)


@each(FILES)
def test_a_file_is_brought_up_to_date_by_loading_and_saving(path, write):
    copy = write(path.read_bytes(), "old.pkl")
    save_model(load_model(copy), copy)
    assert pickle.loads(copy.read_bytes()) == {"format": 3, "model": load_model(path)}


def test_a_format_2_file_from_train_keeps_how_its_table_was_read():
    fitted = load_model(FOLDER / "format2/trained.pkl")
    assert (fitted.target, fitted.units) == ("y", {"weight": "kg", "y": ""})
    assert fitted.missing == {"weight": ("-999",)}


def test_every_case_and_every_kind_of_record_has_a_file_of_todays_format():
    files = list(TODAYS.glob("*.pkl"))
    assert {case.name for case in CASES} <= {path.stem for path in files}
    words = {word for path in files for _, word, _ in pickletools.genops(path.read_bytes())}
    assert {name for name in mlbook.__all__ if record_class(name)} - words == set()


@pytest.mark.parametrize("n_rows", [1, 24])
def test_a_model_keeps_the_units_that_its_release_took_off(mlbook, n_rows):
    """0.3.0's `train` saved this one. Unaided, today's reader takes 86K or 20歳 for text."""
    path = FOLDER / "format3/trained.pkl"
    then = json.loads(path.with_suffix(".json").read_text())
    units = {"pay": "K", "net": "g", "age": "歳", "term": " months", "weight": "kg", "price": "pt"}
    prices = then["output"]["prediction"]
    columns = then["input"] | {"price": list(map(round, prices))}
    typed = {name: [f"{n}{unit}" for n in columns[name][:n_rows]] for name, unit in units.items()}
    Table.from_columns(typed).save("new.csv")

    predicted = [float(row["prediction"]) for row in mlbook("predict", path, "new.csv").rows]
    assert predicted == pytest.approx(prices[:n_rows])
    scores = json.loads(mlbook("evaluate", path, "new.csv", "--json").out)["test"]
    assert scores["mae"] == pytest.approx(0, abs=1e-9)
    fitted = load_model(path)
    read = Table.load("new.csv", kinds=fitted.kinds, missing=fitted.missing, units=fitted.units)
    assert read == Table.from_columns(then["input"]).head(n_rows)

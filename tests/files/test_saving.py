"""What `Table.save` and `predict` write loads back, and runs in no spreadsheet."""

import csv
import io
import json
import random

import pytest

from mlbook import DecisionTreeRegressor, Dummy, Pipeline, Table, save_model
from tests.helpers import table


@pytest.mark.parametrize(
    "columns",
    [
        {"y": ["+ve", "-ve", "'+ve", "''=1", "'tis", "'-5"]},
        {"n": [1, None, 3]},
        {"n": [None, 1, None]},
        {"n": [None, 1, None], "s": [None, "a", None]},
        {"-name": ["a;b", "c;d", "e\tf"]},
        {"a": ["x;=1+1", "list:\n- one\n- two"], "b": [1, 2]},
    ],
    ids=str,
)
def test_a_saved_table_loads_back(tmp_path, columns):
    table(**columns).save(tmp_path / "t.csv")
    assert Table.load(tmp_path / "t.csv") == table(**columns)


def test_any_text_loads_back_and_starts_no_formula_however_it_is_split(tmp_path):
    rng, path = random.Random(0), tmp_path / "t.csv"
    pieces = [*"=+-@';,\t\r\n\" ", "A1"]
    texts = ["".join(rng.choices(pieces, k=rng.randrange(7))).lstrip() + "z" for _ in range(1000)]
    saved = table(a=texts[:500], b=texts[500:])
    saved.save(path)
    assert Table.load(path) == saved
    for delimiter in ",;\t":
        rows = csv.reader(io.StringIO(path.read_bytes().decode(), newline=""), delimiter=delimiter)
        assert not [cell for row in rows for cell in row if cell.startswith(tuple("=+-@"))]


def test_predicted_labels_with_a_sign_score_as_right(mlbook, write):
    path = write("a,y\n" + "1,+ve\n2,-ve\n" * 9)
    mlbook("train", path, "--target", "y", "--model", "tree", "--save", "m.pkl")
    mlbook("predict", "m.pkl", path, "--output", "out.csv")
    result = mlbook("evaluate", "m.pkl", "out.csv", "--target", "prediction", "--json")
    assert json.loads(result.out)["test"]["accuracy"] == 1


def test_a_model_that_learned_names_with_their_apostrophes_still_knows_them(mlbook, write):
    pipeline = Pipeline([Dummy()], DecisionTreeRegressor())
    save_model(pipeline.fit(Table.from_columns({"'-a": ["'+ve", "'-ve"]}), [1, 2]), "m.pkl")
    result = mlbook("predict", "m.pkl", write("'-a\n'+ve\n'-ve\n"))
    assert ([float(row["prediction"]) for row in result.rows], result.err) == ([1, 2], "")

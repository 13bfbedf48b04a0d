import json

import pytest

from mlbook import Table, load_model
from tests.every_model.cases import output
from tests.saved_models.add import FOLDER

FILES = sorted(FOLDER.glob("*.pkl"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_released_file_opens_and_gives_its_output(path):
    expected, fitted = json.loads(path.with_suffix(".json").read_text()), load_model(path)
    said = output(fitted, Table.from_columns(expected["input"]))
    assert said == {name: pytest.approx(values) for name, values in expected["output"].items()}
    assert fitted.describe()

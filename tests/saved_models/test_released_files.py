import json
import pickletools

import pytest

from mlbook import Table, load_model
from mlbook.pipeline.model_file import SAVED_CLASSES
from tests.every_model.cases import CASES, output
from tests.saved_models.add import FOLDER

FILES = sorted(FOLDER.glob("*.pkl"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_released_file_opens_and_gives_its_output(path):
    expected, fitted = json.loads(path.with_suffix(".json").read_text()), load_model(path)
    said = output(fitted, Table.from_columns(expected["input"]))
    assert said == {name: pytest.approx(values) for name, values in expected["output"].items()}
    assert fitted.describe()


def test_every_case_and_every_saved_class_has_a_file():
    assert {case.name for case in CASES} <= {path.stem for path in FILES}
    words = {word for path in FILES for _, word, _ in pickletools.genops(path.read_bytes())}
    assert set(SAVED_CLASSES) <= words

import os
import pickle
import pickletools
import random
from contextlib import suppress
from dataclasses import dataclass

import pytest

from mlbook import (
    DataError,
    DecisionTreeClassifier,
    Dummy,
    ModelFileError,
    Pipeline,
    Split,
    Table,
    load_model,
    save_model,
)
from mlbook.files import model_file
from mlbook.files.model_file import with_checksum
from mlbook.files.saved_records import saved_record
from tests.helpers import ROOT, table

PIPELINE = Pipeline([Dummy()], DecisionTreeClassifier())
FITTED = PIPELINE.fit(table(a=["x", "y"]), [0, 1])


@dataclass(frozen=True)
class OwnFittedStep:
    factor: int

    def transform(self, x):
        return x


@pytest.fixture
def path(tmp_path):
    save_model(FITTED, tmp_path / "new folder" / "model.pkl")
    return tmp_path / "new folder" / "model.pkl"


def refusal(path):
    with pytest.raises(ModelFileError) as caught:
        load_model(path)
    assert "\n" not in str(caught.value)
    return str(caught.value)


def test_the_loaded_pipeline_equals_the_saved_one(path):
    assert load_model(path) == FITTED


def test_the_file_is_a_plain_pickle(path):
    assert pickle.loads(path.read_bytes()) == {"format": 3, "model": FITTED}


@pytest.mark.parametrize("seal", [bytes, with_checksum])
def test_a_pickle_that_names_os_system_runs_nothing(write, tmp_path, seal):
    proof = tmp_path / "ran"
    assert refusal(write(seal(f"cos\nsystem\n(Vtouch {proof}\ntR.".encode())))
    assert not proof.exists()


def test_our_own_functions_cannot_be_named_either(write):
    path = write(with_checksum(b"cmlbook.files.model_file\nsave_model\n."))
    assert "save_model', which is refused" in refusal(path)


def test_a_file_cannot_alter_our_classes(write):
    for name in [b"Split", b"saved_record", b"saved_class"]:
        refusal(write(with_checksum(b"cmlbook\n" + name + b"\n(N}Vgoes_left\nI1\nstb.")))
    assert Split("a", 1).goes_left({"a": 0})
    assert not hasattr(saved_record, "goes_left")


@pytest.mark.parametrize("seal", [bytes, with_checksum])
@pytest.mark.parametrize("content", [[1, 2], {"format": 1, "model": [1]}])
def test_a_pickle_of_anything_else_is_refused(write, content, seal):
    assert "model" in refusal(write(seal(pickle.dumps(content))))


def test_a_truncated_file_is_refused(path):
    path.write_bytes(path.read_bytes()[:-20])
    assert "damaged" in refusal(path)


def test_a_change_to_any_byte_is_noticed(path, write):
    good = path.read_bytes()
    for i in range(len(good)):
        assert "damaged" in refusal(write(good[:i] + bytes([good[i] ^ 1]) + good[i + 1 :]))


def test_a_newer_format_is_refused(path, monkeypatch):
    monkeypatch.setattr(model_file, "FORMAT_VERSION", 4)
    save_model(FITTED, path)
    monkeypatch.undo()
    assert "format 4" in refusal(path)


def test_a_missing_or_huge_file_is_refused(path, monkeypatch):
    assert "No such file" in refusal(path.with_name("none.pkl"))
    monkeypatch.setattr(model_file, "MAX_MODEL_BYTES", 10)
    assert "limit" in refusal(path)


def test_a_file_names_no_module_that_could_move(path):
    words = {word for _, word, _ in pickletools.genops(path.read_bytes()) if isinstance(word, str)}
    assert {word for word in words if "mlbook" in word} == {"mlbook"}
    assert {"FittedPipeline", "FittedDummy", "Leaf", "steps", "categories", "shares"} <= words


@pytest.mark.parametrize("name", ["save_model", "Pipeline", "Table", "os", "NoSuchThing"])
@pytest.mark.parametrize("call", ["saved_class\n(V{}\n", "saved_record\n(V{}\n}}"])
def test_only_fitted_records_can_be_asked_for(write, name, call):
    path = write(with_checksum(f"cmlbook\n{call.format(name)}tR.".encode()))
    assert f"mlbook.{name}', which is refused" in refusal(path)


@pytest.mark.parametrize("content", [b"a,b\n1,2\n", pickle.dumps({"notes": 1})])
def test_only_a_model_file_is_ever_replaced(write, content):
    notes = write(content)
    with pytest.raises(DataError, match="is not an mlbook model"):
        save_model(FITTED, notes)
    assert notes.read_bytes() == content


def test_an_empty_file_a_damaged_model_and_a_format_1_model_are_replaced(path, write):
    released = (ROOT / "tests/saved_models/Dummy.pkl").read_bytes()
    for content in [b"", path.read_bytes()[:40], released]:
        save_model(FITTED, write(content, "old.pkl"))
        assert load_model(path.parent.parent / "old.pkl") == FITTED


def test_a_path_that_cannot_be_written_is_found_out_without_leaving_anything(write, tmp_path):
    with pytest.raises(DataError, match="cannot write"):
        model_file.check_model_path(write("text", "notes") / "deeper" / "model.pkl")
    model_file.check_model_path(tmp_path / "new" / "model.pkl")
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]


def test_a_learners_own_class_loads_only_when_trusted(path):
    save_model(OwnFittedStep(2), path)
    assert "trust=" in refusal(path)
    assert load_model(path, trust=[OwnFittedStep]) == OwnFittedStep(2)
    save_model(OwnFittedStep(Table.from_columns({"a": [1, 2]})["a"]), path)
    assert load_model(path, trust=[OwnFittedStep]) == OwnFittedStep([1, 2])


@pytest.mark.parametrize("thing", [PIPELINE, [1], OwnFittedStep(lambda: 1)])
def test_what_cannot_be_saved_leaves_the_old_file_alone(path, thing):
    with pytest.raises(ModelFileError, match="cannot save"):
        save_model(thing, path)
    assert load_model(path) == FITTED


def test_a_full_disk_leaves_the_old_file_alone(path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(DataError, match="No space"):
        save_model(FITTED.model, path)
    assert load_model(path) == FITTED
    assert list(path.parent.iterdir()) == [path]


def test_saving_again_keeps_a_private_file_private(path):
    path.chmod(0o600)
    save_model(FITTED, path)
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_folder_is_not_a_file_to_save_to(tmp_path):
    with pytest.raises(DataError, match="folder"):
        save_model(FITTED, tmp_path)


def sets_aside_memory(pickled):
    """Whether pickle itself would make room for billions of objects, as the manual warns."""
    with suppress(ValueError):
        return any(code.name == "LONG_BINPUT" for code, _, _ in pickletools.genops(pickled))


def test_a_mangled_pickle_with_a_good_checksum_gives_a_model_or_our_own_error(path, write):
    rng, good, refused = random.Random(0), path.read_bytes()[:-4], 0
    for _ in range(300):
        at = rng.randrange(len(good))
        mangled = good[:at] + rng.randbytes(rng.randrange(3)) + good[at + rng.randrange(3) :]
        if sets_aside_memory(mangled):
            continue
        try:
            assert hasattr(load_model(write(with_checksum(mangled))), "predict")
        except ModelFileError:
            refused += 1
    assert refused > 100

"""Chapter 8: keeping a fitted pipeline in a file.

The file is a pickle of the format version and the model, followed by a four-byte checksum that
shows up any damage. An ordinary pickle may name any function in Python and have it called as it
loads. So our loader looks up nothing but our own records: loading runs no code from a file.

Each record is plain data, given to the one function `mlbook.saved_record`.
"""

import io
import os
import pickle
from collections.abc import Iterable
from os import PathLike
from typing import Any
from zlib import crc32

from mlbook.files.saved_records import record_class, refusal, saved_record
from mlbook.files.writing import check_replaceable, write_atomically
from mlbook.support.errors import DataError, ModelFileError

FORMAT_VERSION = 3
PICKLE_PROTOCOL = 4
MAX_MODEL_BYTES = 1_000_000_000

_SIGNATURE = b"}\x94(\x8c\x06format\x94K"  # how {"format": n, ...} opens, in every model file
_BY_A_LESSON = b"\x8c\x06lesson"  # the key that comes next, in a file that a lesson saved
_PLAIN = {plain.__name__: plain for plain in (bool, int, float, str)}


def save_model(model: object, path: str | PathLike[str]) -> None:
    """Save a fitted pipeline, step or model. A failure leaves any earlier file as it was."""
    _save(model, path, {})


def save_for_lesson(model: object, path: str) -> None:
    """`save_model`, with a mark by which a later lesson knows that it may replace the file."""
    _save(model, path, {"lesson": True})


def is_saved_by_lesson(path: str) -> bool:
    if not os.path.isfile(path):
        return False
    from_version_on = _read(path, 64).partition(_SIGNATURE)[2]
    return from_version_on[1:].startswith(_BY_A_LESSON)


def _save(model: object, path: str | PathLike[str], marks: dict[str, bool]) -> None:
    if not _is_fitted(model):
        raise ModelFileError(
            f"cannot save a {type(model).__name__}; save what `fitted = model.fit(x, t)` returns"
        )
    check_model_path(path)
    buffer = io.BytesIO()
    try:
        _Pickler(buffer, PICKLE_PROTOCOL).dump({"format": FORMAT_VERSION, **marks, "model": model})
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise ModelFileError(
            f"cannot save {path} ({error}); define your own classes at the top level of a module"
        ) from None
    _check_size(path, buffer.tell())
    write_atomically(path, with_checksum(buffer.getvalue()))


def check_model_path(path: str | PathLike[str]) -> None:
    """Refuse a path that cannot be written, or that holds anything but an earlier model."""
    target = check_replaceable(path)
    if os.path.isfile(target) and os.path.getsize(target) and _SIGNATURE not in _read(path, 32):
        raise DataError(f"{path} exists and is not an mlbook model; save under another name")
    folder = os.path.dirname(target)
    while not os.path.exists(folder) and folder != os.path.dirname(folder):
        folder = os.path.dirname(folder)  # saving creates the rest
    trial = os.path.join(folder, f"{os.path.basename(target)}.{os.urandom(4).hex()}.tmp")
    try:
        open(trial, "xb").close()
        os.remove(trial)
    except OSError as error:
        raise DataError(f"cannot write {path}: {error.strerror}") from None


def load_model(path: str | PathLike[str], trust: Iterable[type] = ()) -> Any:
    """Load what `save_model` saved. `trust` lists classes of your own that the file may use."""
    content = _read(path)
    if content != with_checksum(content[:-4]):
        raise ModelFileError(f"{path} is damaged, or is not an mlbook model; save the model again")
    version = content[:32].partition(_SIGNATURE)[2][:1]
    if version and not 1 <= version[0] <= FORMAT_VERSION:
        raise ModelFileError(
            f"{path} has format {version[0]}, and this mlbook reads 1 to {FORMAT_VERSION}; upgrade"
        )
    try:
        model = _Unpickler(content, trust).load()["model"]
    except ModelFileError as error:
        raise ModelFileError(f"{path} {error}") from None
    except Exception:  # a malformed pickle can raise nearly anything
        model = None
    if not _is_fitted(model):
        raise ModelFileError(f"{path} holds no model that this mlbook can read; save it again")
    return model


def with_checksum(pickled: bytes) -> bytes:
    """The bytes followed by their CRC-32. Python's own pickle stops reading before it."""
    return pickled + crc32(pickled).to_bytes(4, "big")


class _Pickler(pickle.Pickler):
    def reducer_override(self, part: Any) -> Any:
        kind: type = type(part)
        if kind.__module__.startswith("mlbook.") and record_class(kind.__name__) is kind:
            return saved_record, (kind.__name__, part._asdict())
        if kind.__module__ == "numpy" and getattr(part, "ndim", None) == 0:
            return type(part.item()), (part.item(),)  # a number from NumPy, as a plain one
        return NotImplemented


class _Unpickler(pickle.Unpickler):
    def __init__(self, content: bytes, trust: Iterable[type]) -> None:
        super().__init__(io.BytesIO(content))
        self.trusted = {own.__qualname__: own for own in trust}

    def find_class(self, module: str, name: str) -> Any:
        """Only ever a new function: given a class or function of ours, a file could alter it."""
        if (module, name) == ("mlbook", "saved_record"):
            return lambda kind, values: saved_record(kind, values)
        if (module, name) == ("mlbook", "saved_class") or module.startswith("mlbook."):
            from mlbook.files.old_formats import saved_class

            # Format 2 asks for each kind, and format 1 names it beside its module of the time.
            return (lambda kind: saved_class(kind)) if module == "mlbook" else saved_class(name)
        if module == "builtins" and name in _PLAIN:
            return lambda value: _PLAIN[name](value)
        if (module, name) == ("builtins", "list"):  # how a Table's column is saved
            return list
        if name in self.trusted:
            return self.trusted[name]
        fix = "if that class is your own, pass it in load_model(path, trust=[...])"
        raise refusal(f"{module}.{name}", fix)


def _read(path: str | PathLike[str], most: int = MAX_MODEL_BYTES) -> bytes:
    try:
        size = min(os.path.getsize(path), most + 1)
        _check_size(path, size)
        with open(path, "rb") as file:
            return file.read(size)
    except OSError as error:
        raise ModelFileError(f"cannot read {path}: {error.strerror}") from None


def _check_size(path: str | PathLike[str], size: int) -> None:
    if size > MAX_MODEL_BYTES:
        raise ModelFileError(f"{path} is past a model file's limit of 1 GB; use a smaller model")


def _is_fitted(model: object) -> bool:
    return not hasattr(model, "fit") and (hasattr(model, "predict") or hasattr(model, "transform"))

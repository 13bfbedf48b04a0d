"""Chapter 8: keeping a fitted pipeline in a file.

The file is a pickle of the format version and the model, followed by a four-byte checksum that
shows up any damage. An ordinary pickle may name any function in Python and have it called as it
loads. So our loader looks up no name outside the tables below: loading runs no code from a file.
"""

import io
import os
import pickle
from collections.abc import Iterable
from dataclasses import fields
from importlib import import_module
from os import PathLike
from typing import Any
from zlib import crc32

from mlbook.core.errors import ModelFileError
from mlbook.core.writing import write_atomically

FORMAT_VERSION = 1
PICKLE_PROTOCOL = 4
MAX_MODEL_BYTES = 1_000_000_000

# Files refer to these classes by name alone, so a class may move to another module.
_MODULES = {
    "pipeline.pipeline": "FittedPipeline",
    "steps.imputers": "FittedImputer FittedGroupMedian",
    "steps.dummy": "FittedDummy",
    "steps.pca": "FittedPCA",
    "steps.polynomial": "FittedPolynomialFeatures",
    "steps.ranges": "FittedCap FittedBin",
    "steps.encoders": "FittedEncoder",
    "steps.scalers": "FittedMinMaxScaler FittedStandardScaler",
    "models.neighbors": "FittedKNeighborsClassifier FittedKNeighborsRegressor",
    "models.boosting.bins": "NumberBins CategoryBins",
    "models.boosting.model": "FittedGradientBoostingClassifier FittedGradientBoostingRegressor",
    "models.kmeans": "FittedKMeans",
    "models.linear.formula": "Formula",
    "models.linear.regression": "FittedLinearModel",
    "models.linear.perceptron": "FittedPerceptron",
    "models.linear.logistic": "FittedLogisticRegression",
    "models.trees.forest": "FittedRandomForestClassifier FittedRandomForestRegressor",
    "models.baseline": "FittedMajorityClassifier FittedMeanRegressor",
    "models.one_rule": "FittedOneRuleClassifier",
    "models.trees.nodes": "Tree Node Leaf Split CategorySplit",
    "models.trees.decision_tree": "FittedDecisionTree FittedDecisionTreeClassifier",
}
SAVED_CLASSES = {name: f"mlbook.{m}" for m, names in _MODULES.items() for name in names.split()}
_PLAIN = {plain.__name__: plain for plain in (bool, int, float, str)}


def save_model(model: object, path: str | PathLike[str]) -> None:
    """Save a fitted pipeline, step or model. A failure leaves any earlier file as it was."""
    if not _is_fitted(model):
        raise ModelFileError(
            f"cannot save a {type(model).__name__}; save what `fitted = model.fit(x, t)` returns"
        )
    buffer = io.BytesIO()
    try:
        _Pickler(buffer, PICKLE_PROTOCOL).dump({"format": FORMAT_VERSION, "model": model})
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise ModelFileError(
            f"cannot save {path} ({error}); define your own classes at the top level of a module"
        ) from None
    _check_size(path, buffer.tell())
    write_atomically(path, with_checksum(buffer.getvalue()))


def load_model(path: str | PathLike[str], trust: Iterable[type] = ()) -> Any:
    """Load what `save_model` saved. `trust` lists classes of your own that the file may use."""
    content = _read(path)
    if content != with_checksum(content[:-4]):
        raise ModelFileError(f"{path} is damaged, or is not an mlbook model; save the model again")
    unpickler = _Unpickler(content, path, trust)
    try:
        saved = unpickler.load()
        version, model = int(saved["format"]), saved["model"]
    except ModelFileError:
        raise
    except Exception:  # a malformed pickle can raise nearly anything
        version, model = FORMAT_VERSION, None
    if version != FORMAT_VERSION:
        raise ModelFileError(
            f"{path} has format {version}, and this mlbook reads {FORMAT_VERSION}; upgrade mlbook"
        )
    if not _is_fitted(model):
        raise ModelFileError(f"{path} holds no model that this mlbook can read; save it again")
    return model


def with_checksum(pickled: bytes) -> bytes:
    """The bytes followed by their CRC-32. Python's own pickle stops reading before it."""
    return pickled + crc32(pickled).to_bytes(4, "big")


class _Pickler(pickle.Pickler):
    def reducer_override(self, part: Any) -> Any:
        """Save each of our records as a call of its class, so that loading checks it anew."""
        if type(part).__module__ == "numpy" and getattr(part, "ndim", None) == 0:
            return type(part.item()), (part.item(),)  # a setting from NumPy, as a plain value
        if SAVED_CLASSES.get(type(part).__name__) != type(part).__module__:
            return NotImplemented
        values = part if isinstance(part, tuple) else [getattr(part, f.name) for f in fields(part)]
        return type(part), tuple(values)


class _Unpickler(pickle.Unpickler):
    def __init__(self, content: bytes, path: str | PathLike[str], trust: Iterable[type]) -> None:
        super().__init__(io.BytesIO(content))
        self.path = path
        self.trusted = {own.__qualname__: own for own in trust}

    def find_class(self, module: str, name: str) -> Any:
        if module.partition(".")[0] == "mlbook":
            if name in SAVED_CLASSES:
                record = getattr(import_module(SAVED_CLASSES[name]), name)
                return lambda *values: record(*values)  # given the class, a file could alter it
            fix = "if a newer mlbook saved it, upgrade"
        elif module == "builtins" and name in _PLAIN:
            return lambda value: _PLAIN[name](value)
        elif name in self.trusted:
            return self.trusted[name]
        else:
            fix = "if that class is your own, pass it in load_model(path, trust=[...])"
        named = f"{module}.{name}"
        raise ModelFileError(f"{self.path} names {named[:80]!r}, which is refused; {fix}")


def _read(path: str | PathLike[str]) -> bytes:
    try:
        size = os.path.getsize(path)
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

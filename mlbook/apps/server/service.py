"""Chapter 15: the models being served. Nothing here knows about HTTP."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mlbook.apps.own_data.saved import as_spelled_in_training, load_pipeline
from mlbook.apps.server.validation import Field, table_from
from mlbook.pipeline import FittedPipeline
from mlbook.support.errors import BlankError, ModelFileError, SettingError
from mlbook.table import Table


class Service:
    """Loads each file once, under its stem. One that fails to load does not stop the others."""

    def __init__(self, paths: Sequence[str]) -> None:
        self.models: dict[str, Predictor] = {}
        self.failures: dict[str, str] = {}
        for path in paths:
            name = Path(path).stem
            if name in ("health", *self.models, *self.failures):
                raise SettingError(f"{path} would be served as /{name}, which is taken; rename it")
            try:
                self.models[name] = Predictor(load_pipeline(path))
            except ModelFileError as error:
                self.failures[name] = str(error)

    def health(self) -> dict[str, Any]:
        loaded = dict.fromkeys(self.models, True) | dict.fromkeys(self.failures, False)
        return {"status": "degraded" if self.failures else "ok", "models": loaded}


class Predictor:
    """One pipeline, and the fields that a request to it has."""

    def __init__(self, fitted: FittedPipeline[Any]) -> None:
        self.fitted = fitted
        required = required_columns(fitted, list(fitted.kinds))
        self.fields = [Field(name, kind, name in required) for name, kind in fitted.kinds.items()]

    def answer(self, request: Any) -> Any:
        """One answer for an object, or a list of answers for a list of objects."""
        x = table_from(request if isinstance(request, list) else [request], self.fields)
        x = as_spelled_in_training(self.fitted, x)
        answers: list[dict[str, Any]] = [{"prediction": label} for label in self.fitted.predict(x)]
        if self.fitted.has_probabilities:
            for answer, row in zip(answers, self.fitted.predict_proba(x), strict=True):
                answer["probabilities"] = dict(zip(map(str, self.fitted.classes), row, strict=True))
        return answers if isinstance(request, list) else answers[0]


def required_columns(fitted: FittedPipeline[Any], suspects: list[str]) -> list[str]:
    """The suspects that the pipeline cannot do without, found by trying a row with blanks."""
    row = {name: "?" if kind == "text" else 0 for name, kind in fitted.kinds.items()}
    try:
        fitted.predict(Table.from_rows([row | dict.fromkeys(suspects)]))
    except BlankError:
        if len(suspects) == 1:
            return suspects
        return [name for name in suspects if required_columns(fitted, [name])]
    return []

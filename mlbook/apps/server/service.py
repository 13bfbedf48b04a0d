"""Chapter 15: the models being served. Nothing here knows about HTTP."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from mlbook import BlankError, FittedPipeline, ModelFileError, SettingError, Table
from mlbook.apps.own_data.saved import load_pipeline, read_rows, training_rules
from mlbook.apps.server.validation import Field, check_records
from mlbook.files.sheet import sheet_of
from mlbook.probabilities import predict_both
from mlbook.support.cells import Labels

ANY_TEXT = "2000-01-01 00:00"  # which will also do for a date or a time


def health_report(loaded: Iterable[str], failed: Iterable[str]) -> dict[str, Any]:
    """Whether the service is well, from the names of the models that did and did not load.

    "models" gives each name True or False, the loaded ones first. "status" is "ok" only if every
    model loaded, and otherwise "degraded".

    >>> health_report(["mpg"], ["survived"])
    {'status': 'degraded', 'models': {'mpg': True, 'survived': False}}
    """
    models = dict.fromkeys(loaded, True) | dict.fromkeys(failed, False)
    return {"status": "ok" if all(models.values()) else "degraded", "models": models}


def answers_for(fitted: FittedPipeline[Any], x: Table) -> list[dict[str, Any]]:
    """For each row, a dict with its "prediction" and, if the model has them, "probabilities".

    `predict_both(fitted, x)` gives the labels, and either None or each row's probabilities in the
    order of `fitted.classes`. JSON's keys are text, so each probability goes under `str(class)`.
    """
    labels, probabilities = predict_both(fitted, x)
    answers: list[dict[str, Any]] = [{"prediction": label} for label in labels]
    if probabilities is not None:
        for answer, row in zip(answers, probabilities, strict=True):
            answer["probabilities"] = dict(zip(map(str, fitted.classes), row, strict=True))
    return answers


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
        return health_report(self.models, self.failures)


class Predictor:
    """One pipeline, and the fields that a request to it has."""

    def __init__(self, fitted: FittedPipeline[Any]) -> None:
        self.fitted = fitted
        self.rules = training_rules(fitted)
        self.known = {name: {None, *values} for name, values in fitted.categories.items()}
        required = required_columns(fitted, list(fitted.kinds))
        self.fields = [
            Field(name, kind, name in required, self.rules[name].markers, self._is_boolean(name))
            for name, kind in fitted.kinds.items()
        ]

    def answer(self, request: Any) -> Any:
        """One answer for an object, or a list of answers for a list of objects."""
        records = request if isinstance(request, list) else [request]
        check_records(records, self.fields)
        x = self._table(records)
        answers = answers_for(self.fitted, x)
        for row, (answer, record) in enumerate(zip(answers, records, strict=True)):
            answer |= self._not_understood(record, x, row)
        return answers if isinstance(request, list) else answers[0]

    def _table(self, records: Sequence[Mapping[str, Any]]) -> Table:
        """The values as text, read just as `mlbook predict` reads a file's cells."""
        cells = {name: [_as_cell(record.get(name)) for record in records] for name in self.rules}
        return read_rows(self.fitted, sheet_of(cells, "the request"), self.rules, decimal=".")

    def _not_understood(self, record: Mapping[str, Any], x: Table, row: int) -> dict[str, Any]:
        """The record's fields that the model has no use for, and categories that it never saw."""
        ignored = [key for key in record if key not in self.rules]
        unseen = {n: record[n] for n, known in self.known.items() if x.cells(n)[row] not in known}
        return {key: found for key, found in [("ignored", ignored), ("unseen", unseen)] if found}

    def _is_boolean(self, name: str) -> bool:
        values: Labels = self.fitted.categories.get(name, ())
        return bool(values) and all(str(value).lower() in ("true", "false") for value in values)


def _as_cell(value: Any) -> str:
    return "" if value is None else str(value)


def required_columns(fitted: FittedPipeline[Any], suspects: list[str]) -> list[str]:
    """The suspects that the pipeline cannot do without, found by trying a row with blanks."""
    row = {name: ANY_TEXT if kind == "text" else 0 for name, kind in fitted.kinds.items()}
    try:
        fitted.predict(Table.from_rows([row | dict.fromkeys(suspects)]))
    except BlankError:
        if len(suspects) == 1:
            return suspects
        return [name for name in suspects if required_columns(fitted, [name])]
    return []

"""Chapter 15: checking a request before any model sees it.

A caller should not have to mend a request one error at a time, so we list every broken field.

>>> problems_in({"Age": "old"}, [Field("Age", "number", False), Field("Sex", "text", True)])
{'Age': 'must be a number', 'Sex': 'is required'}
"""

from collections.abc import Mapping, Sequence
from sys import float_info
from typing import Any, NamedTuple

from mlbook.support.cells import Kind
from mlbook.support.errors import DataError
from mlbook.table import Table


class Field(NamedTuple):
    """One of a pipeline's columns. If the pipeline fills it, it is not required."""

    name: str
    kind: Kind
    required: bool


class InvalidRequestError(DataError):
    """Its one argument lists the problems."""


def table_from(records: Sequence[Any], fields: Sequence[Field]) -> Table:
    """The records as a table, or an error that lists everything wrong with them."""
    problems: list[dict[str, Any]] = []
    for row, record in enumerate(records):
        if not isinstance(record, dict):
            problems.append({"row": row, "field": None, "problem": "must be a JSON object"})
            continue
        for name, problem in problems_in(record, fields).items():
            problems.append({"row": row, "field": name, "problem": problem})
    if problems:
        raise InvalidRequestError(problems)
    columns = {field.name: [record.get(field.name) for record in records] for field in fields}
    return Table.from_columns({n: [None if v == "" else v for v in c] for n, c in columns.items()})


def problems_in(record: Mapping[str, Any], fields: Sequence[Field]) -> dict[str, str]:
    """What is wrong with each broken field. Extra fields are ignored, unless one is a slip."""
    spelled = {key.casefold(): key for key in record.keys() - {field.name for field in fields}}
    problems = {}
    for field in fields:
        if field.name not in record and field.name.casefold() in spelled:
            problems[field.name] = f"is spelled {spelled[field.name.casefold()]!r}"
        elif problem := problem_with(record.get(field.name), field):
            problems[field.name] = problem
    return problems


def problem_with(value: Any, field: Field) -> str | None:
    """What is wrong with a value, or None if nothing is.

    None or "" "is required" if `field.required`. Otherwise a field whose `kind` is "text" "must be
    text", and any other "must be a number": an int or float no larger in size than
    `float_info.max`. True, False and NaN are not numbers.
    """
    if value is None or value == "":
        return "is required" if field.required else None
    if field.kind == "text":
        return None if isinstance(value, str) else "must be text"
    finite = type(value) in (int, float) and abs(value) <= float_info.max
    return None if finite else "must be a number"

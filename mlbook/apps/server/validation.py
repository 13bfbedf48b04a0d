"""Chapter 15: checking a request before any model sees it.

A request is JSON that anyone may have written, so each value's type is checked against its field.
A caller should not have to mend a request one error at a time, so we list every broken field.

>>> problems_in({"Age": "old"}, [Field("Age", "number", False), Field("Sex", "text", True)])
{'Age': 'must be a number', 'Sex': 'is required'}
"""

from collections.abc import Mapping, Sequence
from sys import float_info
from typing import Any, NamedTuple

from mlbook.files.names import folded
from mlbook.support.cells import Kind
from mlbook.support.errors import DataError, some_of


class Field(NamedTuple):
    """One of a pipeline's columns. If the pipeline fills its blanks, it is not required."""

    name: str
    kind: Kind
    required: bool
    markers: Sequence[str] = ()  # the words that meant a blank in training
    takes_booleans: bool = False  # whether it held true and false in training


class InvalidRequestError(DataError):
    """Its one argument lists the problems."""


def is_json_number(value: Any) -> bool:
    """Whether a value is an int or a float, no larger in size than `float_info.max`.

    Python counts True and False as ints, and reads NaN and Infinity as floats. They do not count.

    >>> is_json_number(2.5), is_json_number("2.5"), is_json_number(True)
    (True, False, False)
    """
    return type(value) in (int, float) and abs(value) <= float_info.max


def problem_with(value: Any, field: Field) -> str | None:
    """What is wrong with a value, or None if nothing is.

    A value for which `is_blank(value, field)` "is required" if `field.required`, and is otherwise
    fine. So are True and False if `field.takes_booleans`. Any other value "must be text" if
    `field.kind` is "text", and otherwise "must be a number", as `is_json_number` judges.
    """
    if is_blank(value, field):
        return "is required" if field.required else None
    if field.takes_booleans and isinstance(value, bool):
        return None
    if field.kind == "text":
        return None if isinstance(value, str) else "must be text"
    return None if is_json_number(value) else "must be a number"


def problems_in(record: Mapping[str, Any], fields: Sequence[Field]) -> dict[str, str]:
    """Each broken `field.name`, with what `problem_with` says of its value, in the fields' order.

    A field is made like `Field(name="a", kind="text", required=True)`. One that the record lacks
    has the value None. Keys that are not fields are ignored.
    """
    problems = {}
    for field in fields:
        if problem := problem_with(record.get(field.name), field):
            problems[field.name] = problem
    return problems


def is_blank(value: Any, field: Field) -> bool:
    """Whether a value is null, or text that is empty or meant a blank in training."""
    return value is None or (isinstance(value, str) and value.strip() in ("", *field.markers))


def check_records(records: Sequence[Any], fields: Sequence[Field]) -> None:
    """Raise one error that lists everything wrong with the records, if anything is."""
    problems = [
        {"row": row, "field": name, "problem": problem}
        for row, record in enumerate(records)
        for name, problem in _all_problems(record, fields).items()
    ]
    if problems:
        raise InvalidRequestError(problems)


def _all_problems(record: Any, fields: Sequence[Field]) -> Mapping[Any, str]:
    """A record with no field that we know would be all blanks, and its answer would mean nothing.

    Nor may a slip such as "age" for "Age" pass for a blank.
    """
    if not isinstance(record, dict):
        return {None: "must be a JSON object"}
    names = [field.name for field in fields]
    absent = [name for name in names if name not in record]
    slips = _misspellings(absent, unknown=sorted(record.keys() - names))
    problems = problems_in(record, fields) | slips
    if absent == names and not slips:
        return {None: f"has none of the fields, which are {some_of(names, 30)}", **problems}
    return problems


def _misspellings(absent: Sequence[str], unknown: Sequence[str]) -> dict[str, str]:
    """The problem with each absent field that one of the unknown keys nearly spells."""
    if not unknown:
        return {}
    keys = {folded(key): key for key in unknown}
    return {name: f"is spelled {keys[folded(name)]!r}" for name in absent if folded(name) in keys}

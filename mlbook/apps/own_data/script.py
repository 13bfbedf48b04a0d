"""The Python that does what `mlbook train` just did, for the user to take further."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import fields
from re import findall
from typing import Any

import mlbook
from mlbook.apps import console
from mlbook.apps.arguments import reading_options
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.scoring import METRICS, WIDTH
from mlbook.apps.own_data.text_columns import AS_NUMBERS
from mlbook.pipeline import Pipeline


def python_for(
    args: Namespace, problem: Problem, pipeline: Pipeline[Any], scores: Iterable[str]
) -> str:
    """A script that prints the same scores. Users' text enters it only through `repr`."""
    loading = reading_options(args)
    if problem.as_text:
        loading["text"] = [*loading.get("text", []), *problem.as_text]
    lines, named = [], _settings(loading)
    if problem.columns_read:
        lines = [_bracketed("wanted = [", list(map(repr, problem.columns_read)), "]")]
        named.append("kinds=dict.fromkeys(wanted)")
    lines.append(_bracketed("table = Table.load(", [repr(args.file), *named], ")"))
    if problem.unlabelled:
        lines.append(f"table = table.filter(lambda row: not row.missing({problem.target!r}))")
    lines += [
        _features_line(problem),
        f"t = table.column({problem.target!r})",
        *_split_lines(problem),
        _bracketed("steps = [", list(map(_call, pipeline.steps)), "]"),
        _bracketed(f"model = {type(pipeline.model).__name__}(", _changed(pipeline.model), ")"),
        "fitted = Pipeline(steps, model).fit(split.x_train, split.t_train)",
        "trial = try_on(fitted, split.x_test, split.t_test)",
        *(line for name in scores for line in _score_lines(problem, name)),
        *["fitted = Pipeline(steps, model).fit(x, t)  # on all rows, to keep"] * args.all_rows,
    ]
    body = "\n".join(lines)
    used = sorted(set(findall(r"(\w+)[(.)]", body)).intersection(dir(mlbook)))
    script = f"{_bracketed('from mlbook import (', used, ')')}\n\n{body}"
    # Python reads a script as UTF-8. Printed in another encoding, only ASCII would survive that.
    return script if console.is_utf8() else script.encode("ascii", "backslashreplace").decode()


def _features_line(problem: Problem) -> str:
    """It names the columns that are used or the ones that are not, whichever are fewer."""
    left_out = [n for n in problem.left_out if n in (problem.columns_read or problem.left_out)]
    if len(unused := [problem.target, *left_out]) < len(problem.x.names):
        return _bracketed("x = table.drop([", list(map(repr, unused)), "])")
    return _bracketed("x = table.select([", list(map(repr, problem.x.names)), "])")


def _split_lines(problem: Problem) -> list[str]:
    split, seed = problem.split, f", seed={problem.split.seed}" * bool(problem.split.seed)
    if split.by == "random":
        return [f"split = split_train_test(x, t{seed}{', stratify=True' * bool(problem.classes)})"]
    fold = f"group_shuffle_split(groups{seed}{', stratify=t' * bool(problem.classes)})"
    if split.by == "subject":
        keys = [f"groups = table.column({split.columns[0]!r})"]
    elif split.by == "copies" and split.columns == problem.x.names:
        keys = ["groups = x.tuples(x.names)"]
    elif split.by == "copies":
        keys = [_bracketed("groups = table.tuples([", list(map(repr, split.columns)), "])")]
    elif split.order == AS_NUMBERS:
        fold = "time_holdout(times)"
        keys = [f"times = [cell and float(cell) for cell in table[{split.columns[0]!r}]]"]
    else:
        fold, keys = "time_holdout(times)", ["times = range(len(x))"]
        for name in split.columns:
            keys = [
                f"dates = table.select({name!r})",
                f"parts = {_call(mlbook.DateParts(name, split.order))}.fit(dates)",
                f"times = parts.transform(dates).column({name + ':trend'!r})",
            ]
    return [*keys, f"split = take_fold(x, t, {fold})"]


def _score_lines(problem: Problem, name: str) -> list[str]:
    positive, metric = problem.scoring.positive, METRICS[problem.task][name].__name__
    if name != "f1" or positive is None:
        return [f"print({name!r}, round(trial.score({metric}), 4))"]
    return [
        "matrix = ConfusionMatrix(trial.actual, trial.predicted, classes=t)",
        f"print('f1', round(matrix.f1(positive={positive!r}), 4))",
    ]


def _bracketed(opening: str, parts: Sequence[str], closing: str) -> str:
    """The parts between brackets: on one line if they fit, or else on as few as they need."""
    if len(line := opening + ", ".join(parts) + closing) <= WIDTH:
        return line
    lines = ["   "]
    for part in parts:
        if lines[-1].strip() and len(lines[-1]) + len(part) + 2 > WIDTH:
            lines.append("   ")
        lines[-1] += f" {part},"
    return "\n".join([opening, *lines, closing])


def _call(part: Any) -> str:
    return f"{type(part).__name__}({', '.join(_changed(part))})"


def _changed(part: Any) -> list[str]:
    """The settings of a step or model that are not its defaults."""
    values = {field: getattr(part, field.name) for field in fields(part)}
    return _settings({f.name: value for f, value in values.items() if value != f.default})


def _settings(named: dict[str, Any]) -> list[str]:
    return [f"{name}={value!r}" for name, value in named.items()]

"""The Python that does what `mlbook train` just did, for the user to take further."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import fields
from re import findall
from typing import Any

import mlbook
from mlbook.apps import console
from mlbook.apps.arguments import reading_options
from mlbook.apps.own_data.labelled import Labelled
from mlbook.apps.own_data.new_groups import NewGroups, new_groups_split
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.scoring import METRICS, WIDTH
from mlbook.apps.own_data.splits import Split
from mlbook.apps.own_data.timelines import Timeline
from mlbook.pipeline import Pipeline


def python_for(
    args: Namespace,
    problem: Problem,
    pipeline: Pipeline[Any],
    scores: Iterable[str],
    second: NewGroups | None,
) -> str:
    """A script that prints the same scores. Users' text enters it only through `repr`."""
    needed = [*problem.split.columns, second.column] if second else problem.split.columns
    source = problem.source
    read = [name for name in source.rules if name not in source.dropped or name in needed]
    lines = [
        *_loading_lines(args, source, read),
        _features_line(problem, read),
        f"t = table.column({problem.target!r})",
        *_split_lines(problem, problem.split),
        _bracketed("steps = [", list(map(_call, pipeline.steps)), "]"),
        _bracketed(f"model = {type(pipeline.model).__name__}(", _changed(pipeline.model), ")"),
        "fitted = Pipeline(steps, model).fit(split.x_train, split.t_train)",
        "trial = try_on(fitted, split.x_test, split.t_test)",
        *_score_lines(problem, scores),
    ]
    if second:
        lines += [
            *_split_lines(problem, new_groups_split(problem, second.column)),
            "again = Pipeline(steps, model).fit(split.x_train, split.t_train)",
            "trial = try_on(again, split.x_test, split.t_test)",
            *_score_lines(problem, second.test, prefix="new groups: "),
        ]
    if args.all_rows:
        lines.append("fitted = Pipeline(steps, model).fit(x, t)  # on all rows, to keep")
    body = "\n".join(lines)
    used = sorted(set(findall(r"(\w+)[(.)]", body)).intersection(dir(mlbook)))
    script = f"{_bracketed('from mlbook import (', used, ')')}\n\n{body}"
    # Python reads a script as UTF-8. Printed in another encoding, only ASCII would survive that.
    return script if console.is_utf8() else script.encode("ascii", "backslashreplace").decode()


def _loading_lines(args: Namespace, source: Labelled, read: Sequence[str]) -> list[str]:
    loading = reading_options(args)
    if as_text := [name for name in read if name in source.compact or name in source.dropped]:
        loading["text"] = [*loading.get("text", []), *as_text]
    lines, named = [], _settings(loading)
    if source.dropped:
        lines = [_bracketed("wanted = [", list(map(repr, read)), "]")]
        named.append("kinds=dict.fromkeys(wanted)")
    lines.append(_bracketed("table = Table.load(", [repr(args.file), *named], ")"))
    if source.unlabelled:
        lines.append(f"table = table.filter(lambda row: not row.missing({source.named.target!r}))")
    return lines


def _features_line(problem: Problem, read: Sequence[str]) -> str:
    """It names the columns that are used or the ones that are not, whichever are fewer."""
    left_out = [name for name in problem.left_out if name in read]
    if len(unused := [problem.target, *left_out]) < len(problem.x.names):
        return _bracketed("x = table.drop([", list(map(repr, unused)), "])")
    return _bracketed("x = table.select([", list(map(repr, problem.x.names)), "])")


def _split_lines(problem: Problem, split: Split) -> list[str]:
    if split.by == "time":
        holdout = "split = take_fold(x, t, time_holdout(times, by_rows=True))"
        return [*_time_lines(split.timeline), holdout]
    options = [f"seed={split.seed}"] if split.seed else []
    if problem.classes:
        options.append("stratify=True" if split.by == "random" else "stratify=t")
    if split.by == "random":
        return [_bracketed("split = split_train_test(", ["x", "t", *options], ")")]
    if split.by == "subject":
        groups = f"groups = table.column({split.columns[0]!r})"
    elif split.columns == problem.x.names:
        groups = "groups = x.tuples(x.names)"
    else:
        groups = _bracketed("groups = table.tuples([", list(map(repr, split.columns)), "])")
    fold = _bracketed("fold = group_shuffle_split(", ["groups", *options, "by_rows=True"], ")")
    return [groups, fold, "split = take_fold(x, t, fold)"]


def _time_lines(timeline: Timeline | None) -> list[str]:
    if timeline is None:
        return ["times = range(len(x))"]
    name = timeline.columns[0]
    if timeline.kind == "dates":
        return [
            f"dates = table.select({name!r})",
            f"parts = {_call(mlbook.DateParts(name, timeline.order))}.fit(dates)",
            f"times = parts.transform(dates).column({name + ':trend'!r})",
        ]
    if timeline.kind == "months":
        months = [f"{cell!r}: {number}" for cell, number in timeline.months.items()]
        return [
            _bracketed("months = {", months, "}"),
            "times = [",
            "    100 * float(year) + months[month] if year and month else None",
            f"    for year, month in table.tuples({timeline.columns!r})",
            "]",
        ]
    return [f"times = [cell and float(cell) for cell in table[{name!r}]]"]


def _score_lines(problem: Problem, names: Iterable[str], prefix: str = "") -> list[str]:
    positive, lines = problem.scoring.positive, []
    for name in names:
        score = f"trial.score({METRICS[problem.task][name].__name__})"
        if name == "f1" and positive is not None:
            lines.append("matrix = ConfusionMatrix(trial.actual, trial.predicted, classes=t)")
            score = f"matrix.f1(positive={positive!r})"
        lines.append(f"print({prefix + name!r}, round({score}, 4))")
    return lines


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

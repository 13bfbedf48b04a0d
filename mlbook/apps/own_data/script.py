"""The Python that does what `mlbook train` just did, for the user to take further."""

from argparse import Namespace
from dataclasses import fields
from textwrap import fill
from typing import Any

from mlbook.apps import console
from mlbook.apps.arguments import reading_options
from mlbook.apps.own_data.problem import AS_ASKED, Problem
from mlbook.apps.own_data.scoring import METRICS
from mlbook.pipeline import Pipeline
from mlbook.support.cells import present

WIDTH = 96


def python_for(
    args: Namespace,
    problem: Problem,
    pipeline: Pipeline[Any],
    splitting: dict[str, Any],
    scores: list[str],
) -> str:
    """A script that prints the same scores. Users' text enters it only through `repr`."""
    metrics = {name: METRICS[problem.task][name].__name__ for name in scores}
    classes = [type(part).__name__ for part in (*pipeline.steps, pipeline)]
    loading = reading_options(args)
    if problem.columns_read:
        loading["kinds"] = dict.fromkeys(problem.columns_read)
    if digits := [n for n in problem.dates if present(problem.x.cells(n))[0].isdigit()]:
        loading["text"] = [*loading.get("text", []), *digits]  # dates such as 20260131
    names = ["Table", *classes, type(pipeline.model).__name__, "split_train_test", "try_on"]
    imported = ", ".join(sorted({*names, *metrics.values()}))
    lines = [
        "from mlbook import (",
        fill(imported, WIDTH, initial_indent="    ", subsequent_indent="    "),
        ")",
        "",
        f"table = Table.load({_arguments(repr(args.file), **loading)})",
        *[f"table = table.filter(lambda row: not row.missing({problem.target!r}))"]
        * bool(problem.unlabelled),
        _features_line(problem),
        f"t = table.column({problem.target!r})",
        f"split = split_train_test({_arguments('x', 't', **splitting)})",
        "pipeline = Pipeline(",
        *_list_lines(list(map(_call, pipeline.steps))),
        f"    {_call(pipeline.model)},",
        ")",
        "fitted = pipeline.fit(split.x_train, split.t_train)",
        "trial = try_on(fitted, split.x_test, split.t_test)",
        *(f"print({name!r}, round(trial.score({metric}), 4))" for name, metric in metrics.items()),
        *["fitted = pipeline.fit(x, t)  # on all rows, to keep"] * args.all_rows,
    ]
    script = "\n".join(lines)
    # Python reads a script as UTF-8. Printed in another encoding, only ASCII would survive that.
    return script if console.is_utf8() else script.encode("ascii", "backslashreplace").decode()


def _features_line(problem: Problem) -> str:
    """It names the columns that are used or the ones that are not, whichever are fewer."""
    unread = [name for name, why in problem.left_out.items() if why == AS_ASKED]
    unused = [problem.target, *(name for name in problem.left_out if name not in unread)]
    if len(unused) < len(problem.x.names):
        return f"x = table.drop({unused!r})"
    return f"x = table.select({problem.x.names!r})"


def _list_lines(calls: list[str]) -> list[str]:
    if len(line := f"    [{', '.join(calls)}],") <= WIDTH:
        return [line]
    return ["    [", *(f"        {call}," for call in calls), "    ],"]


def _call(part: Any) -> str:
    """The call that makes a step or model, with only the settings that are not its defaults."""
    changed = {
        f.name: getattr(part, f.name) for f in fields(part) if getattr(part, f.name) != f.default
    }
    return f"{type(part).__name__}({_arguments(**changed)})"


def _arguments(*positional: str, **named: Any) -> str:
    return ", ".join([*positional, *(f"{name}={value!r}" for name, value in named.items())])

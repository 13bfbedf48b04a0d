"""Telling the user what was decided about their file."""

from collections.abc import Iterable

from mlbook.apps.lessons.report import Report
from mlbook.apps.own_data.plans import MOST_DUMMIES
from mlbook.apps.own_data.problem import Problem
from mlbook.files.sheet import folded
from mlbook.support.cells import Label, present
from mlbook.support.display import counted
from mlbook.support.errors import some_of


def tell_problem(report: Report, problem: Problem) -> None:
    """The task, and the rows and columns that are left out."""
    classes = sorted(set(problem.t))
    if problem.task == "classification":
        what = f"one of {len(classes)} classes ({some_of(classes, 6)})"
    else:
        what = "a number"
    either = not isinstance(classes[0], str) and 2 < len(classes) <= 50
    report.text(
        f"Task: {problem.task}. From {counted(len(problem.x), 'row')}, predict {problem.target}, "
        f"{what}.{' Use --task to say otherwise.' if either else ''}"
    )
    if problem.unlabelled:
        report.text(f"Left out: {counted(problem.unlabelled, 'row')} with no {problem.target}.")
    if problem.remark:
        report.text(f"Note that {problem.remark}.")
    if unit := problem.units.get(problem.target):
        report.text(f"{problem.target} is read, and predicted, without its {unit!r}.")
    if problem.left_out:
        reasons = ", ".join(f"{name} ({why})" for name, why in problem.left_out.items())
        report.text(f"Columns left out: {reasons}. Use --keep or --drop to say otherwise.")


def tell_untested(report: Report, problem: Problem, tested: Iterable[Label]) -> None:
    """Any class that the scores say nothing about."""
    if problem.task == "classification" and (absent := set(problem.t).difference(tested)):
        report.text(f"Too rare to be among the rows scored: {some_of(sorted(absent))}.")


def tell_columns(report: Report, problem: Problem, filled: bool) -> None:
    """Each feature's kind, and what becomes of its blanks and categories."""
    rows = []
    for name, blanks in problem.x.count_missing().items():
        kind, notes = problem.x.kind(name), []
        if unit := problem.units.get(name):
            notes.append(f"without its {unit!r}")
        if blanks:
            stand_in = "commonest value" if kind == "text" else "mean"
            notes.append(f"blanks get the training {stand_in}" if filled else "blanks stay blank")
        if kind == "text":
            categories = set(present(problem.x.cells(name)))
            notes.append(f"{len(categories):,} categories")
            if filled and len(categories) > MOST_DUMMIES:
                notes.append(f"only the commonest {MOST_DUMMIES} count")
            if len(set(map(folded, categories))) < len(categories):
                notes.append("some differ only in letter case, width or spacing")
            if all(map(str.isdigit, categories)):
                notes.append("codes; if they are amounts, use --number")
        rows.append([name, kind, blanks, "; ".join(notes)])
    report.table(["feature", "read as", "blanks", ""], rows)

"""Telling the user what was decided about their file."""

from collections.abc import Collection, Iterable
from typing import Any

from mlbook.apps.lessons.report import Report
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.text_columns import MOST_CATEGORIES
from mlbook.files.sheet import folded
from mlbook.pipeline import Pipeline
from mlbook.support.cells import Cell, Label, present
from mlbook.support.display import counted, listed
from mlbook.support.errors import some_of

MOST_LISTED = 20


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
    if isinstance(classes[0], str) and len(set(map(folded, classes))) < len(classes):
        report.text(
            "Some classes differ only in letter case, width or spacing. They count as different "
            "classes; if they are the same, correct the file."
        )
    if problem.unlabelled:
        report.text(f"Left out: {counted(problem.unlabelled, 'row')} with no {problem.target}.")
    if problem.remark:
        report.text(f"Note that {problem.remark}.")
    if unit := problem.units.get(problem.target):
        report.text(f"{problem.target} is read, and predicted, without its {unit!r}.")
    if problem.left_out:
        reasons = listed((f"{name} ({why})" for name, why in problem.left_out.items()), MOST_LISTED)
        report.text(f"Columns left out: {reasons}. Use --keep or --drop to say otherwise.")


def tell_untested(report: Report, problem: Problem, tested: Iterable[Label]) -> None:
    """Any class that the scores say nothing about."""
    if problem.task == "classification" and (absent := set(problem.t).difference(tested)):
        report.text(f"Too rare to be among the rows scored: {some_of(sorted(absent))}.")


def tell_model(report: Report, problem: Problem, name: str, case: str | None) -> None:
    """The model that was chosen for the user, in this `case`. With no case, they chose it."""
    if case:
        advice = "Use --model to say otherwise; `mlbook compare` ranks the others."
        if problem.free_text and problem.task == "classification" and name != "bayes":
            advice = "Where the words say most, try --model bayes, which counts far more of them."
        report.text(f"Model: {name}, the default for {case}. {advice}")


def tell_columns(report: Report, problem: Problem, pipeline: Pipeline[Any]) -> None:
    """Each feature's kind, and what becomes of it. Of many, the ones with a caution come first."""
    x, categories = problem.x, problem.categories
    kinds = dict.fromkeys(x.names, "number") | dict.fromkeys(categories, "text")
    kinds |= dict.fromkeys(problem.dates, "date") | dict.fromkeys(problem.free_text, "free text")
    steps = {type(step).__name__ for step in pipeline.steps}
    cautions = {name: _cautions(problem, name, kind, steps) for name, kind in kinds.items()}
    shown = set(sorted(kinds, key=lambda name: not cautions[name])[:MOST_LISTED])
    rows: list[list[Cell]] = []
    for name in filter(shown.__contains__, kinds):
        notes = []
        if blanks := x.cells(name).count(None):
            notes.append(_fate_of_blanks(kinds[name], steps))
        if kinds[name] == "text":
            count = len(set(present(x.cells(name))))
            notes.append("1 category" if count == 1 else f"{count:,} categories")
        rows.append([name, kinds[name], blanks, "; ".join(notes + cautions[name])])
    if len(kinds) > len(shown):
        rows.append([f"({len(kinds) - len(shown):,} more)", None, None, None])
    report.table(["feature", "read as", "blanks", ""], rows)


def _fate_of_blanks(kind: str, steps: Collection[str]) -> str:
    if kind == "text":
        return "blanks are a category"
    if kind == "free text":
        return "blanks have no words"
    return "blanks get the training mean" if "MeanImputer" in steps else "blanks stay blank"


def _cautions(problem: Problem, name: str, kind: str, steps: Collection[str]) -> list[str]:
    """What the user might not expect of a column."""
    notes = []
    if unit := problem.units.get(name):
        notes.append(f"without its {unit!r}")
    if kind == "date":
        order = problem.dates[name]
        notes.append(f"{order}; split into its parts" if order else "split into its parts")
    if kind == "free text":
        notes.append("its commonest words are counted")
    if kind == "text":
        categories = set(present(problem.x.cells(name)))
        if "Dummy" in steps and len(categories) > MOST_CATEGORIES:
            notes.append(f"only the commonest {MOST_CATEGORIES} count")
        if len(set(map(folded, categories))) < len(categories):
            notes.append("some differ only in letter case, width or spacing")
        if all(map(str.isdigit, categories)):
            notes.append("codes; if they are amounts, use --number")
    return notes

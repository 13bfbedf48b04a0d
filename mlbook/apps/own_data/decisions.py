"""Telling the user what was decided about their file."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any

from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.scoring import WIDTH
from mlbook.apps.own_data.text_columns import MOST_CATEGORIES
from mlbook.files.names import folded
from mlbook.pipeline import Pipeline
from mlbook.support.cells import Cell, Label, present
from mlbook.support.display import counted, listed, shortened, show
from mlbook.support.errors import some_of

MOST_LISTED = 20
MOST_REMARKS = 5
NAME_WIDTH, VALUES_WIDTH = 24, 33  # with the kind and the blanks, they fill a line


def console_report(silent: bool = False) -> Report:
    """A report whose paragraphs fit a standard terminal."""
    return Report((lambda block: None) if silent else partial(print_block, width=WIDTH))


def tell_problem(report: Report, problem: Problem) -> None:
    """The task, and the rows and columns that are left out."""
    classes = sorted(set(problem.t))
    what = f"a number from {summary_of(classes)}"
    if problem.task == "classification":
        what = f"one of {len(classes)} classes ({some_of(classes, 6)})"
    said = [f"From {counted(len(problem.x), 'row')}, predict {problem.target}, {what}."]
    if not isinstance(classes[0], str) and 2 < len(classes) <= 50:
        said.append("Use --task to say otherwise.")
    if isinstance(classes[0], str) and len(set(map(folded, classes))) < len(classes):
        said.append(
            "Some classes differ only in letter case, width or spacing. They count as different "
            "classes; if they are the same, correct the file."
        )
    if unit := problem.source.rules[problem.target].unit:
        said.append(f"{problem.target} is read, and predicted, without its {unit!r}.")
    if unlabelled := problem.source.unlabelled:
        said.append(f"Left out: {counted(unlabelled, 'row')} with no {problem.target}.")
    report.text(f"Task: {problem.task}. {' '.join(said)}")
    if problem.left_out:
        reasons = listed((f"{name} ({why})" for name, why in problem.left_out.items()), MOST_LISTED)
        report.text(f"Columns left out: {reasons}. Use --keep or --drop to say otherwise.")


def notes_on(problem: Problem, idle: Mapping[str, str]) -> list[str]:
    """What may surprise the user, such as options that changed nothing. `idle` may add to those."""
    remarks = [f"Note that {remark}." for remark in problem.source.remarks[:MOST_REMARKS]]
    if more := len(problem.source.remarks[MOST_REMARKS:]):
        remarks.append(f"The same goes for {counted(more, 'more column')}; see --columns.")
    options = {**problem.idle, **idle}
    return remarks + [f"{option} changed nothing: {why}." for option, why in options.items()]


def tell_untested(report: Report, problem: Problem, tested: Iterable[Label]) -> None:
    """Any class that the scores say nothing about."""
    if problem.task == "classification" and (absent := set(problem.t).difference(tested)):
        report.text(f"Too rare to be among the rows scored: {some_of(sorted(absent))}.")


def tell_model(report: Report, problem: Problem, name: str, case: str | None) -> None:
    """The model that was chosen for the user, in this `case`. With no case, they chose it."""
    if case:
        advice = "`mlbook compare` ranks the others."
        if problem.free_text and problem.task == "classification" and name != "bayes":
            advice = "Where the words say most, try --model bayes, which counts far more of them."
        report.text(f"Model: {name}, the default for {case}. {advice}")


def tell_columns(
    report: Report, problem: Problem, pipeline: Pipeline[Any] | None, every: bool
) -> None:
    """Each feature's kind and values, and what becomes of it. Of many, the unusual come first."""
    x = problem.x
    kinds = dict.fromkeys(x.names, "number") | dict.fromkeys(problem.categories, "text")
    kinds |= dict.fromkeys(problem.dates, "date") | dict.fromkeys(problem.free_text, "free text")
    steps = {type(step).__name__ for step in (pipeline.steps if pipeline else ())}
    cautions = {name: _cautions(problem, name, kind, steps) for name, kind in kinds.items()}
    shown = set(sorted(kinds, key=lambda n: not cautions[n])[: None if every else MOST_LISTED])
    rows: list[list[Cell]] = []
    columns_of = defaultdict(list)
    for name in [name for name in kinds if name in shown]:
        cells, kind = x.cells(name), kinds[name]
        times = problem.dates[name].times if kind == "date" else ()
        values = shortened(summary_of(present(times or cells), kind), VALUES_WIDTH, "...")
        rows.append([shortened(name, NAME_WIDTH, "..."), kind, cells.count(None), values])
        for caution in cautions[name]:
            columns_of[caution].append(name)
    report.table(["feature", "read as", "blanks", "values"], rows)
    said = [f"{listed(names, 6)}: {caution}." for caution, names in columns_of.items()]
    if hidden := len(kinds) - len(shown):
        said.insert(0, f"--columns shows {hidden:,} more.")
    if said:
        report.text(" ".join(said))


def summary_of(values: Sequence[Cell], kind: str = "number") -> str:
    """The range of numbers or of dates, which come as days since 1970, or the commonest texts.

    >>> summary_of([3, -200, 12.5]), summary_of(["S", "C", "C"], "text")
    ('-200 to 12.5', '2 kinds: C, S')
    """
    if not values or kind == "free text":
        return show(values[0] if values else None)
    if kind == "number":
        return f"{show(min(values))} to {show(max(values))}"
    if not isinstance(values[0], str):
        return " to ".join(
            str(date(1970, 1, 1) + timedelta(end(values) // 1)) for end in (min, max)
        )
    counts = Counter(values)
    return f"{counted(len(counts), 'kind')}: {', '.join(v for v, _ in counts.most_common(12))}"


def _cautions(problem: Problem, name: str, kind: str, steps: Collection[str]) -> list[str]:
    """What the user might not expect of a column."""
    notes = []
    if unit := problem.source.rules[name].unit:
        notes.append(f"without its {unit!r}")
    if kind == "date":
        order = problem.dates[name].order
        notes.append(f"{order}; split into its parts" if order else "split into its parts")
    if name in problem.trends and "Cap" in steps:
        notes.append("the latest quarter of the training rows count as one time")
    if kind == "free text":
        notes.append("its commonest words are counted")
    if kind == "number" and "MeanImputer" in steps and None in problem.x.cells(name):
        notes.append("blanks get the training mean")
    if kind == "text":
        categories = set(present(problem.x.cells(name)))
        if "Dummy" in steps and len(categories) > MOST_CATEGORIES:
            notes.append(f"only the commonest {MOST_CATEGORIES} count")
        if len(set(map(folded, categories))) < len(categories):
            notes.append("some differ only in letter case, width or spacing")
        if all(map(str.isdigit, categories)):
            notes.append("codes; if they are amounts, use --number")
    return notes

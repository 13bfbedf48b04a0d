"""`mlbook evaluate`: a saved pipeline's scores on a file whose rows have labels."""

import json
from argparse import Namespace
from collections.abc import Sequence
from typing import Any

from mlbook import FittedPipeline, Table
from mlbook.apps.console import note
from mlbook.apps.own_data.decisions import console_report
from mlbook.apps.own_data.new_file import NewFile
from mlbook.apps.own_data.plans import BASELINES
from mlbook.apps.own_data.saved import as_spelled_in, load_pipeline
from mlbook.apps.own_data.scoring import scoring_for, tell_results
from mlbook.evaluation.cross_validation import Trial, try_on
from mlbook.files.blanks import check_labels
from mlbook.files.names import folded
from mlbook.files.numeric import Rule
from mlbook.probabilities import predict_both
from mlbook.support.cells import Label, Labels, kind_of
from mlbook.support.display import counted
from mlbook.support.errors import DataError, SettingError, some_of


def main(args: Namespace) -> None:
    fitted = load_pipeline(args.model)
    classes = tuple(getattr(fitted.model, "classes", ()))
    task = "classification" if classes else "regression"
    rule = target_rule(fitted, args.target, classes)
    new = NewFile(fitted, args, {rule.name: rule})
    trial = try_on_file(new, rule.name, classes)
    if not trial.actual:
        raise DataError(f"{args.file} has no row with a value for {rule.name!r}; nothing to score")
    unknown = sorted(set(trial.actual).difference(classes)) if classes else []
    if new.file.find(rule.name) not in map(new.file.find, args.text):
        check_labels(rule.name, unknown)
    scoring = scoring_for(task, [*trial.actual, *classes], args.positive)
    rows = Table.from_columns({"row": range(len(trial.actual))})
    baseline = try_on(BASELINES[task].fit(rows, trial.actual), rows, trial.actual)
    trial = trial._replace(probabilities=None) if unknown else trial
    found = scoring.results(trial, baseline._replace(labels=frozenset(classes)), range(len(rows)))
    if args.positive is not None and not classes:
        note("--positive changed nothing: there are no classes")
    new.tell_what_was_odd()
    unlabelled = new.n_rows - len(trial.actual)
    if args.json:
        summary = {"task": task, "rows": len(trial.actual), "unlabelled": unlabelled}
        print(json.dumps(summary | {"unknown_labels": unknown} | found))
        return
    report = console_report()
    if unlabelled:
        report.text(f"Left out: {counted(unlabelled, 'row')} with no {rule.name}.")
    if unknown:
        report.text(
            f"Training never saw these labels, so their rows are wrong: {some_of(unknown)}."
        )
    report.text(f"Predicting {rule.name}, scored on {counted(len(trial.actual), 'row')}:")
    tell_results(report, scoring, found, "model")
    report.text("Rows that the model was trained on flatter it.")


def target_rule(fitted: FittedPipeline[Any], asked: str | None, classes: Labels) -> Rule:
    """The labels' column, to be read as the training labels were."""
    name = asked or fitted.target
    if name is None:
        raise SettingError("this model does not record its target; name the column with --target")
    if folded(name) in map(folded, fitted.kinds):
        raise SettingError(f"{name!r} is one of the model's features; choose another --target")
    trained = fitted.target or name
    kind = kind_of(classes) if classes else "number"
    return Rule(name, kind, fitted.missing.get(trained, ()), fitted.units.get(trained))


def try_on_file(new: NewFile, target: str, classes: Labels) -> Trial:
    """What the pipeline says about each row that has a label."""
    actual: list[Label] = []
    predicted: list[Label] = []
    probabilities: list[Sequence[float]] = []
    for sheet, table in new.blocks():
        labels = as_spelled_in(classes, table.cells(target))
        labelled = [row for row, label in enumerate(labels) if label is not None]
        with new.placing_errors(sheet):
            said, chances = predict_both(new.fitted, table.take(labelled))
        actual += [labels[row] for row in labelled]
        predicted += said
        probabilities += chances or []
    return Trial(actual, predicted, classes, probabilities or None)

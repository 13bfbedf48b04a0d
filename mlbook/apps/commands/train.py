"""`mlbook train`: fit one model to a user's file, and score it on rows held back."""

import json
from argparse import Namespace
from contextlib import suppress
from typing import Any, NamedTuple

from mlbook import DataError, FittedPipeline, Pipeline, SettingError, take_fold, try_on
from mlbook.apps.lessons.report import Report
from mlbook.apps.own_data import decisions
from mlbook.apps.own_data.doubts import doubts_about
from mlbook.apps.own_data.importance import importance_of
from mlbook.apps.own_data.new_groups import (
    NewGroups,
    group_column,
    may_have_groups,
    score_new_groups,
    tell_both,
)
from mlbook.apps.own_data.on_cores import fit_on_cores
from mlbook.apps.own_data.plans import BASELINES, build_pipeline, default_model, suited_to
from mlbook.apps.own_data.problem import Problem, load_problem
from mlbook.apps.own_data.saved import refuse_to_overwrite
from mlbook.apps.own_data.scoring import WIDTH, tell_results
from mlbook.apps.own_data.script import python_for
from mlbook.evaluation.split import Fold
from mlbook.files.columns import with_rules
from mlbook.files.model_file import check_model_path, save_model
from mlbook.models.naive_bayes import FittedMultinomialNB
from mlbook.support.display import shortened

MOST_IMPORTANT = 8


class Outcome(NamedTuple):
    """A pipeline that was fitted on one side of a fold, and all that the other side showed."""

    fitted: FittedPipeline[Any]
    fold: Fold
    results: dict[str, Any]
    new_groups: NewGroups | None
    importances: dict[str, float]
    importance_measure: str
    doubts: list[str]


def main(args: Namespace) -> None:
    """The scores come before the save, and neither is lost if the other cannot be written."""
    check_saving(args)
    problem = load_problem(args)
    [fold] = problem.usable([problem.split.holdout(problem.classes)])
    problem = problem.learnable_from(fold.train)
    usual, case = default_model(problem)
    name = args.model or usual
    problem = suited_to(name, problem)
    pipeline = build_pipeline(name, problem, args.set)
    report = decisions.console_report(silent=args.json)
    notes = decisions.notes_on(problem, idle(args, usual, problem))
    with suppress(OSError):  # output that fails, as into `head`, will fail again after the save
        decisions.tell_problem(report, problem)
        decisions.tell_columns(report, problem, pipeline, args.columns)
        for note in [*notes, problem.split.told()]:
            report.text(note)
        decisions.tell_model(report, problem, name, None if args.model else case)

    outcome = fit_and_score(problem, name, pipeline, fold)
    with suppress(OSError):
        tell_outcome(report, problem, name, outcome)
        if args.json:
            print(json.dumps(summary(problem, name, outcome, notes)), flush=True)

    said = "Not saved; add --save PATH to keep it."
    if args.save:
        said = save(args, problem, pipeline, outcome.fitted)
    if not args.json:
        report.text(said)
        report.text("The same in Python:")
        print(python_for(args, problem, pipeline, outcome.results["test"], outcome.new_groups))


def fit_and_score(problem: Problem, name: str, pipeline: Pipeline[Any], fold: Fold) -> Outcome:
    x_train, x_test, t_train, t_test = take_fold(problem.x, problem.t, fold)
    fitted = fit_on_cores(pipeline, x_train, t_train)
    baseline = try_on(BASELINES[problem.task].fit(x_train, t_train), x_test, t_test)
    trial = try_on(fitted, x_test, t_test)
    results = problem.scoring.results(trial, baseline, problem.split.units(fold.test))
    shares, measure = importance_of(fitted, x_test, t_test, problem.scoring.first_metric)
    doubts = doubts_about(problem, results, name, pipeline.model, shares, len(x_test))
    new_groups = None
    if column := group_column(problem, shares):
        try:
            new_groups = score_new_groups(problem, pipeline, column)
        except DataError as error:  # which must not cost the user the first score
            doubts.append(
                f"The score may not hold for a new {column}. Testing that failed: {error}"
            )
    return Outcome(fitted, fold, results, new_groups, shares, measure, doubts)


def tell_outcome(report: Report, problem: Problem, name: str, outcome: Outcome) -> None:
    train, test = outcome.fold
    report.text(f"Fitted on {len(train):,} rows, and scored on {len(test):,} others:")
    tell_results(report, problem.scoring, outcome.results, name, glossary=True)
    decisions.tell_untested(report, problem, (problem.t[row] for row in test))
    if outcome.new_groups:
        tell_both(report, problem.split, outcome.results["test"], outcome.new_groups)
    tell_importance(report, problem.target, outcome)
    for doubt in outcome.doubts:
        report.text(doubt)


def summary(problem: Problem, name: str, outcome: Outcome, notes: list[str]) -> dict[str, Any]:
    """What --json prints."""
    return {
        "task": problem.task,
        "model": name,
        "rows": len(problem.x),
        "split": problem.split.as_json(len(outcome.fold.test)),
        **outcome.results,
        "new_groups": outcome.new_groups._asdict() if outcome.new_groups else None,
        "doubts": outcome.doubts,
        "notes": notes,
        "features": problem.x.names,
        "left_out": problem.left_out,
        "importances": outcome.importances,
    }


def save(
    args: Namespace, problem: Problem, pipeline: Pipeline[Any], fitted: FittedPipeline[Any]
) -> str:
    """Save the fitted pipeline, or one fitted on every row, and give the words to say so."""
    said = f"Saved to {args.save}."
    if args.all_rows:
        fitted = fit_on_cores(pipeline, problem.x, problem.t)
        said = f"Fitted again on all {len(problem.x):,} rows. {said}"
    elif problem.split.by == "time":
        said += " With --all-rows, it would learn from the latest rows too."
    save_model(with_rules(fitted, problem.target, problem.source.rules), args.save)
    return said


def idle(args: Namespace, usual_model: str, problem: Problem) -> dict[str, str]:
    """The options of `train` that changed nothing, and why."""
    name, why = args.model or usual_model, {}
    if args.model == usual_model:
        why["--model"] = "that is the model anyway"
    for setting in args.set:
        if build_pipeline(name, problem, [setting]) == build_pipeline(name, problem):
            why[f"--set {setting}"] = "that is the default"
    if args.seed is not None and problem.split.by == "time" and not may_have_groups(problem):
        why["--seed"] = "a split by time draws no lots"
    if args.columns and (args.json or len(problem.x.names) <= decisions.MOST_LISTED):
        why["--columns"] = "--json has no table of them" if args.json else "all are shown anyway"
    return why


def check_saving(args: Namespace) -> None:
    """Find out before training that the result could not be kept."""
    refuse_to_overwrite(args.save, args.file)
    if args.save is not None:
        check_model_path(args.save)
    elif args.all_rows:
        raise SettingError("--all-rows changes only what is saved; add --save PATH")


def tell_importance(report: Report, target: str, outcome: Outcome) -> None:
    """The few columns that matter most and, for naive Bayes on counts, the words that do.

    No score shows whether a column is known in time, so the user is always asked.
    """
    fitted, shares = outcome.fitted, outcome.importances
    if shares:
        first = list(shares)[:MOST_IMPORTANT]
        names = [name for name in first if shares[name] > 0.005] or first
        columns = ", ".join(f"{name} {shares[name]:.0%}" for name in names)
        report.text(
            f"The most important columns, by {outcome.importance_measure}: {columns}. Would each "
            f"be known before {target} is? If not, it leaks the answer: leave it out with --drop."
        )
    if isinstance(fitted.model, FittedMultinomialNB):
        lines = fitted.model.describe().splitlines()
        report.code("\n".join(shortened(line, WIDTH - 2, "...") for line in lines))

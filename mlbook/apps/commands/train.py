"""`mlbook train`: fit one model to a user's file, and score it on rows held back."""

import json
from argparse import Namespace
from contextlib import suppress
from typing import Any

from mlbook import SettingError, take_fold, try_on
from mlbook.apps.lessons.report import Report
from mlbook.apps.own_data import decisions
from mlbook.apps.own_data.doubts import doubts_about
from mlbook.apps.own_data.importance import importance_of
from mlbook.apps.own_data.on_cores import fit_on_cores
from mlbook.apps.own_data.plans import BASELINES, build_pipeline, default_model, suited_to
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.redundant import checked_problem
from mlbook.apps.own_data.saved import refuse_to_overwrite
from mlbook.apps.own_data.scoring import METRICS, WIDTH, tell_results
from mlbook.apps.own_data.script import python_for
from mlbook.files.columns import with_rules
from mlbook.files.model_file import check_model_path, save_model
from mlbook.support.display import shortened

MOST_IMPORTANT = 8


def main(args: Namespace) -> None:
    """The scores come before the save, and neither is lost if the other cannot be written."""
    check_saving(args)
    problem = checked_problem(args)
    split, task = problem.split, problem.task
    [fold] = problem.usable([split.holdout(problem.classes)])
    problem = problem.learnable_from(fold.train)
    usual, case = default_model(problem)
    name = args.model or usual
    if args.model == usual:
        problem = problem._replace(idle=problem.idle | {"--model": "that is the model anyway"})
    problem = suited_to(name, problem)
    pipeline = build_pipeline(name, problem, args.set)
    report = decisions.console_report(silent=args.json)
    notes = decisions.notes_on(problem, idle(args, name, problem))
    with suppress(OSError):  # output that fails, as into `head`, will fail again after the save
        decisions.tell_problem(report, problem)
        decisions.tell_columns(report, problem, pipeline, args.columns)
        for note in [*notes, split.told()]:
            report.text(note)
        decisions.tell_model(report, problem, name, None if args.model else case)

    x_train, x_test, t_train, t_test = take_fold(problem.x, problem.t, fold)
    fitted = fit_on_cores(pipeline, x_train, t_train)
    baseline = try_on(BASELINES[task].fit(x_train, t_train), x_test, t_test)
    trial = try_on(fitted, x_test, t_test)
    found = problem.scoring.results(trial, baseline, split.units(fold.test))
    shares, by = importance_of(fitted, x_test, t_test, next(iter(METRICS[task].values())))
    doubts = doubts_about(problem, found, pipeline.model, shares, len(x_test))
    with suppress(OSError):
        report.text(f"Fitted on {len(x_train):,} rows, and scored on {len(x_test):,} others:")
        tell_results(report, problem.scoring, found, name, glossary=True)
        decisions.tell_untested(report, problem, t_test)
        tell_importance(report, fitted, shares, by)
        for doubt in doubts:
            report.text(doubt)
        if args.json:
            summary = {"task": task, "model": name, "rows": len(problem.x)}
            summary |= {"split": split.as_json(len(x_test)), **found, "doubts": doubts}
            summary |= {"notes": notes, "features": problem.x.names, "left_out": problem.left_out}
            print(json.dumps(summary | {"importances": shares}), flush=True)

    said = "Not saved; add --save PATH to keep it."
    if args.save:
        kept = fit_on_cores(pipeline, problem.x, problem.t) if args.all_rows else fitted
        save_model(with_rules(kept, problem.target, problem.rules), args.save)
        said = f"Fitted again on all {len(problem.x):,} rows. " * args.all_rows
        said += f"Saved to {args.save}."
        if split.by == "time" and not args.all_rows:
            said += " With --all-rows, it would learn from the latest rows too."
    if not args.json:
        report.text(said)
        report.text("The same in Python:")
        print(python_for(args, problem, pipeline, found["test"]))


def idle(args: Namespace, name: str, problem: Problem) -> dict[str, str]:
    """The options of `train` that changed nothing, and why."""
    usual = build_pipeline(name, problem)
    same = [setting for setting in args.set if build_pipeline(name, problem, [setting]) == usual]
    why = {f"--set {setting}": "that is the default" for setting in same}
    if args.seed is not None and problem.split.by == "time":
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


def tell_importance(report: Report, fitted: Any, shares: dict[str, float], measure: str) -> None:
    """The few columns that matter most and, for naive Bayes on counts, the words that do."""
    if shares and len(fitted.kinds) + len(shares) > 2:
        first = list(shares)[:MOST_IMPORTANT]
        names = [name for name in first if shares[name] > 0.005] or first
        columns = ", ".join(f"{name} {shares[name]:.0%}" for name in names)
        report.text(f"The most important columns, by {measure}: {columns}.")
    if hasattr(fitted.model, "telling_words"):
        lines = fitted.model.describe().splitlines()
        report.code("\n".join(shortened(line, WIDTH - 2, "...") for line in lines))

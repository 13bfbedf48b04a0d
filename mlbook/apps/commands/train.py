"""`mlbook train`: fit one model to a user's file, and score it on rows held back."""

import json
from argparse import Namespace
from contextlib import suppress
from typing import Any

from mlbook.apps.console import show_lines
from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.own_data.decisions import tell_columns, tell_model, tell_problem, tell_untested
from mlbook.apps.own_data.doubts import doubts_about
from mlbook.apps.own_data.importance import Importance, importance_of
from mlbook.apps.own_data.on_cores import fit_on_cores
from mlbook.apps.own_data.plans import BASELINES, build_pipeline, default_model, suited_to
from mlbook.apps.own_data.problem import load_problem
from mlbook.apps.own_data.saved import refuse_to_overwrite
from mlbook.apps.own_data.scoring import BASELINE_LEGENDS, METRICS, legend, mean_scores, written
from mlbook.apps.own_data.script import python_for
from mlbook.evaluation.cross_validation import try_on
from mlbook.evaluation.split import take_fold
from mlbook.files.model_file import check_model_path, save_model
from mlbook.pipeline import FittedPipeline
from mlbook.support.errors import SettingError

TEST_SIZE = 0.2
MOST_IMPORTANT = 8


def main(args: Namespace) -> None:
    check_saving(args)
    problem = load_problem(args)
    task, fold = problem.task, problem.holdout(TEST_SIZE)
    problem = problem.learnable_from(fold.train)
    name, case = (args.model, None) if args.model else default_model(problem)
    problem = suited_to(name, problem)
    pipeline = build_pipeline(name, problem, args.set)
    report = Report((lambda block: None) if args.json else print_block)
    with suppress(OSError):  # output that fails, as into `head`, will fail again after the save
        tell_problem(report, problem)
        tell_columns(report, problem, pipeline)
        tell_model(report, problem, name, case)

    x_train, x_test, t_train, t_test = take_fold(problem.x, problem.t, fold)
    fitted = fit_on_cores(pipeline, x_train, t_train)
    test = mean_scores(task, [try_on(fitted, x_test, t_test)])
    if args.save:
        kept = fit_on_cores(pipeline, problem.x, problem.t) if args.all_rows else fitted
        save_model(problem.recorded_in(kept), args.save)
    baseline = mean_scores(task, [try_on(BASELINES[task].fit(x_train, t_train), x_test, t_test)])

    report.text(f"Fitted on {len(x_train):,} rows, and scored on {len(x_test):,} others:")
    rows = [[metric, written(test[metric]), written(baseline[metric])] for metric in test]
    report.table(["", name, "baseline"], rows)
    tell_untested(report, problem, t_test)
    report.text(f"{legend(task, problem.t)} {BASELINE_LEGENDS[task]}")
    importance = importance_of(fitted, x_test, t_test, next(iter(METRICS[task].values())))
    tell_importance(report, fitted, importance)
    suspect = next((column for column in importance.shares if column in problem.x), None)
    doubts = doubts_about(test, baseline, len(x_test), suspect)
    for doubt in doubts:
        report.text(doubt)
    refitted = f"Fitted again on all {len(problem.x):,} rows. " * args.all_rows
    saved = f"{refitted}Saved to {args.save}."
    report.text(saved if args.save else "Not saved; add --save PATH to keep it.")

    if args.json:
        summary = {"task": task, "model": name, "rows": len(problem.x)}
        summary |= {"test": test, "baseline": baseline, "doubts": doubts}
        summary |= {"features": problem.x.names, "left_out": problem.left_out}
        print(json.dumps(summary | {"importances": importance.shares}))
    else:
        report.text("The same in Python:")
        splitting = {"test_size": TEST_SIZE, "stratify": task == "classification"}
        print(python_for(args, problem, pipeline, splitting, list(test)))


def check_saving(args: Namespace) -> None:
    """Find out before training that the result could not be kept."""
    refuse_to_overwrite(args.save, args.file)
    if args.save is not None:
        check_model_path(args.save)
    elif args.all_rows:
        raise SettingError("--all-rows changes only what is saved; add --save PATH")


def tell_importance(report: Report, fitted: FittedPipeline[Any], importance: Importance) -> None:
    """The few columns that matter most and, for naive Bayes on counts, the words that do."""
    if importance.shares and len(fitted.kinds) + len(importance.shares) > 2:
        report.text(f"The most important columns, by their share of {importance.measure}:")
        shares = list(importance.shares.items())[:MOST_IMPORTANT]
        report.table(["column", "%"], [[name, 100 * share] for name, share in shares], digits=1)
    if hasattr(fitted.model, "telling_words"):
        report.code(show_lines(fitted.model.describe()))

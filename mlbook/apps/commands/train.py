"""`mlbook train`: fit one model to a user's file, and score it on rows held back."""

import json
from argparse import Namespace
from contextlib import suppress
from typing import Any

from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.own_data.decisions import tell_columns, tell_problem, tell_untested
from mlbook.apps.own_data.plans import BASELINES, build_pipeline
from mlbook.apps.own_data.problem import load_problem
from mlbook.apps.own_data.saved import refuse_to_overwrite
from mlbook.apps.own_data.scoring import BASELINE_LEGENDS, LEGENDS, mean_scores, written
from mlbook.apps.own_data.script import python_for
from mlbook.evaluation.cross_validation import try_on
from mlbook.evaluation.split import take_fold
from mlbook.files.model_file import check_model_path, save_model
from mlbook.protocols import Model

TEST_SIZE = 0.2


def main(args: Namespace) -> None:
    refuse_to_overwrite(args.save, args.file)
    if args.save is not None:
        check_model_path(args.save)
    problem = load_problem(args)
    fold = problem.holdout(TEST_SIZE)
    problem = problem.learnable_from(fold.train)
    split = take_fold(problem.x, problem.t, fold)
    pipeline = build_pipeline(args.model, problem.task, problem.x, args.set)
    report = Report((lambda block: None) if args.json else print_block)
    with suppress(OSError):  # output that fails, as into `head`, will fail again after the save
        tell_problem(report, problem)
        tell_columns(report, problem, filled=bool(pipeline.steps))

    def fit_and_score(model: Model[Any]) -> tuple[Any, dict[str, float]]:
        fitted = model.fit(split.x_train, split.t_train)
        return fitted, mean_scores(problem.task, [try_on(fitted, split.x_test, split.t_test)])

    fitted, test = fit_and_score(pipeline)
    if args.save:
        save_model(problem.recorded_in(fitted), args.save)
    _, baseline = fit_and_score(BASELINES[problem.task])
    report.text(
        f"Fitted on {len(split.x_train):,} rows, and scored on {len(split.x_test):,} others:"
    )
    rows = [[name, written(test[name]), written(baseline[name])] for name in test]
    report.table(["", args.model, "baseline"], rows)
    tell_untested(report, problem, split.t_test)
    report.text(f"{LEGENDS[problem.task]} {BASELINE_LEGENDS[problem.task]}")
    report.text(f"Saved to {args.save}." if args.save else "Not saved; add --save PATH to keep it.")
    report.text("The same in Python:")
    if args.json:
        summary = {"task": problem.task, "rows": len(problem.x), "test": test, "baseline": baseline}
        print(json.dumps(summary | {"features": problem.x.names, "left_out": problem.left_out}))
    else:
        splitting = {"test_size": TEST_SIZE, "stratify": problem.task == "classification"}
        print(python_for(args, problem, pipeline, splitting, list(test)))

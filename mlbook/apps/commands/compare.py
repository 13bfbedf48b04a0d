"""`mlbook compare`: every model that suits a user's file, cross-validated and ranked."""

from argparse import Namespace
from itertools import product

from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.own_data.decisions import tell_problem, tell_untested
from mlbook.apps.own_data.plans import BASELINES, build_pipeline, models_for
from mlbook.apps.own_data.problem import FEWEST_ROWS, load_problem
from mlbook.apps.own_data.scoring import BASELINE_LEGENDS, LEGENDS, METRICS, mean_scores, written
from mlbook.evaluation.cross_validation import Trial, cross_validate
from mlbook.evaluation.folds import k_fold, stratified_k_fold
from mlbook.support.progress import track
from mlbook.support.settings import check_whole

FOLDS = 5


def main(args: Namespace) -> None:
    if args.rows != "all":
        args.rows = int(args.rows) if args.rows.isdecimal() else args.rows
        check_whole("--rows, if not 'all',", args.rows, least=FEWEST_ROWS)
    problem, report = load_problem(args), Report(print_block)
    rows, task = list(range(len(problem.x))), problem.task
    sampled = args.rows != "all" and len(rows) > args.rows
    if sampled:
        rows = problem.holdout(1 - args.rows / len(rows)).train
    t = [problem.t[row] for row in rows]
    folds = stratified_k_fold(t, FOLDS) if task == "classification" else k_fold(len(t), FOLDS)
    problem = problem.learnable_from(*([rows[i] for i in fold.train] for fold in folds))
    x = problem.x.take(rows)
    tell_problem(report, problem)
    if sampled:
        report.text(
            f"Using a sample of {args.rows:,} rows, with seed 0. --rows all uses every row."
        )

    models = {name: build_pipeline(name, task, x) for name in models_for(task)}
    trials: dict[str, list[Trial]] = {name: [] for name in models}
    for fold, name in track(product(folds, models), FOLDS * len(models), "fits"):
        trials[name] += cross_validate(models[name], x, t, folds=[fold]).trials
    trials["baseline"] = cross_validate(BASELINES[task], x, t, folds=folds).trials

    metrics = list(METRICS[task])
    scores = {name: mean_scores(task, own) for name, own in trials.items()}
    ranked = sorted(scores, key=lambda name: -scores[name][metrics[0]])
    report.text(f"Mean scores over {FOLDS} folds, best {metrics[0]} first:")
    table = [[name, *(written(scores[name].get(m)) for m in metrics)] for name in ranked]
    report.table(["model", *metrics], table)
    tell_untested(report, problem, t)
    report.text(
        f"{LEGENDS[task]} {BASELINE_LEGENDS[task]} "
        "To keep a model, run `mlbook train` with --model and --save."
    )

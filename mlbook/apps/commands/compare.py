"""`mlbook compare`: every model that suits a user's file, cross-validated and ranked."""

from argparse import Namespace
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from typing import Any, NamedTuple

from mlbook.apps.console import show_lines
from mlbook.apps.cores import map_on_cores
from mlbook.apps.lessons.report import Report, print_block
from mlbook.apps.own_data.decisions import tell_problem, tell_untested
from mlbook.apps.own_data.plans import (
    BASELINES,
    build_pipeline,
    check_model,
    models_for,
    suited_to,
)
from mlbook.apps.own_data.problem import FEWEST_ROWS, Problem, load_problem
from mlbook.apps.own_data.scoring import BASELINE_LEGENDS, METRICS, legend, mean_scores, written
from mlbook.apps.own_data.sizes import why_skip
from mlbook.evaluation.cross_validation import Trial, cross_validate
from mlbook.evaluation.folds import k_fold, stratified_k_fold
from mlbook.evaluation.split import Fold
from mlbook.protocols import Model
from mlbook.support.errors import DataError
from mlbook.support.settings import check_whole

FOLDS = 5


class Job(NamedTuple):
    """One model on one fold."""

    model: Model[Any]
    problem: Problem
    fold: Fold


def main(args: Namespace) -> None:
    if args.rows != "all":
        args.rows = int(args.rows) if args.rows.isdecimal() else args.rows
        check_whole("--rows, if not 'all',", args.rows, least=FEWEST_ROWS)
    whole, report = load_problem(args), Report(print_block)
    task, named = whole.task, named_models(args.models, whole.task)
    problem = sample_of(whole, args.rows)
    t = problem.t
    folds = stratified_k_fold(t, FOLDS) if task == "classification" else k_fold(len(t), FOLDS)
    problem = problem.learnable_from(*(fold.train for fold in folds))
    tell_problem(report, whole._replace(left_out=problem.left_out))
    if len(t) < len(whole.t):
        report.text(f"Using a sample of {len(t):,} rows, with seed 0. --rows all uses every row.")
    names = named or affordable_models(report, problem)

    metrics, scores = list(METRICS[task]), {}
    for name, result in score_models(names, problem, folds):
        if isinstance(result, str):
            print(show_lines(f"{name} failed: {result}"), flush=True)
        else:
            print(f"{name}: {metrics[0]} {written(result[metrics[0]])}", flush=True)
            scores[name] = result
    if not scores:
        raise DataError("no model could be fitted, for the reasons above")
    print()
    baseline = cross_validate(BASELINES[task], problem.x, t, folds=folds)
    tell_ranking(report, scores | {"baseline": mean_scores(task, baseline.trials)}, metrics)
    tell_untested(report, whole, t)
    report.text(
        f"{legend(task, t)} {BASELINE_LEGENDS[task]} "
        "To keep a model, run `mlbook train` with --model and --save."
    )


def named_models(words: Sequence[str], task: str) -> list[str]:
    """The models that --models names, with spaces or commas between them."""
    names = " ".join(words).replace(",", " ").split()
    if names == ["all"]:
        return models_for(task)
    for name in names:
        check_model(name, task)
    return list(dict.fromkeys(names))


def sample_of(problem: Problem, size: int | str) -> Problem:
    """The problem with no more than this many rows, unless the size is "all"."""
    if isinstance(size, str) or len(problem.x) <= size:
        return problem
    rows = problem.holdout(1 - size / len(problem.x)).train
    return problem._replace(x=problem.x.take(rows), t=[problem.t[row] for row in rows])


def affordable_models(report: Report, problem: Problem) -> list[str]:
    """The models that the problem is not too large for. The user is told of the others."""
    reasons = {name: why_skip(name, problem) for name in models_for(problem.task)}
    skipped = ", ".join(f"{name} ({why})" for name, why in reasons.items() if why)
    report.text(f"Skipped as slow: {skipped}. Name them with --models, or use --models all.")
    return [name for name, why in reasons.items() if not why]


def score_models(
    names: Sequence[str], problem: Problem, folds: Sequence[Fold]
) -> Iterator[tuple[str, dict[str, float] | str]]:
    """Each model's mean scores, or why it refused the table, as soon as its folds are done."""
    jobs = []
    for name in names:
        own = suited_to(name, problem)
        jobs += [Job(build_pipeline(name, own), own, fold) for fold in folds]
    with closing(map_on_cores(try_job, jobs)) as results:  # type: ignore[type-var]
        for name in names:
            outcomes = [next(results) for _ in folds]
            trials = [outcome for outcome in outcomes if isinstance(outcome, Trial)]
            refusals = [outcome for outcome in outcomes if isinstance(outcome, str)]
            yield name, refusals[0] if refusals else mean_scores(problem.task, trials)
        next(results, None)  # lets the workers end of their own accord


def try_job(job: Job) -> Trial | str:
    """One model's refusal must not cost the user all the others' scores, so it is only text."""
    try:
        return cross_validate(job.model, job.problem.x, job.problem.t, folds=[job.fold]).trials[0]
    except DataError as error:
        return str(error)


def tell_ranking(
    report: Report, scores: Mapping[str, Mapping[str, float]], metrics: Sequence[str]
) -> None:
    ranked = sorted(scores, key=lambda name: -scores[name][metrics[0]])
    report.text(f"Mean scores over {FOLDS} folds, best {metrics[0]} first:")
    table = [[name, *(written(scores[name].get(m)) for m in metrics)] for name in ranked]
    report.table(["model", *metrics], table)

"""`mlbook compare`: every model that suits a user's file, cross-validated and ranked."""

from argparse import Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from typing import Any, NamedTuple

from mlbook import DataError, Pipeline, Table, cross_validate, split_train_test, take_fold, try_on
from mlbook.apps.cores import map_on_cores
from mlbook.apps.lessons.report import Report
from mlbook.apps.own_data import decisions, plans
from mlbook.apps.own_data.doubts import exact_leak
from mlbook.apps.own_data.importance import gain_shares, importance_of
from mlbook.apps.own_data.labelled import FEWEST_ROWS
from mlbook.apps.own_data.new_groups import group_column, may_have_groups, tell_group_option
from mlbook.apps.own_data.problem import Problem, load_problem
from mlbook.apps.own_data.scoring import METRICS, written
from mlbook.apps.own_data.sizes import ON_REQUEST, why_skip
from mlbook.evaluation.cross_validation import Trial
from mlbook.evaluation.split import Fold
from mlbook.support.cells import Labels
from mlbook.support.display import counted
from mlbook.support.progress import track
from mlbook.support.settings import check_whole

SAMPLE = 2_000


class Outcome(NamedTuple):
    """One model's test on one fold. On the last fold, trees also give their columns' shares."""

    trial: Trial
    shares: dict[str, float] | None


def main(args: Namespace) -> None:
    size = int(args.rows) if (args.rows or "").isdecimal() else args.rows or SAMPLE
    if size != "all":
        check_whole("--rows, if not 'all',", size, least=FEWEST_ROWS)
    whole, report = load_problem(args), decisions.console_report()
    named, problem = named_models(args.models, whole.task), sample_of(whole, size)
    folds = problem.usable(problem.split.folds(problem.classes))
    problem = problem.learnable_from(*(fold.train for fold in folds))
    decisions.tell_problem(report, whole._replace(left_out=problem.left_out))
    if args.columns:
        decisions.tell_columns(report, whole, None, every=True)
    tell_split(report, args, whole, problem)

    scores, last = {}, {}
    for name, result in score_models(named or affordable_models(report, problem), problem, folds):
        if isinstance(result, str):
            report.text(f"{name} failed: {result}")
        else:
            scores[name] = problem.scoring.mean_scores([outcome.trial for outcome in result])
            last[name] = result[-1]
    if not scores:
        raise DataError("no model could be fitted, for the reasons above")
    best = ranked(scores, problem.scoring.headline)[0]
    baseline = cross_validate(plans.BASELINES[problem.task], problem.x, problem.t, folds=folds)
    scores = {"baseline": problem.scoring.mean_scores(baseline.trials)} | scores
    tell_ranking(report, problem, scores, len(folds))
    decisions.tell_untested(report, whole, (problem.t[row] for fold in folds for row in fold.test))
    if may_have_groups(whole):
        shares = {} if len(whole.ids) == 1 else importances(best, problem, folds[-1], last[best])
        if column := group_column(whole, shares):
            tell_group_option(report, column)
    for doubt in exact_leak(problem):
        report.text(doubt)
    report.text(
        f"{problem.scoring.legend()} To keep a model, run `mlbook train` with --model and --save."
    )


def tell_split(report: Report, args: Namespace, whole: Problem, sample: Problem) -> None:
    """Which rows are used and held back, after any notes on the file and the options."""
    told, idle = sample.split.told(), {}
    if len(sample.t) < len(whole.t):
        told += f" Using a sample of {len(sample.t):,} rows; --rows all uses every row."
    else:
        if args.rows and len(whole.t) <= SAMPLE:
            idle["--rows"] = "every row is used anyway"
        if args.seed is not None and sample.split.by == "time":
            idle["--seed"] = "a split by time draws no lots"
    for note in [*decisions.notes_on(sample, idle), told]:
        report.text(note)


def named_models(words: Sequence[str], task: str) -> list[str]:
    """The models that --models names, with spaces or commas between them."""
    names = " ".join(words).replace(",", " ").split()
    if names == ["all"]:
        return plans.models_for(task)
    for name in names:
        plans.check_model(name, task)
    return list(dict.fromkeys(names))


def sample_of(problem: Problem, size: int | str) -> Problem:
    """The problem with no more than this many rows, unless the size is "all"."""
    if isinstance(size, str) or len(problem.x) <= size:
        return problem
    split, share = problem.split, 1 - size / len(problem.x)
    numbers = Table.from_columns({"row": range(len(problem.x))})
    sample = split_train_test(numbers, problem.t, share, split.seed, bool(problem.classes))
    rows = sample.x_train.column("row")
    split = split._replace(keys=[split.keys[row] for row in rows])
    return problem._replace(x=problem.x.take(rows), t=sample.t_train, split=split)


def affordable_models(report: Report, problem: Problem) -> list[str]:
    """The usual models that the problem is not too large for. The user is told of the others."""
    reasons = {name: why_skip(name, problem) for name in plans.models_for(problem.task)}
    names = [name for name, why in reasons.items() if not why and name not in ON_REQUEST]
    others = [f"{n} ({why})" if why else n for n, why in reasons.items() if n not in names]
    report.text(f"Run only if named with --models: {', '.join(others)}.")
    return names


def score_models(
    names: Sequence[str], problem: Problem, folds: Sequence[Fold]
) -> Iterator[tuple[str, list[Outcome] | str]]:
    """Each model's outcome on every fold, or why it refused the table."""
    jobs = []
    for name in names:
        own = plans.suited_to(name, problem)
        job = partial(try_fold, plans.build_pipeline(name, own), own.x, own.t)
        jobs += [partial(job, fold, with_shares=fold is folds[-1]) for fold in folds]
    with closing(map_on_cores(try_job, jobs)) as results:  # type: ignore[type-var]
        for name in track(names, len(names), "models"):
            found = [next(results) for _ in folds]
            outcomes = [each for each in found if isinstance(each, Outcome)]
            refusals = [each for each in found if isinstance(each, str)]
            yield name, refusals[0] if refusals else outcomes


def try_job(job: Callable[[], Outcome]) -> Outcome | str:
    """One model's refusal must not cost the user all the others' scores, so it is only text."""
    try:
        return job()
    except DataError as error:
        return str(error)


def try_fold(
    pipeline: Pipeline[Any], x: Table, t: Labels, fold: Fold, with_shares: bool
) -> Outcome:
    x_train, x_test, t_train, t_test = take_fold(x, t, fold)
    fitted = pipeline.fit(x_train, t_train)
    trial = try_on(fitted, x_test, t_test)._replace(labels=frozenset(t))
    return Outcome(trial, gain_shares(fitted) if with_shares else None)


def importances(name: str, problem: Problem, fold: Fold, last: Outcome) -> dict[str, float]:
    """The columns' shares in the named model. Unless its last outcome has them, it is refitted."""
    if last.shares is not None:
        return last.shares
    own = plans.suited_to(name, problem)
    x_train, x_test, t_train, t_test = take_fold(own.x, own.t, fold)
    fitted = plans.build_pipeline(name, own).fit(x_train, t_train)
    shares, _ = importance_of(fitted, x_test, t_test, own.scoring.first_metric)
    return shares


def ranked(scores: Mapping[str, Mapping[str, float]], metric: str) -> list[str]:
    """The models, best first. Of equals, the one that ranks the rows better leads."""
    return sorted(scores, key=lambda name: (-scores[name][metric], -scores[name].get("auc", 0.5)))


def tell_ranking(
    report: Report, problem: Problem, scores: Mapping[str, Mapping[str, float]], k: int
) -> None:
    first, metrics = problem.scoring.headline, METRICS[problem.task]
    names = ranked(scores, first)
    report.text(f"Mean scores over {counted(k, 'fold')}, best {first} first:")
    table = [[name, *(written(scores[name].get(m)) for m in metrics)] for name in names]
    report.table(["model", *metrics], table)

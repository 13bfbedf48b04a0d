"""A second score, for rows from a shop, a country or a patient that the model has not seen."""

from collections.abc import Mapping, Sequence
from shlex import quote
from typing import Any, NamedTuple

from mlbook import Pipeline, take_fold, try_on
from mlbook.apps.lessons.report import Report
from mlbook.apps.own_data.groups import forms_groups, is_named_for_a_person
from mlbook.apps.own_data.on_cores import fit_on_cores
from mlbook.apps.own_data.problem import Problem
from mlbook.apps.own_data.scoring import written
from mlbook.apps.own_data.splits import Split, group_split
from mlbook.support.display import shortened

NAME_WIDTH = 24


class NewGroups(NamedTuple):
    """The scores on rows whose value in this column was held out of training."""

    column: str
    test: dict[str, float]


def group_column(problem: Problem, shares: Mapping[str, float]) -> str | None:
    """The column to score new values of, unless they are what the split holds back already.

    It is a person, or else the most important ID, or else a category that leads the `shares`.
    """
    ids = sorted(problem.ids, key=lambda n: (not is_named_for_a_person(n), -shares.get(n, 0)))
    leading = problem.x.names if len(problem.x.names) == 1 else list(shares)[:1]
    columns = ids or grouping_categories(problem, leading)
    made_the_split = () if problem.split.by == "copies" else problem.split.columns
    if not columns or any(name in made_the_split for name in columns):
        return None
    return columns[0]


def may_have_groups(problem: Problem) -> bool:
    """Whether there could be such a column, before any model has said which is most important."""
    return bool(problem.ids or grouping_categories(problem, problem.x.names))


def grouping_categories(problem: Problem, names: Sequence[str]) -> list[str]:
    """Those of the names that are columns of ten or more categories that repeat."""
    categories = [name for name in problem.categories if name in names]
    return [name for name in categories if forms_groups(problem.x.cells(name))]


def new_groups_split(problem: Problem, column: str) -> Split:
    """The split that --group would make."""
    return group_split(problem.source.table, column)._replace(seed=problem.split.seed)


def score_new_groups(problem: Problem, pipeline: Pipeline[Any], column: str) -> NewGroups:
    """The same pipeline on the same columns, so that both scores describe the model to be saved."""
    fold = new_groups_split(problem, column).holdout(problem.classes)
    x_train, x_test, t_train, t_test = take_fold(problem.x, problem.t, fold)
    trial = try_on(fit_on_cores(pipeline, x_train, t_train), x_test, t_test)
    return NewGroups(column, problem.scoring.mean_scores([trial]))


def tell_both(report: Report, split: Split, test: Mapping[str, float], second: NewGroups) -> None:
    """The two scores side by side, each under the use that it holds for."""
    name = shortened(second.column, NAME_WIDTH, "...")
    use = f"a known {name}"
    if split.by == "time":
        use = "later rows"
    elif split.by == "subject":
        use = f"a new {shortened(split.columns[0], NAME_WIDTH, '...')}"
    report.text(
        f"Rows with the same {second.column} may be alike. So the pipeline was fitted again, with "
        f"a fifth of that column's values held out, to give a score for each use:"
    )
    rows = [[metric, written(test[metric]), written(second.test.get(metric))] for metric in test]
    report.table(["", use, f"a new {name}"], rows)
    report.text(f"If you need the second, add --group {quote(second.column)}.")


def tell_group_option(report: Report, column: str) -> None:
    report.text(
        f"Rows with the same {column} are on both sides of the folds. For scores that hold for a "
        f"new {column}, add --group {quote(column)}."
    )

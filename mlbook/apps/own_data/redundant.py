"""Finding the options that only ask for what would have been decided anyway."""

from argparse import Namespace
from contextlib import suppress

from mlbook.apps.own_data.problem import Problem, load_problem
from mlbook.support.errors import MlbookError

UNSET: dict[str, object] = {"text": [], "number": [], "words": [], "dates": None}


def checked_problem(args: Namespace) -> Problem:
    """The problem, knowing each option about columns without which it would be the same."""
    problem, found = load_problem(args), {}
    for option, unset in UNSET.items():
        if getattr(args, option):
            with suppress(MlbookError):  # then the option answered a question
                without = load_problem(Namespace(**vars(args) | {option: unset}))
                if _reading(without) == _reading(problem):
                    found[f"--{option}"] = "the file is read that way anyway"
    return problem._replace(idle=problem.idle | found)


def _reading(problem: Problem) -> tuple[object, ...]:
    split = problem.split.by, list(problem.split.keys)
    return problem.x, problem.t, split, problem.dates, problem.free_text, problem.remarks

"""What every lesson is given.

It writes with the methods of report.py, and loads its data with those of loader.py.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from mlbook import FittedPipeline, fast, load_model
from mlbook.apps.lessons.loader import Kinds, Loader
from mlbook.apps.lessons.options import Options
from mlbook.apps.lessons.saving import free_path, usual_path
from mlbook.files.columns import with_rules
from mlbook.files.model_file import save_for_lesson

__all__ = ["Kinds", "Lesson", "Options"]

Fitted = TypeVar("Fitted")
Job = TypeVar("Job")
Result = TypeVar("Result")


class Lesson(Loader):
    """Besides reporting and loading, it shares out jobs and saves the lesson's pipeline."""

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> list[Result]:
        """`function(job)` for each job, on every core if the options allow. See `apps/cores.py`."""
        if not self.options.every_core:
            return [function(job) for job in jobs]
        from mlbook.apps.cores import map_on_cores

        done = list(map_on_cores(partial(_noting_quick_steps, function), jobs))
        fast.used |= any(used for _, used in done)
        return [result for result, _ in done]

    def path_of(self, name: str) -> str:
        """Where the pipeline of this name is saved: never over a file that no lesson saved."""
        return free_path(usual_path(self, name))

    def save_and_load(self, fitted: Fitted, name: str, target: str | None = None) -> Fitted:
        """Save a fitted pipeline, and return what loading that file gives.

        The file also records its `target` and how its columns were read, for `mlbook predict`.
        """
        if isinstance(fitted, FittedPipeline):
            fitted = with_rules(fitted, target, self.rules)
        usual, path = usual_path(self, name), self.path_of(name)
        if path != usual:
            self.text(f"{usual} is kept, since it may be your own.")
        save_for_lesson(fitted, path)
        loaded: Fitted = load_model(path)
        self.text(f"Saved to {path}, and loaded again. Equal to the original: {loaded == fitted}.")
        return loaded


def _noting_quick_steps(function: Callable[[Job], Result], job: Job) -> tuple[Result, bool]:
    return function(job), fast.used

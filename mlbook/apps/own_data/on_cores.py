"""Fitting a pipeline with every core, where its model can share out the work."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from inspect import signature
from itertools import chain
from typing import Any

from mlbook import FittedPipeline, Pipeline, Table
from mlbook.apps.cores import map_on_cores
from mlbook.support.cells import Labels

FEWEST_CELLS = 10_000  # with fewer, starting the workers takes as long as they save


def fit_on_cores(pipeline: Pipeline[Any], x: Table, t: Labels) -> FittedPipeline[Any]:
    """The same as `pipeline.fit(x, t)`, but sooner for a model that takes an executor."""
    shares_work = "executor" in signature(pipeline.model.fit).parameters
    if shares_work and len(x) * len(x.names) >= FEWEST_CELLS:
        pipeline = replace(pipeline, model=_OnCores(pipeline.model))
    return pipeline.fit(x, t)


@dataclass(frozen=True)
class _OnCores:
    """Stands for a model in a pipeline, and is that model's executor."""

    model: Any

    def fit(self, x: Table, t: Labels | None = None) -> Any:
        return self.model.fit(x, t, executor=self)

    def map(
        self, function: Callable[[Any], Any], jobs: Sequence[Any], chunksize: int
    ) -> Iterator[Any]:
        chunks = [jobs[start : start + chunksize] for start in range(0, len(jobs), chunksize)]
        return chain.from_iterable(map_on_cores(partial(_each, function), chunks))


def _each(function: Callable[[Any], Any], jobs: Sequence[Any]) -> list[Any]:
    return list(map(function, jobs))
